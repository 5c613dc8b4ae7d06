use alloc::{format, string::String, vec::Vec};
use core::{fmt, str::FromStr};

use crate::{
    bots::bot::{Bot, UnknownBot},
    name,
};

/// Who plays a seat of a [`Session`](crate::Session). Displays and parses as `human` or a bot's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Controller {
    /// Played from outside, through [`Session::act`](crate::Session::act): by a person, or by any
    /// program of yours.
    Human,
    /// Played by the session itself.
    Bot(Bot),
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Bot(bot) => bot.fmt(f),
        }
    }
}

impl FromStr for Controller {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Self, UnknownBot> {
        if name::fold(text) == "human" { Ok(Self::Human) } else { text.parse().map(Self::Bot) }
    }
}

/// `You` and `Computer` where there is one of the kind, and else numbered in seat order.
pub(super) fn default_names(seats: &[Controller]) -> Vec<String> {
    let is_human = |seat: &Controller| *seat == Controller::Human;
    let name = |(index, seat)| {
        let alike = |among: &[_]| among.iter().filter(|&s| is_human(s) == is_human(seat)).count();
        match (is_human(seat), alike(seats)) {
            (true, 1) => "You".into(),
            (false, 1) => "Computer".into(),
            (true, _) => format!("Player {}", alike(&seats[..=index])),
            (false, _) => format!("Computer {}", alike(&seats[..=index])),
        }
    };
    seats.iter().enumerate().map(name).collect()
}
