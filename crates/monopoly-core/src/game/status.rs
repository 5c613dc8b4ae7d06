use dice_core::Die;

use super::outcome::Outcome;
use crate::{board::BlockId, card::CardId, money::Money, seat::Seat};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// An action of this player: see [`Game::act`](crate::Game::act).
    Decision(Seat, Decision),
    /// A die or a card: see [`Game::resolve`](crate::Game::resolve).
    Chance(Draw),
    /// Nothing more.
    Over(Outcome),
}

/// The question that a player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decision {
    /// The start of a turn: roll, or sell first.
    Roll,
    /// On an unowned property: buy it, sell another, or end the turn. The cash may fall short.
    #[non_exhaustive]
    Offer {
        /// The property.
        block: BlockId,
        /// What it costs.
        price: Money,
    },
    /// On the property just bought: build as many houses as fit, sell another, or end the turn.
    #[non_exhaustive]
    JustBought {
        /// The property.
        block: BlockId,
        /// What each house costs.
        house_price: Money,
    },
    /// On a property owned before: build one house, sell another, or end the turn.
    #[non_exhaustive]
    OwnProperty {
        /// The property.
        block: BlockId,
        /// What the house costs.
        house_price: Money,
    },
    /// After a Free House card: pick a property with room.
    FreeHouse,
    /// Owing more than the cash: pick a property to sell. The debt is paid as soon as it can be.
    #[non_exhaustive]
    Debt {
        /// The whole debt.
        amount: Money,
        /// Who is owed it. `None` is the bank.
        creditor: Option<Seat>,
    },
}

/// What chance must supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// A die.
    Die(Purpose),
    /// A fortune card.
    Card,
}

/// What a die is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Purpose {
    /// The move of a turn.
    Move,
    /// The direction of a Time Travel card.
    TimeTravel,
    /// A bot's own choice. The game itself never waits for such a die.
    Decision,
}

/// What chance supplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChanceOutcome {
    /// A die's face.
    Die(Die),
    /// A card of the deck.
    Card(CardId),
}
