use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt;

use super::{
    block::BlockType,
    block_id::{BlockId, MAX_BLOCKS},
    theme::Wording,
};
use crate::{
    defect::{Defects, Part},
    money::Money,
    name,
    ruleset::Ruleset,
    set::{Set, member},
};

pub(crate) const MAX_CARDS: usize = 64;
pub(crate) const MAX_TRAVEL: u32 = MAX_BLOCKS as u32;
pub(crate) const MAX_TIMES: u32 = 100;
const MAX_TEXT_CHARS: usize = 200;

pub(crate) type CardSet = Set<CardId>;

/// A card, by its place in the deck, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CardId(pub u8);

impl CardId {
    /// The card's number, for indexing [`Board::deck`](crate::Board::deck).
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

member!(CardId);

/// Classic: one of the two piles of cards. Displays as in board files: `chest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Pile {
    /// Chance.
    Chance,
    /// Community Chest.
    Chest,
}

impl Pile {
    pub(crate) const BOTH: [Self; 2] = [Self::Chance, Self::Chest];

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Chance => Self::Chest,
            Self::Chest => Self::Chance,
        }
    }

    /// A classic board's cards and fortune blocks each name a pile, and a course board's don't.
    pub(super) fn check(pile: Option<Self>, ruleset: Ruleset, part: Part, defects: &mut Defects) {
        match (ruleset, pile) {
            (Ruleset::Course, Some(pile)) => defects.foreign(part, "pile", pile, ruleset),
            (Ruleset::Classic, None) => defects.add(part, "pile", "nothing", "chance or chest"),
            (Ruleset::Course, None) | (Ruleset::Classic, Some(_)) => {}
        }
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Chance => "chance",
            Self::Chest => "chest",
        })
    }
}

/// A fortune card: a name, an effect and, in the classic game, a pile.
///
/// It is checked when its board is built. A card or an effect of the other rule set is then a
/// defect.
///
/// ```
/// use monopoly_core::{Board, Effect, FortuneCard, Pile};
///
/// let board = Board::classic();
/// let gift = FortuneCard::in_pile(Pile::Chest, "Gift", Effect::Collect(500));
/// let richer = board.edit().deck(board.deck().iter().cloned().chain([gift])).build()?;
/// assert_eq!(richer.deck().len(), 33);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "fortune_card")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FortuneCard {
    name: String,
    pub(super) effect: Effect,
    pile: Option<Pile>,
    text: Option<String>,
}

/// What a card does to the player who draws it. It displays in a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Course: a free house on a property of theirs that has room.
    FreeHouse,
    /// Course: a die. 1 to 3 moves forward this many blocks (1 to 64), and 4 to 6 back.
    TimeTravel(u32),
    /// They owe the bank this much.
    PayBank(Money),
    /// Course: they owe this much to the next player who is still in.
    PayOpponent(Money),
    /// The bank pays them this much.
    Collect(Money),
    /// Classic: they move forward to this block, a whole lap if they stand on it.
    Advance(BlockId),
    /// Classic: they move forward to the next railroad, where the rent is this many times the usual
    /// one (1 to 100).
    NearestRailroad(u32),
    /// Classic: they move forward to the next utility, where the rent is this many times a new
    /// throw (1 to 100).
    NearestUtility(u32),
    /// Classic: they move back this many blocks (1 to 64).
    Back(u32),
    /// Classic: they go to jail.
    GoToJail,
    /// Classic: they keep the card, to leave jail with.
    JailFree,
    /// Classic: they owe each other player this much.
    PayEach(Money),
    /// Classic: each other player owes them this much.
    CollectEach(Money),
    /// Classic: they owe the bank for their buildings.
    Repairs {
        /// For each house.
        house: Money,
        /// For each hotel.
        hotel: Money,
    },
    /// Classic: they move back to this block, a whole lap if they stand on it.
    BackTo(BlockId),
    /// Classic: they choose between paying the bank this much and drawing from the other pile.
    PayOrDraw(Money),
}

impl FortuneCard {
    /// Course: a card. Spaces around the name are dropped.
    #[must_use]
    pub fn new(name: &str, effect: Effect) -> Self {
        Self::of(None, name, effect)
    }

    /// Classic: a card in one of the piles.
    #[must_use]
    pub fn in_pile(pile: Pile, name: &str, effect: Effect) -> Self {
        Self::of(Some(pile), name, effect)
    }

    pub(crate) fn of(pile: Option<Pile>, name: &str, effect: Effect) -> Self {
        Self { name: name.trim().into(), effect, pile, text: None }
    }

    /// This card with a text of its own, of up to 200 characters, which is read out when it is drawn.
    #[must_use]
    pub fn with_text(self, text: &str) -> Self {
        Self { text: Some(text.trim().into()), ..self }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn with_any_text(self, text: Option<&str>) -> Self {
        text.into_iter().fold(self, Self::with_text)
    }

    /// The card's own text, if it has one.
    #[must_use]
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Classic: the card's pile. `None` in the course game.
    #[must_use]
    #[inline]
    pub const fn pile(&self) -> Option<Pile> {
        self.pile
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

    pub(super) fn check(&self, ruleset: Ruleset, part: Part, defects: &mut Defects) {
        use Effect::*;

        name::check(&self.name, "name", part, defects);
        if let Some(text) = &self.text {
            name::check_up_to(MAX_TEXT_CHARS, text, "text", part, defects);
        }
        Pile::check(self.pile, ruleset, part, defects);
        let belongs = match self.effect {
            PayBank(_) | Collect(_) => ruleset,
            FreeHouse | TimeTravel(_) | PayOpponent(_) => Ruleset::Course,
            Advance(_)
            | NearestRailroad(_)
            | NearestUtility(_)
            | Back(_)
            | GoToJail
            | JailFree
            | PayEach(_)
            | CollectEach(_)
            | Repairs { .. }
            | BackTo(_)
            | PayOrDraw(_) => Ruleset::Classic,
        };
        if belongs != ruleset {
            defects.foreign(part, "effect", name::quote(&self.effect.to_string()), ruleset);
        }
        match self.effect {
            FreeHouse | Advance(_) | BackTo(_) | GoToJail | JailFree => {}
            TimeTravel(steps) | Back(steps) => {
                defects.check_range(part, "steps", steps, 1..=MAX_TRAVEL);
            }
            NearestRailroad(times) | NearestUtility(times) => {
                defects.check_range(part, "times", times, 1..=MAX_TIMES);
            }
            PayBank(amount) | PayOpponent(amount) | Collect(amount) | PayEach(amount)
            | CollectEach(amount) | PayOrDraw(amount) => {
                defects.check_amount(part, "amount", amount)
            }
            Repairs { house, hotel } => {
                defects.check_amount(part, "house", house);
                defects.check_amount(part, "hotel", hotel);
            }
        }
    }
}

/// Where a classic card sends the player.
#[derive(Clone, Copy)]
pub(crate) enum Movement {
    None,
    ForwardTo(BlockId),
    ForwardToNext(BlockType),
    Back(u32),
    BackTo(BlockId),
    ToJail,
}

impl Effect {
    /// The rules, the exact odds and the checks of a board all take a card's move from here.
    #[inline]
    pub(crate) const fn movement(self) -> Movement {
        use Effect::*;
        match self {
            Advance(to) => Movement::ForwardTo(to),
            NearestRailroad(_) => Movement::ForwardToNext(BlockType::Railroad),
            NearestUtility(_) => Movement::ForwardToNext(BlockType::Utility),
            Back(steps) => Movement::Back(steps),
            BackTo(to) => Movement::BackTo(to),
            GoToJail => Movement::ToJail,
            // The exact odds are those of a player who pays.
            PayOrDraw(_) => Movement::None,
            PayBank(_) | Collect(_) | JailFree | PayEach(_) | CollectEach(_) | Repairs { .. } => {
                Movement::None
            }
            FreeHouse | TimeTravel(_) | PayOpponent(_) => Movement::None,
        }
    }

    /// The type of block that the card leads to, which its board must have.
    pub(super) const fn needs(self) -> Option<BlockType> {
        match self.movement() {
            Movement::ForwardToNext(needed) => Some(needed),
            Movement::ToJail => Some(BlockType::Jail),
            Movement::None | Movement::ForwardTo(_) | Movement::Back(_) | Movement::BackTo(_) => {
                None
            }
        }
    }

    /// The block that the card names, if it names one.
    pub(super) fn destination(mut self) -> Option<BlockId> {
        self.destination_mut().copied()
    }

    pub(super) fn destination_mut(&mut self) -> Option<&mut BlockId> {
        if let Self::Advance(to) | Self::BackTo(to) = self { Some(to) } else { None }
    }
}

impl Effect {
    /// What it does, in these words for blocks, amounts and the jail.
    pub(crate) fn words(self, wording: Wording<'_>) -> String {
        use Effect::*;
        let (money, jail) = (|amount| wording.money(amount), wording.jail());
        match self {
            FreeHouse => "a free house, if a property has room".into(),
            TimeTravel(steps) => format!("roll 1-3 to go forward {steps}, 4-6 to go back"),
            PayBank(amount) => format!("pay the bank {}", money(amount)),
            PayOpponent(amount) => format!("pay the next player {}", money(amount)),
            Collect(amount) => format!("take {} from the bank", money(amount)),
            Advance(block) => format!("go forward to {}", wording.block(block)),
            NearestRailroad(times) => {
                format!("go to the next railroad, where the rent is times {times}")
            }
            NearestUtility(times) => {
                format!("go to the next utility, where the rent is a new throw times {times}")
            }
            Back(steps) => format!("go back {steps}"),
            BackTo(block) => format!("go back to {}", wording.block(block)),
            GoToJail => format!("go to {jail}"),
            JailFree => format!("keep this card to leave {jail} with"),
            PayEach(amount) => format!("pay each other player {}", money(amount)),
            CollectEach(amount) => format!("take {} from each other player", money(amount)),
            PayOrDraw(amount) => {
                format!("pay the bank {}, or draw from the other pile", money(amount))
            }
            Repairs { house, hotel } => {
                format!("pay {} for each house and {} for each hotel", money(house), money(hotel))
            }
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Wording::Plain))
    }
}
