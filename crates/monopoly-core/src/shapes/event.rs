use serde::Serialize;

use crate::{
    board::{BlockId, Board},
    card::FortuneCard,
    game::{EndReason, Event, Purpose, Reason},
    money::Money,
    seat::Seat,
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Shape<'a> {
    TurnStarted { turn: u64, player: Seat },
    Waited { player: Seat, remaining: u32 },
    Rolled { player: Seat, value: u8, purpose: Purpose },
    Moved { player: Seat, from: BlockId, to: BlockId },
    Received { player: Seat, amount: Money, reason: Reason },
    Paid { player: Seat, to: Option<Seat>, amount: Money, reason: Reason, block: BlockId },
    Bought { player: Seat, block: BlockId, price: Money },
    Built { player: Seat, block: BlockId, houses: u8, cost: Money },
    Sold { player: Seat, block: BlockId, proceeds: Money },
    CardDrawn { player: Seat, card: Option<&'a str> },
    Punished { player: Seat, turns: u32 },
    Bankrupt { player: Seat },
    GameOver { winner: Option<Seat>, reason: EndReason },
}

impl Event {
    /// The event in the shape of a line of `games monopoly play --json`, such as
    /// `{"event":"bankrupt","player":1}`. The board gives a card its name. Needs the `serde`
    /// feature.
    #[must_use]
    pub fn record(self, board: &Board) -> impl Serialize + use<'_> {
        match self {
            Self::TurnStarted { turn, player } => Shape::TurnStarted { turn, player },
            Self::Waited { player, remaining } => Shape::Waited { player, remaining },
            Self::Rolled { player, value, purpose } => {
                Shape::Rolled { player, value: value.value(), purpose }
            }
            Self::Moved { player, from, to } => Shape::Moved { player, from, to },
            Self::Received { player, amount, reason } => Shape::Received { player, amount, reason },
            Self::Paid { player, to, amount, reason, block } => {
                Shape::Paid { player, to, amount, reason, block }
            }
            Self::Bought { player, block, price } => Shape::Bought { player, block, price },
            Self::Built { player, block, houses, cost } => {
                Shape::Built { player, block, houses, cost }
            }
            Self::Sold { player, block, proceeds } => Shape::Sold { player, block, proceeds },
            Self::CardDrawn { player, card } => Shape::CardDrawn {
                player,
                card: board.deck().get(card.index()).map(FortuneCard::name),
            },
            Self::Punished { player, turns } => Shape::Punished { player, turns },
            Self::Bankrupt { player } => Shape::Bankrupt { player },
            Self::GameOver { outcome } => {
                Shape::GameOver { winner: outcome.winner, reason: outcome.reason }
            }
        }
    }
}
