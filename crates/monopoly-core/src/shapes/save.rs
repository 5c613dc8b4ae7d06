use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, num::NonZeroU32};

use dice_core::{Die, Seed};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{board::version_for, position::PositionShape};
use crate::{
    board::{BlockId, Board, CardId, LookupError},
    game::{Action, ChanceOutcome},
    name,
    rules::Ruleset,
    session::{Controller, Session, Step},
};

const FORMAT: &str = "monopoly-save";
const NEWEST: u64 = 2;

/// The part of a save that every version has, so that it can be read before the rest.
#[derive(Deserialize)]
pub(crate) struct Header {
    format: Option<String>,
    version: Option<u64>,
}

impl Header {
    pub fn check(&self) -> Result<(), String> {
        match (self.format.as_deref(), self.version) {
            (Some(FORMAT), Some(1..=NEWEST)) => Ok(()),
            (Some(FORMAT), Some(found @ 1..)) => Err(format!(
                "this save has version {found}, from a newer release: this one reads up to version {NEWEST}"
            )),
            _ => Err(format!(
                "this is no saved game: expected the format \"{FORMAT}\" and a version"
            )),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveShape {
    format: String,
    version: u64,
    seats: Vec<String>,
    seed: Wide,
    game: Wide,
    step_budget: NonZeroU32,
    /// Follows from the rest. It is there for other programs to read, and as a check.
    position: PositionShape,
    board: Board,
    start: PositionShape,
    history: Vec<Step>,
    bot_words: u64,
    bot_words_at_human_actions: Vec<u64>,
}

/// A number that version 2 may write as text, since many JSON readers keep only 53 bits.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a whole number from 0 to 2^64 - 1, plain or as text")]
enum Wide {
    Number(u64),
    Text(String),
}

impl Wide {
    fn new(number: u64, as_text: bool) -> Self {
        if as_text { Self::Text(number.to_string()) } else { Self::Number(number) }
    }

    fn get(&self, key: &str) -> Result<u64, String> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Text(text) => text.parse().map_err(within(key)),
        }
    }
}

impl SaveShape {
    fn restore(self) -> Result<Session, String> {
        Header { format: Some(self.format), version: Some(self.version) }.check()?;
        let seats = self.seats.iter().map(|seat| seat.parse::<Controller>());
        let seats = seats.collect::<Result<Vec<_>, _>>().map_err(within("seats"))?;
        let start = self.start.build(&self.board).map_err(within("start"))?;
        let position = self.position.build(&self.board).map_err(within("position"))?;
        let seed = Seed::new(self.seed.get("seed")?).with_game(self.game.get("game")?);
        let session = Session::new(start, &seats, seed).map_err(|error| error.to_string())?;
        let mut session = session.with_step_budget(self.step_budget);

        let human_actions = session.restore(&self.history).map_err(|(index, why)| {
            format!("history, step {} (\"{}\"): {why}", index + 1, self.history[index])
        })?;
        if session.game != position {
            return Err("position: it isn't where the history leads".into());
        }
        let marks = self.bot_words_at_human_actions;
        if marks.len() != human_actions || !marks.iter().chain([&self.bot_words]).is_sorted() {
            return Err(format!(
                "bot_words_at_human_actions: expected {human_actions} counts that rise to bot_words"
            ));
        }
        session.bot_words = marks;
        session.dice.set_bot_words(self.bot_words);
        Ok(session)
    }
}

/// Puts the key before each line of an error.
fn within<E: ToString>(key: &str) -> impl Fn(E) -> String {
    move |error| format!("{key}: {}", error.to_string().replace('\n', &format!("\n{key}: ")))
}

/// As a save: the board, the seats, the seed, and every step since the start.
impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let version = version_for(self.game.board());
        let shape = SaveShape {
            format: FORMAT.into(),
            version,
            seats: self.seats.iter().map(ToString::to_string).collect(),
            seed: Wide::new(self.seed.value(), version > 1),
            game: Wide::new(self.seed.game(), version > 1 && self.seed.game() >= 1 << 53),
            step_budget: self.budget,
            position: PositionShape::new(&self.game),
            board: self.game.board().clone(),
            start: PositionShape::new(&self.start),
            history: self.history.clone(),
            bot_words: self.dice.bot_words(),
            bot_words_at_human_actions: self.bot_words.clone(),
        };
        shape.serialize(serializer)
    }
}

/// Checks the board and the positions as their builders do, and each step against the rules and
/// the seed. No bot is run.
impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SaveShape::deserialize(deserializer)?.restore().map_err(Error::custom)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => write!(f, "{action}"),
            Self::Chance(ChanceOutcome::Die(die)) => write!(f, "die {die}"),
            Self::Chance(ChanceOutcome::Dice(a, b)) => write!(f, "dice {a} {b}"),
            Self::Chance(ChanceOutcome::Card(card)) => write!(f, "card {}", card.0),
            Self::BotDie(die) => write!(f, "bot-die {die}"),
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        parse_step(&text).ok_or_else(|| {
            Error::custom(format_args!("history: {} is no step", name::quote(&text)))
        })
    }
}

fn parse_step(text: &str) -> Option<Step> {
    let die = |face: &str| Die::new(face.parse().ok()?).ok();
    let block = |id: &str| {
        id.trim().parse().map(BlockId).map_err(|_| LookupError::Unknown { text: id.into() })
    };
    Some(match text.split_once(' ') {
        Some(("die", face)) => Step::Chance(ChanceOutcome::Die(die(face)?)),
        Some(("dice", faces)) => {
            let (a, b) = faces.split_once(' ')?;
            Step::Chance(ChanceOutcome::Dice(die(a)?, die(b)?))
        }
        Some(("card", id)) => Step::Chance(ChanceOutcome::Card(CardId(id.parse().ok()?))),
        Some(("bot-die", face)) => Step::BotDie(die(face)?),
        // No text means one thing in one rule set and another in the other.
        _ => {
            let parse = |ruleset| Action::parse_with(text, ruleset, &block).ok();
            Step::Act(parse(Ruleset::Course).or_else(|| parse(Ruleset::Classic))?)
        }
    })
}
