use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use super::{
    computer::Computer, expert::Expert, greedy::Greedy, investor::Investor, random::Random,
};
use crate::{
    driver::{Context, Policy},
    game::Action,
    name,
};

/// One of the [built-in bots](crate::bots), as plain data for a command line or a save.
///
/// It is a [`Policy`] itself, and displays and parses as its name: `computer`.
///
/// ```
/// use monopoly_core::Bot;
///
/// assert_eq!("Investor".parse(), Ok(Bot::Investor));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// See [`Computer`].
    Computer,
    /// See [`Random`].
    Random,
    /// See [`Greedy`].
    Greedy,
    /// See [`Investor`].
    Investor,
    /// See [`Expert`].
    Expert,
}

impl Bot {
    /// Every built-in bot.
    pub const ALL: &[Self] =
        &[Self::Computer, Self::Random, Self::Greedy, Self::Investor, Self::Expert];

    /// The bot's name, in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Investor => "investor",
            Self::Expert => "expert",
        }
    }
}

impl Policy for Bot {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        match self {
            Self::Computer => Computer.decide(cx),
            Self::Random => Random.decide(cx),
            Self::Greedy => Greedy.decide(cx),
            Self::Investor => Investor.decide(cx),
            Self::Expert => Expert.decide(cx),
        }
    }

    fn revision(&self) -> Option<u32> {
        match self {
            Self::Computer | Self::Random | Self::Greedy => None,
            Self::Investor => Investor.revision(),
            Self::Expert => Expert.revision(),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        let known = Self::ALL.iter().find(|bot| bot.name() == name::fold_case(text));
        known.copied().ok_or_else(|| UnknownBot { text: text.into() })
    }
}

/// A name that no built-in bot has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no bot is named {}: the bots are {}",
    name::quote(.text),
    Bot::ALL.iter().map(|bot| bot.name()).collect::<Vec<_>>().join(", ")
)]
pub struct UnknownBot {
    text: String,
}
