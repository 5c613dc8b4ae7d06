use alloc::{string::String, vec, vec::Vec};
use core::fmt;

use crate::{
    defect::{Defects, Part},
    money::{Grouped, Money},
    name,
};

pub(crate) const MAX_CARDS: usize = 64;
pub(crate) const MAX_TRAVEL: u32 = 64;

/// A card, by its place in the deck, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub u8);

impl CardId {
    /// The card's number, for indexing [`Board::deck`](crate::Board::deck).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A fortune card: a name and an effect. Checked when its board is built.
#[doc(alias = "fortune_card")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FortuneCard {
    name: String,
    effect: Effect,
}

/// What a card does to the player who draws it. Displays as the card's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// A free house on a property of theirs that has room.
    FreeHouse,
    /// A die: 1 to 3 moves forward this many blocks (1 to 64), and 4 to 6 back.
    TimeTravel(u32),
    /// They owe the bank this much.
    PayBank(Money),
    /// They owe this much to the next player who is still in.
    PayOpponent(Money),
    /// The bank pays them this much.
    Collect(Money),
}

impl FortuneCard {
    /// A card. Spaces around the name are dropped.
    #[must_use]
    pub fn new(name: &str, effect: Effect) -> Self {
        Self { name: name.trim().into(), effect }
    }

    /// The card's name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the card does.
    #[must_use]
    #[inline]
    pub const fn effect(&self) -> Effect {
        self.effect
    }

    pub(crate) fn check(&self, part: Part, defects: &mut Defects) {
        name::check(&self.name, part, defects);
        match self.effect {
            Effect::FreeHouse => {}
            Effect::TimeTravel(steps) => defects.check_range(part, "steps", steps, 1..=MAX_TRAVEL),
            Effect::PayBank(amount) | Effect::PayOpponent(amount) | Effect::Collect(amount) => {
                defects.check_amount(part, "amount", amount);
            }
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FreeHouse => write!(f, "a free house, if a property has room"),
            Self::TimeTravel(steps) => write!(f, "roll 1-3 to go forward {steps}, 4-6 to go back"),
            Self::PayBank(amount) => write!(f, "pay the bank {}", Grouped(amount)),
            Self::PayOpponent(amount) => write!(f, "pay the next player {}", Grouped(amount)),
            Self::Collect(amount) => write!(f, "take {} from the bank", Grouped(amount)),
        }
    }
}

pub(crate) fn standard_deck() -> Vec<FortuneCard> {
    vec![
        FortuneCard::new("Free House", Effect::FreeHouse),
        FortuneCard::new("Time Travel", Effect::TimeTravel(2)),
        FortuneCard::new("Garnishment", Effect::PayBank(5_000)),
        FortuneCard::new("Generosity", Effect::PayOpponent(10_000)),
        FortuneCard::new("Treasure Hunter", Effect::Collect(20_000)),
    ]
}
