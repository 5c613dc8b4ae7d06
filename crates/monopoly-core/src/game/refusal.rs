use crate::{
    board::BlockId,
    card::CardId,
    money::{Grouped, Money},
    seat::Seat,
};

/// Why a game refused an action or a chance outcome, in words fit for a player. Nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game waits for a die.
    #[error("a die must be rolled first")]
    AwaitingDie,
    /// The game waits for a card.
    #[error("a card must be drawn first")]
    AwaitingCard,
    /// The game waits for an action, not for chance.
    #[error("a player must decide first")]
    AwaitingDecision,
    /// The deck has no such card.
    #[error("the deck has no card {}", .card.0)]
    #[non_exhaustive]
    NoSuchCard {
        /// The card given.
        card: CardId,
    },
    /// In a [`Session`](crate::Session), the decision isn't this seat's to make from outside.
    #[error("it isn't for seat {player} to decide now")]
    #[non_exhaustive]
    NotYourDecision {
        /// Who tried to act.
        player: Seat,
    },
    /// The player hasn't rolled yet.
    #[error("you must roll first")]
    RollFirst,
    /// The player has rolled in this turn.
    #[error("you have already rolled in this turn")]
    AlreadyRolled,
    /// The player must sell to cover a debt.
    #[error("you must first sell property to pay your debt of {}", Grouped(*.amount))]
    #[non_exhaustive]
    DebtFirst {
        /// The debt.
        amount: Money,
    },
    /// The player must place a Free House.
    #[error("you must first place your free house")]
    FreeHouseFirst,
    /// The player has no Free House to place.
    #[error("you have no free house to place")]
    NoFreeHouse,
    /// The player tried to buy their own property.
    #[error("you already own this property")]
    AlreadyOwned,
    /// The player tried to build on an unowned property.
    #[error("you must buy this property before you build on it")]
    BuyFirst,
    /// The player can't pay.
    #[error("that costs {}, and you have {}", Grouped(*.price), Grouped(*.cash))]
    #[non_exhaustive]
    NotEnoughCash {
        /// What it costs.
        price: Money,
        /// What they have.
        cash: Money,
    },
    /// The block is no property of the player's.
    #[error("you don't own block {block}")]
    #[non_exhaustive]
    NotOwner {
        /// The block given.
        block: BlockId,
    },
    /// The player tried to sell the property that they may now buy houses for.
    #[error("you can't sell the property that you have just reached")]
    JustReached,
    /// The property is full.
    #[error("block {block} has no room for another house")]
    #[non_exhaustive]
    NoRoom {
        /// The block given.
        block: BlockId,
    },
}
