use alloc::string::String;

use dice_core::Die;
use serde::{Deserialize, Serialize};

use crate::{
    board::{BlockId, Board, CardId},
    game::{Arrest, Event, Outcome, Purpose, Reason, Release, SpeedFace, Trade},
    money::Money,
    seat::Seat,
    table_rule::TableRule,
};

/// An event as a line of `games monopoly play --json`: [`Event::record`] makes one, and a client
/// can read it back. Needs the `serde` feature.
///
/// ```
/// use monopoly_core::{Event, EventRecord, Seat};
///
/// let record: EventRecord = serde_json::from_str(r#"{"event":"bid","player":1,"amount":120}"#)?;
/// let event = record.event();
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
        debt: Money,
        creditor: Option<Seat>,
    },
    GameOver {
        #[serde(flatten)]
        outcome: Outcome,
    },
    Thrown {
        player: Seat,
        dice: [Die; 2],
        #[serde(skip_serializing_if = "Option::is_none")]
        speed: Option<SpeedFace>,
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
    Undone {
        player: Seat,
    },
    Withdrawn {
        player: Seat,
        to: Seat,
    },
    Posted {
        player: Seat,
        number: u32,
        #[serde(flatten)]
        trade: Trade,
    },
    Answered {
        player: Seat,
        to: Seat,
        accepts: bool,
    },
    Lapsed {
        player: Seat,
        to: Seat,
    },
    TimedOut {
        player: Seat,
        stand_in: bool,
    },
    Voted {
        player: Seat,
        rule: TableRule,
        carried: bool,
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
    CardDrawn { player: Seat, card: Option<String>, index: CardId },
    Transferred { from: Seat, to: Option<Seat>, index: CardId },
}

impl EventRecord {
    /// The event, unless only a later release knows it.
    #[must_use]
    pub const fn event(&self) -> Option<Event> {
        Some(match self.0 {
            Line::Plain(event) => event,
            Line::OfCard(OfCard::CardDrawn { player, index, .. }) => {
                Event::CardDrawn { player, card: index }
            }
            Line::OfCard(OfCard::Transferred { from, to, index }) => {
                Event::CardTransferred { from, to, card: index }
            }
            Line::Unknown { .. } => return None,
        })
    }
}

impl Event {
    /// The event in the shape of a line of `games monopoly play --json`, such as
    /// `{"event":"passed","player":1}`. The board gives a card its name. Needs the `serde`
    /// feature.
    #[must_use]
    pub fn record(self, board: &Board) -> EventRecord {
        EventRecord(if let Self::CardDrawn { player, card: index } = self {
            let card = board.deck().get(index.index()).map(|card| card.name().into());
            Line::OfCard(OfCard::CardDrawn { player, card, index })
        } else if let Self::CardTransferred { from, to, card } = self {
            Line::OfCard(OfCard::Transferred { from, to, index: card })
        } else {
            Line::Plain(self)
        })
    }
}
