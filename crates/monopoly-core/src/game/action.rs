use alloc::format;
use core::fmt;

use super::trade::Trade;
use crate::{board::BlockId, money::Money, ruleset::Ruleset};

/// What a player asks for. Displays as the text that [`Action::parse`] reads.
///
/// A game refuses the actions of the other rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Roll and move: `roll`. In jail, throw for a double.
    Roll,
    /// Buy the property just reached: `buy`.
    Buy,
    /// Course: pay for one house on the property just reached: `build`.
    Build,
    /// Course: sell a property to the bank: `sell 4`.
    Sell(BlockId),
    /// Course: put a Free House on a property: `place 4`.
    PlaceHouse(BlockId),
    /// Do nothing more in this turn: `end`.
    EndTurn,
    /// Classic: pay to leave jail, or pay what a card asks in place of drawing another: `pay`.
    PayFine,
    /// Classic: use a card to leave jail: `card`.
    UseCard,
    /// Classic: turn down a property, an auction, a trade or a redemption: `pass`.
    Pass,
    /// Classic: bid this much in an auction: `bid 120`.
    Bid(Money),
    /// Classic: take the trade that is offered: `accept`.
    Accept,
    /// Classic: add a house to a street, or a hotel in place of four: `build 39`.
    BuildOn(BlockId),
    /// Classic: sell a house or the hotel of a street: `sell-house 39`.
    SellHouse(BlockId),
    /// Classic: mortgage a property: `mortgage 5`.
    Mortgage(BlockId),
    /// Classic: pay off a mortgage: `redeem 5`.
    Redeem(BlockId),
    /// Classic: offer a trade, or answer an offer with another: `trade 2 give 11,$150 take 19`.
    Trade(Trade),
    /// Classic: draw from the other pile, in place of paying what a card asks: `draw`.
    Draw,
    /// Classic: give in to a debt that raising everything can't cover: `bankrupt`.
    GoBankrupt,
    /// Classic: go this many steps, where the speed die gives a choice: `move 5`.
    Move(u8),
}

impl Action {
    /// The block that the action names, if it names one.
    #[must_use]
    pub const fn block(self) -> Option<BlockId> {
        use Action::*;
        match self {
            Sell(block) | PlaceHouse(block) | BuildOn(block) | SellHouse(block)
            | Mortgage(block) | Redeem(block) => Some(block),
            Roll | Buy | Build | EndTurn | PayFine | UseCard | Pass | Bid(_) | Accept
            | Trade(_) | Draw | GoBankrupt | Move(_) => None,
        }
    }

    /// Whether it builds, sells, mortgages, redeems or offers a trade in the classic game.
    pub(super) const fn is_managing(self) -> bool {
        matches!(
            self,
            Self::BuildOn(_)
                | Self::SellHouse(_)
                | Self::Mortgage(_)
                | Self::Redeem(_)
                | Self::Trade(_)
        )
    }

    pub(super) fn is_of(self, ruleset: Ruleset) -> bool {
        match self {
            Self::Roll | Self::Buy | Self::EndTurn => true,
            Self::Build | Self::Sell(_) | Self::PlaceHouse(_) => ruleset == Ruleset::Course,
            classic_action!() => ruleset == Ruleset::Classic,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.pad("roll"),
            Self::Buy => f.pad("buy"),
            Self::Build => f.pad("build"),
            Self::Sell(block) => f.pad(&format!("sell {block}")),
            Self::PlaceHouse(block) => f.pad(&format!("place {block}")),
            Self::EndTurn => f.pad("end"),
            Self::PayFine => f.pad("pay"),
            Self::UseCard => f.pad("card"),
            Self::Pass => f.pad("pass"),
            Self::Bid(amount) => f.pad(&format!("bid {amount}")),
            Self::Accept => f.pad("accept"),
            Self::BuildOn(block) => f.pad(&format!("build {block}")),
            Self::SellHouse(block) => f.pad(&format!("sell-house {block}")),
            Self::Mortgage(block) => f.pad(&format!("mortgage {block}")),
            Self::Redeem(block) => f.pad(&format!("redeem {block}")),
            Self::Trade(trade) => trade.fmt(f),
            Self::Draw => f.pad("draw"),
            Self::GoBankrupt => f.pad("bankrupt"),
            Self::Move(steps) => f.pad(&format!("move {steps}")),
        }
    }
}

/// A pattern for the actions that no course game has. Unlike `_`, it doesn't match an action that is
/// added later.
macro_rules! classic_action {
    () => {
        Action::PayFine
            | Action::UseCard
            | Action::Pass
            | Action::Bid(_)
            | Action::Accept
            | Action::BuildOn(_)
            | Action::SellHouse(_)
            | Action::Mortgage(_)
            | Action::Redeem(_)
            | Action::Trade(_)
            | Action::Draw
            | Action::GoBankrupt
            | Action::Move(_)
    };
}

pub(super) use classic_action;
