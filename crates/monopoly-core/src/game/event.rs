use dice_core::Die;

use super::{outcome::Outcome, status::Purpose};
use crate::{board::BlockId, card::CardId, money::Money, seat::Seat};

/// Something that happened. The events of a game, in order, are enough to rebuild its state.
///
/// A [`Narrator`](crate::Narrator) words them for people. With the `serde` feature,
/// `event.record(&board)` serializes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A turn began. Told just before the first thing that happens in it.
    #[non_exhaustive]
    TurnStarted {
        /// Which turn of the game, from 1.
        turn: u64,
        /// Whose.
        player: Seat,
    },
    /// A turn was lost to waiting.
    #[non_exhaustive]
    Waited {
        /// Who waited.
        player: Seat,
        /// The turns left to wait after this one.
        remaining: u32,
    },
    /// A die was rolled.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        player: Seat,
        /// What it showed.
        value: Die,
        /// What it was for.
        purpose: Purpose,
    },
    /// A token moved. Told once for a move, before its salary.
    #[non_exhaustive]
    Moved {
        /// Whose.
        player: Seat,
        /// The block left.
        from: BlockId,
        /// The block reached.
        to: BlockId,
    },
    /// The bank paid a player.
    #[non_exhaustive]
    Received {
        /// Who was paid.
        player: Seat,
        /// How much.
        amount: Money,
        /// Salary, told once for each lap, or a card.
        reason: Reason,
    },
    /// A player paid a debt.
    #[non_exhaustive]
    Paid {
        /// Who paid.
        player: Seat,
        /// Who was paid. `None` is the bank.
        to: Option<Seat>,
        /// What really moved, which for a bankrupt is less than the debt.
        amount: Money,
        /// Rent, tax or a card.
        reason: Reason,
        /// Where the payer stood.
        block: BlockId,
    },
    /// A property was bought from the bank.
    #[non_exhaustive]
    Bought {
        /// The buyer.
        player: Seat,
        /// The property.
        block: BlockId,
        /// What it cost.
        price: Money,
    },
    /// One house was built.
    #[non_exhaustive]
    Built {
        /// The owner.
        player: Seat,
        /// The property.
        block: BlockId,
        /// The houses that now stand there.
        houses: u8,
        /// What it cost: 0 for a Free House.
        cost: Money,
    },
    /// A property was sold to the bank, and its houses went.
    #[non_exhaustive]
    Sold {
        /// The seller.
        player: Seat,
        /// The property.
        block: BlockId,
        /// What the bank paid.
        proceeds: Money,
    },
    /// A fortune card was drawn.
    #[non_exhaustive]
    CardDrawn {
        /// Who drew it.
        player: Seat,
        /// Which card of [`Board::deck`](crate::Board::deck).
        card: CardId,
    },
    /// A player reached a punish block.
    #[non_exhaustive]
    Punished {
        /// Who must wait.
        player: Seat,
        /// For how many turns.
        turns: u32,
    },
    /// A player is out. Told after their sales and their last payment.
    #[non_exhaustive]
    Bankrupt {
        /// Who is out.
        player: Seat,
    },
    /// The game ended.
    #[non_exhaustive]
    GameOver {
        /// How.
        outcome: Outcome,
    },
}

/// Why money moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Reason {
    /// For passing or reaching Start.
    Salary,
    /// For another player's property.
    Rent,
    /// For a tax block.
    Tax,
    /// By a fortune card.
    Card,
}
