use core::{fmt, str::FromStr};

use crate::{
    bots::{Bot, UnknownBot},
    name,
};

/// Who plays a seat of a [`Session`](crate::Session). Displays and parses as `human` or a bot's
/// name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Controller {
    /// Played from outside, through [`Session::act`](crate::Session::act): by a person, or by any
    /// program of yours.
    Human,
    /// Played by the session itself.
    Bot(Bot),
    /// Played from outside by a program that is no person: see
    /// [`Session::set_program`](crate::Session::set_program). Undo passes over its actions. It
    /// displays as `program`, which doesn't parse.
    Program,
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Bot(bot) => bot.fmt(f),
            Self::Program => f.pad("program"),
        }
    }
}

impl FromStr for Controller {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        if name::fold_case(text) == "human" { Ok(Self::Human) } else { text.parse().map(Self::Bot) }
    }
}
