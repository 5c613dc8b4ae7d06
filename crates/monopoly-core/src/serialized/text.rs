//! Values that are stored as short texts: actions, controllers and the steps of a history.

use alloc::string::String;
use core::fmt;

use dice_core::Die;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    board::{BlockId, CardId},
    game::{Action, ChanceOutcome, Event},
    name,
    seat::Seat,
    session::{Controller, Step, TableRule},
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
as_text!(TableRule, table_rule, "", "rule of a table");
as_text!(Step, step, "history: ", "step");

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => write!(f, "{action}"),
            Self::ActOutOfTurn(seat, action) => write!(f, "as {seat} {action}"),
            Self::ActInSameMove(action) => write!(f, "and {action}"),
            Self::Chance(outcome) => outcome.fmt(f),
            Self::BotDie(die) => write!(f, "bot-die {die}"),
            Self::Resign(seat) => write!(f, "resign {seat}"),
            Self::Auto(seat, action) => write!(f, "auto {seat} {action}"),
            Self::Withdraw(seat) => write!(f, "withdraw {seat}"),
            Self::Told(event) => write_told(*event, f),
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
        Some(("auto", rest)) => {
            let (seat, rest) = rest.split_once(' ')?;
            Step::Auto(Seat(seat.parse().ok()?), Action::from_stored(rest)?)
        }
        Some(("withdraw", seat)) => Step::Withdraw(Seat(seat.parse().ok()?)),
        Some(("told", rest)) => Step::Told(told(rest)?),
        Some(("limit", turns)) => Step::Limit(turns.parse().ok()?),
        Some(("seat", rest)) => {
            let (seat, to) = rest.split_once(' ')?;
            Step::HandOver(Seat(seat.parse().ok()?), controller(to)?)
        }
        _ => Step::Act(Action::from_stored(text)?),
    })
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the game tells all other events")]
fn write_told(event: Event, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match event {
        Event::Undone { player } => write!(f, "told {player} undone"),
        Event::Posted { player, number, trade } => {
            write!(f, "told {player} posted {number} {trade}")
        }
        Event::Withdrawn { player, to } => write!(f, "told {player} withdrawn {to}"),
        Event::Answered { player, to, accepts } => {
            write!(f, "told {player} answered {to} {accepts}")
        }
        Event::Lapsed { player, to } => write!(f, "told {player} lapsed {to}"),
        Event::TimedOut { player, stand_in } => write!(f, "told {player} timed_out {stand_in}"),
        Event::Voted { player, rule, carried } => write!(f, "told {player} voted {carried} {rule}"),
        _ => Err(fmt::Error),
    }
}

fn told(text: &str) -> Option<Event> {
    let mut words = text.splitn(4, ' ');
    let [player, kind, first, rest] = core::array::from_fn(|_| words.next().unwrap_or(""));
    let (player, to) = (Seat(player.parse().ok()?), first.parse().ok().map(Seat));
    Some(match (kind, rest) {
        ("undone", "") if first.is_empty() => Event::Undone { player },
        ("posted", _) if let Action::Trade(trade) = Action::from_stored(rest)? => {
            Event::Posted { player, number: first.parse().ok()?, trade }
        }
        ("withdrawn", "") => Event::Withdrawn { player, to: to? },
        ("answered", _) => Event::Answered { player, to: to?, accepts: rest.parse().ok()? },
        ("lapsed", "") => Event::Lapsed { player, to: to? },
        ("timed_out", "") => Event::TimedOut { player, stand_in: first.parse().ok()? },
        ("voted", _) => {
            Event::Voted { player, rule: rest.parse().ok()?, carried: first.parse().ok()? }
        }
        _ => return None,
    })
}

fn table_rule(text: &str) -> Option<TableRule> {
    text.parse().ok()
}
