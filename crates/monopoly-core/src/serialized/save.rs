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
    session::{Controller, Orders, Participant, PostedOffer, Session, Step, TableRule, Undo},
};

const FORMAT: &str = "monopoly-save";
const NEWEST: u64 = 4;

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
    names: Option<Vec<String>>,
    tokens: Option<Vec<PlayerType>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    programs: Option<Vec<Option<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<UndoData>,
    coach: Option<bool>,
    clock: Option<NonZeroU32>,
    #[serde(default)]
    paced: bool,
    /// By seat.
    #[serde(default)]
    people: Vec<PersonData>,
    #[serde(default)]
    offers: Vec<PostedOffer>,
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PersonData {
    orders: Orders,
    timeouts: u8,
    vote: Option<TableRule>,
}

/// It is written as text, since many JSON readers keep only 53 bits. Older saves have plain numbers.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a whole number from 0 to 2^64 - 1, plain or as text")]
enum LargeNumber {
    Number(u64),
    Text(String),
}

/// The name of a rule. Older saves say only whether there is any undo.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "any, fair or off")]
enum UndoData {
    Rule(String),
    IsOn(bool),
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
        session.undo = match self.undo {
            Some(UndoData::Rule(rule)) => Some(rule.parse().map_err(with_key("undo"))?),
            Some(UndoData::IsOn(false)) => Some(Undo::Off),
            Some(UndoData::IsOn(true)) | None => None,
        };

        for (number, step) in (1..).zip(self.history) {
            session
                .restore(step)
                .map_err(|why| format!("history, step {number} (\"{step}\"): {why}"))?;
        }
        let mut stored = self.position.build(session.game.board()).map_err(with_key("position"))?;
        // Saves before version 4 have no trade records, and the history gives them.
        if let (..4, Some(stored), Some(replayed)) =
            (self.version, stored.classic_mut(), session.game.classic())
        {
            stored.trade_records = replayed.trade_records;
        }
        if session.game != stored {
            return Err("position: it isn't where the history leads".into());
        }
        let (words, marks) = (self.bot_words_at_human_actions, session.marks.len());
        if words.len() != marks || !words.iter().chain([&self.bot_words]).is_sorted() {
            return Err(format!(
                "bot_words_at_human_actions: expected {marks} counts that rise to bot_words"
            ));
        }
        session.marks.iter_mut().zip(words).for_each(|(mark, words)| mark.words[1] = words);
        session.dice.set_words([session.dice.words()[0], self.bot_words]);
        (session.coach, session.clock) = (self.coach.unwrap_or(true), self.clock);
        (session.paces_bots, session.offers) = (self.paced, self.offers);
        if ![0, session.seats.len()].contains(&self.people.len()) {
            return Err("people: expected one entry for each seat".into());
        }
        for (at, PersonData { orders, timeouts, vote }) in self.people.into_iter().enumerate() {
            let seat = &mut session.seats[at];
            (session.orders[at], seat.timeouts, seat.vote) = (orders, timeouts, vote);
        }
        session.check_table()?;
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
        let programs: Vec<_> = self.seats.iter().map(|seat| seat.program.clone()).collect();
        let person = |(seat, &orders): (&Participant, _)| PersonData {
            orders,
            timeouts: seat.timeouts,
            vote: seat.vote,
        };
        let data = SaveData {
            format: FORMAT.into(),
            version: NEWEST,
            seats: self.first_seats.clone(),
            names: Some(self.seats.iter().map(|seat| seat.name.clone()).collect()),
            tokens: Some(self.seats.iter().map(|seat| seat.token).collect()),
            programs: programs.iter().any(Option::is_some).then_some(programs),
            undo: self.undo.map(|rule| UndoData::Rule(rule.to_string())),
            coach: Some(self.coach),
            clock: self.clock,
            paced: self.paces_bots,
            people: self.seats.iter().zip(&self.orders).map(person).collect(),
            offers: self.offers.clone(),
            seed: LargeNumber::Text(self.seed.value().to_string()),
            game: LargeNumber::Text(self.seed.game().to_string()),
            step_budget: self.budget,
            position: PositionData::new(&self.game),
            board: self.start.board().clone(),
            start: PositionData::new(&self.start),
            history: self.history.iter().copied().collect(),
            bot_words: self.dice.words()[1],
            bot_words_at_human_actions: self.marks.iter().map(|mark| mark.words[1]).collect(),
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
