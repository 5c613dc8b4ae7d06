use alloc::string::String;

use dice_core::Die;
use serde::{Deserialize, Serialize};

use crate::{
    board::{BlockId, Board, CardId},
    game::{Arrest, Event, Outcome, Purpose, Reason, Release, Trade},
    money::Money,
    ruleset::Ruleset,
    seat::Seat,
};

/// An event as a line of `games monopoly play --json`: [`Event::record`] makes one, and a client
/// can read it back. Needs the `serde` feature.
///
/// ```
/// use monopoly_core::{Board, Event, EventRecord, Seat};
///
/// let record: EventRecord = serde_json::from_str(r#"{"event":"bid","player":1,"amount":120}"#)?;
/// let event = record.event(&Board::classic());
/// assert!(matches!(event, Some(Event::Bid { player: Seat(1), amount: 120, .. })));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EventRecord(Line);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an event of a Monopoly game")]
enum Line {
    Plain(#[serde(with = "Plain")] Event),
    OfCard(OfCard),
    /// A line of a later release: a new kind of event, or a known one with a new reason.
    Unknown {
        event: String,
    },
}

/// The events whose lines have just their own fields.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", tag = "event", rename_all = "snake_case")]
enum Plain {
    TurnStarted {
        turn: u64,
        player: Seat,
    },
    Waited {
        player: Seat,
        remaining: u32,
    },
    Rolled {
        player: Seat,
        value: Die,
        purpose: Purpose,
    },
    Moved {
        player: Seat,
        from: BlockId,
        to: BlockId,
        #[serde(default, skip_serializing_if = "is_zero")]
        steps: i32,
    },
    Received {
        player: Seat,
        amount: Money,
        reason: Reason,
    },
    Paid {
        player: Seat,
        to: Option<Seat>,
        amount: Money,
        reason: Reason,
        block: BlockId,
    },
    Bought {
        player: Seat,
        block: BlockId,
        price: Money,
    },
    Built {
        player: Seat,
        block: BlockId,
        houses: u8,
        cost: Money,
    },
    Sold {
        player: Seat,
        block: BlockId,
        proceeds: Money,
    },
    Punished {
        player: Seat,
        turns: u32,
    },
    Bankrupt {
        player: Seat,
        #[serde(default)]
        debt: Money,
        #[serde(default)]
        creditor: Option<Seat>,
    },
    GameOver {
        #[serde(flatten)]
        outcome: Outcome,
    },
    Thrown {
        player: Seat,
        dice: [Die; 2],
        purpose: Purpose,
    },
    Jailed {
        player: Seat,
        reason: Arrest,
    },
    Released {
        player: Seat,
        how: Release,
    },
    Passed {
        player: Seat,
    },
    AuctionStarted {
        block: BlockId,
    },
    Bid {
        player: Seat,
        amount: Money,
    },
    HousesSold {
        player: Seat,
        block: BlockId,
        houses: u8,
        proceeds: Money,
    },
    Mortgaged {
        player: Seat,
        block: BlockId,
        proceeds: Money,
    },
    Redeemed {
        player: Seat,
        block: BlockId,
        cost: Money,
    },
    Proposed {
        player: Seat,
        #[serde(flatten)]
        trade: Trade,
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        counter: bool,
    },
    Dealt {
        player: Seat,
        block: BlockId,
    },
    BuildingAuctionStarted {
        player: Seat,
        block: BlockId,
    },
    Accepted {
        player: Seat,
    },
    Transferred {
        from: Seat,
        to: Option<Seat>,
        block: BlockId,
    },
    Resigned {
        player: Seat,
    },
    #[serde(skip)]
    CardDrawn {
        player: Seat,
        card: CardId,
    },
    #[serde(skip)]
    CardTransferred {
        from: Seat,
        to: Option<Seat>,
        card: CardId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum OfCard {
    CardDrawn {
        player: Seat,
        card: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        index: Option<CardId>,
    },
    Transferred {
        from: Seat,
        to: Option<Seat>,
        index: CardId,
    },
}

fn is_zero(steps: &i32) -> bool {
    *steps == 0
}

impl EventRecord {
    fn new(event: Event, board: &Board) -> Self {
        // The course game's lines stay as they were released.
        let is_classic = board.rules().ruleset() == Ruleset::Classic;
        Self(if let (Event::Moved { player, from, to, .. }, false) = (event, is_classic) {
            Line::Plain(Event::Moved { player, from, to, steps: 0 })
        } else if let Event::CardDrawn { player, card } = event {
            let name = board.deck().get(card.index()).map(|card| card.name().into());
            Line::OfCard(OfCard::CardDrawn {
                player,
                card: name,
                index: is_classic.then_some(card),
            })
        } else if let Event::CardTransferred { from, to, card } = event {
            Line::OfCard(OfCard::Transferred { from, to, index: card })
        } else {
            Line::Plain(event)
        })
    }

    /// The event. `None` if only a later release knows it, or if it is of a card that this board
    /// lacks.
    ///
    /// The lines of a course game tell less: a move's `steps` are 0, and a card is the first of its
    /// name.
    #[must_use]
    pub fn event(&self, board: &Board) -> Option<Event> {
        Some(match self.0 {
            Line::Plain(event) => event,
            Line::Unknown { .. } => return None,
            Line::OfCard(OfCard::Transferred { from, to, index }) => {
                Event::CardTransferred { from, to, card: index }
            }
            Line::OfCard(OfCard::CardDrawn { player, ref card, index }) => {
                let mut named = (0..)
                    .map(CardId)
                    .zip(board.deck())
                    .filter(|(_, it)| Some(it.name()) == card.as_deref());
                Event::CardDrawn {
                    player,
                    card: named.find(|&(id, _)| index.is_none_or(|index| index == id))?.0,
                }
            }
        })
    }
}

impl Event {
    /// The event in the shape of a line of `games monopoly play --json`, such as
    /// `{"event":"passed","player":1}`. The board gives a card its name. Needs the `serde`
    /// feature.
    #[must_use]
    pub fn record(self, board: &Board) -> EventRecord {
        EventRecord::new(self, board)
    }
}
