use dice_core::Die;
use serde::Serialize;

use crate::{
    board::{BlockId, Board, CardId, FortuneCard},
    game::{Arrest, EndReason, Event, Purpose, Reason, Release, Trade},
    money::Money,
    rules::Ruleset,
    seat::Seat,
};

/// The optional keys are for classic boards, so that the course game's lines stay as they were.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Shape<'a> {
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
        value: u8,
        purpose: Purpose,
    },
    Moved {
        player: Seat,
        from: BlockId,
        to: BlockId,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<i32>,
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
    CardDrawn {
        player: Seat,
        card: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        index: Option<CardId>,
    },
    Punished {
        player: Seat,
        turns: u32,
    },
    Bankrupt {
        player: Seat,
    },
    GameOver {
        winner: Option<Seat>,
        reason: EndReason,
    },
    Thrown {
        player: Seat,
        dice: [u8; 2],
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
    },
    Accepted {
        player: Seat,
    },
    Transferred {
        from: Seat,
        to: Option<Seat>,
        block: BlockId,
    },
    #[serde(rename = "transferred")]
    CardTransferred {
        from: Seat,
        to: Option<Seat>,
        index: CardId,
    },
}

impl Event {
    /// The event in the shape of a line of `games monopoly play --json`, such as
    /// `{"event":"bankrupt","player":1}`. The board gives a card its name. Needs the `serde`
    /// feature.
    #[must_use]
    pub fn record(self, board: &Board) -> impl Serialize + use<'_> {
        let is_classic = board.rules().ruleset() == Ruleset::Classic;
        match self {
            Self::TurnStarted { turn, player } => Shape::TurnStarted { turn, player },
            Self::Waited { player, remaining } => Shape::Waited { player, remaining },
            Self::Rolled { player, value, purpose } => {
                Shape::Rolled { player, value: value.value(), purpose }
            }
            Self::Moved { player, from, to, steps } => {
                Shape::Moved { player, from, to, steps: is_classic.then_some(steps) }
            }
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
                index: is_classic.then_some(card),
            },
            Self::Punished { player, turns } => Shape::Punished { player, turns },
            Self::Bankrupt { player } => Shape::Bankrupt { player },
            Self::GameOver { outcome } => {
                Shape::GameOver { winner: outcome.winner, reason: outcome.reason }
            }
            Self::Thrown { player, dice, purpose } => {
                Shape::Thrown { player, dice: dice.map(Die::value), purpose }
            }
            Self::Jailed { player, reason } => Shape::Jailed { player, reason },
            Self::Released { player, how } => Shape::Released { player, how },
            Self::Passed { player } => Shape::Passed { player },
            Self::AuctionStarted { block } => Shape::AuctionStarted { block },
            Self::Bid { player, amount } => Shape::Bid { player, amount },
            Self::HousesSold { player, block, houses, proceeds } => {
                Shape::HousesSold { player, block, houses, proceeds }
            }
            Self::Mortgaged { player, block, proceeds } => {
                Shape::Mortgaged { player, block, proceeds }
            }
            Self::Redeemed { player, block, cost } => Shape::Redeemed { player, block, cost },
            Self::Proposed { player, trade } => Shape::Proposed { player, trade },
            Self::Accepted { player } => Shape::Accepted { player },
            Self::Transferred { from, to, block } => Shape::Transferred { from, to, block },
            Self::CardTransferred { from, to, card } => {
                Shape::CardTransferred { from, to, index: card }
            }
        }
    }
}
