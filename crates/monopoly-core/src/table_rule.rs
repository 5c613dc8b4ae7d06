//! What the people at a table agree on, beside the rules of the game.

use alloc::string::String;
use core::{fmt, num::NonZeroU32, str::FromStr};

use crate::name;

/// One thing that holds for everyone at a table. It displays and parses as `undo fair`, `coach on`,
/// `clock 60` or `clock off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableRule {
    /// Which moves may be taken back.
    Undo(Undo),
    /// Whether the coach may help while the game goes on.
    Coach(bool),
    /// The seconds for a decision, if there is a limit. The library only keeps the figure: a front end
    /// measures them, and then calls [`time_up`](crate::Session::time_up).
    Clock(Option<NonZeroU32>),
}

impl From<Undo> for TableRule {
    fn from(rule: Undo) -> Self {
        Self::Undo(rule)
    }
}

impl fmt::Display for TableRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Undo(rule) => write!(f, "undo {rule}"),
            Self::Coach(is_on) => write!(f, "coach {}", if is_on { "on" } else { "off" }),
            Self::Clock(Some(seconds)) => write!(f, "clock {seconds}"),
            Self::Clock(None) => write!(f, "clock off"),
        }
    }
}

impl FromStr for TableRule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Self, UnknownRule> {
        match name::fold_case(text).split_once(' ') {
            Some(("undo", rule)) => rule.parse().map(Self::Undo),
            Some(("coach", word @ ("on" | "off"))) => Ok(Self::Coach(word == "on")),
            Some(("clock", "off")) => Ok(Self::Clock(None)),
            Some(("clock", seconds)) if let Ok(seconds) = seconds.parse() => {
                Ok(Self::Clock(Some(seconds)))
            }
            _ => Err(UnknownRule(
                text.into(),
                "undo any, fair or off; coach on or off; or clock SECONDS or off",
            )),
        }
    }
}

/// Which moves may be taken back. It displays and parses as `any`, `fair` or `off`, and a stricter
/// rule compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Undo {
    /// The last move of any person, again and again. The same dice follow, so whoever undoes a roll
    /// knows them. This is the default for one person.
    Any,
    /// A person's own last move, while the game goes on, if no die or card has come and no one else
    /// has acted since. This is the default for several people.
    Fair,
    /// None.
    Off,
}

/// The text names no rule of a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is no rule of a table: expected {}", name::quote(.0), .1)]
pub struct UnknownRule(String, &'static str);

impl fmt::Display for Undo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["any", "fair", "off"][*self as usize])
    }
}

impl FromStr for Undo {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Self, UnknownRule> {
        match &*name::fold_case(text) {
            "any" => Ok(Self::Any),
            "fair" => Ok(Self::Fair),
            "off" => Ok(Self::Off),
            _ => Err(UnknownRule(text.into(), "any, fair or off")),
        }
    }
}
