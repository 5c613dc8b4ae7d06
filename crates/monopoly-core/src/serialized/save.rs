use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::num::NonZeroU32;

use dice_core::Seed;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::position::PositionData;
use crate::{
    board::Board,
    game::PlayerType,
    seat::Seat,
    session::{Controller, Session, Step},
};

const FORMAT: &str = "monopoly-save";
const NEWEST: u64 = 3;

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
struct SaveData {
    format: String,
    version: u64,
    /// As the game began. The history has any change.
    seats: Vec<Controller>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<Vec<PlayerType>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    programs: Option<Vec<Option<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<bool>,
    seed: LargeNumber,
    game: LargeNumber,
    step_budget: NonZeroU32,
    /// Follows from the rest. It is there for other programs to read, and as a check.
    position: PositionData,
    board: Board,
    start: PositionData,
    history: Vec<Step>,
    bot_words: u64,
    bot_words_at_human_actions: Vec<u64>,
}

/// It is written as text, since many JSON readers keep only 53 bits. Older saves have plain numbers.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a whole number from 0 to 2^64 - 1, plain or as text")]
enum LargeNumber {
    Number(u64),
    Text(String),
}

impl LargeNumber {
    fn get(&self, key: &str) -> Result<u64, String> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Text(text) => text.parse().map_err(with_key(key)),
        }
    }
}

impl SaveData {
    fn restore(self) -> Result<Session, String> {
        Header { format: Some(self.format), version: Some(self.version) }.check()?;

        let start = self.start.build(&self.board).map_err(with_key("start"))?;
        let position = self.position.build(&self.board).map_err(with_key("position"))?;
        let seed = Seed::new(self.seed.get("seed")?).with_game(self.game.get("game")?);
        let session = Session::new(start, &self.seats, seed).map_err(|error| error.to_string())?;
        let mut session = session.with_step_budget(self.step_budget);
        if let Some(names) = self.names {
            session.set_names(names).map_err(with_key("names"))?;
        }
        if let Some(tokens) = self.tokens {
            session.set_tokens(tokens).map_err(with_key("tokens"))?;
        }
        for (seat, program) in (0..=u8::MAX).map(Seat).zip(self.programs.unwrap_or_default()) {
            if let Some(name) = program {
                session.set_program(seat, &name).map_err(with_key("programs"))?;
            }
        }
        session.undo = self.undo.unwrap_or(true);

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
        session.bot_rng_at_marks = marks;
        session.dice.set_bot_words(self.bot_words);
        Ok(session)
    }
}

/// Puts the key before each line of an error.
fn with_key<E: ToString>(key: &str) -> impl Fn(E) -> String {
    move |error| format!("{key}: {}", error.to_string().replace('\n', &format!("\n{key}: ")))
}

/// As a save: the board, the seats, the seed, and every step since the start.
impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let data = SaveData {
            format: FORMAT.into(),
            version: NEWEST,
            seats: self.first_seats.clone(),
            names: self.names.clone(),
            tokens: self.tokens.clone(),
            programs: self.programs.iter().any(Option::is_some).then(|| self.programs.clone()),
            undo: (!self.undo).then_some(false),
            seed: LargeNumber::Text(self.seed.value().to_string()),
            game: LargeNumber::Text(self.seed.game().to_string()),
            step_budget: self.budget,
            position: PositionData::new(&self.game),
            board: self.game.board().clone(),
            start: PositionData::new(&self.start),
            history: self.history.clone(),
            bot_words: self.dice.bot_words(),
            bot_words_at_human_actions: self.bot_rng_at_marks.clone(),
        };
        data.serialize(serializer)
    }
}

/// Checks the board and the positions as their builders do, and each step against the rules and
/// the seed. No bot is run.
impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SaveData::deserialize(deserializer)?.restore().map_err(Error::custom)
    }
}
