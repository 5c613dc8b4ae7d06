//! Values that are stored as short texts: actions, controllers and the steps of a history.

use alloc::string::String;
use core::fmt;

use dice_core::Die;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    board::{BlockId, CardId},
    game::{Action, ChanceOutcome},
    name,
    seat::Seat,
    session::{Controller, Step},
};

macro_rules! as_text {
    ($type:ty, $read:path, $key:literal, $what:literal) => {
        /// As the text that it displays.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                $read(&text).ok_or_else(|| {
                    Error::custom(format_args!("{}{} is no {}", $key, name::quote(&text), $what))
                })
            }
        }
    };
}

as_text!(Action, Action::from_stored, "", "action");
as_text!(Controller, controller, "seats: ", "human, program or built-in bot");
as_text!(Step, step, "history: ", "step");

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => write!(f, "{action}"),
            Self::ActOutOfTurn(seat, action) => write!(f, "as {seat} {action}"),
            Self::Chance(ChanceOutcome::Deed(block)) => write!(f, "deed {block}"),
            Self::ActInSameMove(action) => write!(f, "and {action}"),
            Self::Chance(ChanceOutcome::Die(die)) => write!(f, "die {die}"),
            Self::Chance(ChanceOutcome::Dice(a, b)) => write!(f, "dice {a} {b}"),
            Self::Chance(ChanceOutcome::Card(card)) => write!(f, "card {}", card.0),
            Self::BotDie(die) => write!(f, "bot-die {die}"),
            Self::Resign(seat) => write!(f, "resign {seat}"),
            Self::Undone(seat) => write!(f, "undone {seat}"),
            Self::Limit(turns) => write!(f, "limit {turns}"),
            Self::HandOver(seat, to) => write!(f, "seat {seat} {to}"),
        }
    }
}

fn controller(text: &str) -> Option<Controller> {
    if text == "program" { Some(Controller::Program) } else { text.parse().ok() }
}

fn step(text: &str) -> Option<Step> {
    let die = |face: &str| Die::new(face.parse().ok()?).ok();
    Some(match text.split_once(' ') {
        Some(("die", face)) => Step::Chance(ChanceOutcome::Die(die(face)?)),
        Some(("dice", faces)) => {
            let (a, b) = faces.split_once(' ')?;
            Step::Chance(ChanceOutcome::Dice(die(a)?, die(b)?))
        }
        Some(("card", id)) => Step::Chance(ChanceOutcome::Card(CardId(id.parse().ok()?))),
        Some(("deed", id)) => Step::Chance(ChanceOutcome::Deed(BlockId(id.parse().ok()?))),
        Some(("as", rest)) => {
            let (seat, rest) = rest.split_once(' ')?;
            Step::ActOutOfTurn(Seat(seat.parse().ok()?), Action::from_stored(rest)?)
        }
        Some(("and", rest)) => Step::ActInSameMove(Action::from_stored(rest)?),
        Some(("bot-die", face)) => Step::BotDie(die(face)?),
        Some(("resign", seat)) => Step::Resign(Seat(seat.parse().ok()?)),
        Some(("undone", seat)) => Step::Undone(Seat(seat.parse().ok()?)),
        Some(("limit", turns)) => Step::Limit(turns.parse().ok()?),
        Some(("seat", rest)) => {
            let (seat, to) = rest.split_once(' ')?;
            Step::HandOver(Seat(seat.parse().ok()?), controller(to)?)
        }
        _ => Step::Act(Action::from_stored(text)?),
    })
}
