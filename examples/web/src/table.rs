//! One table. Every change is saved before anyone is shown it.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use axum::{extract::ws::Utf8Bytes, http::StatusCode};
use monopoly_core::{Event, News, Seat, Session, Waiting, narration::TurnRecap};
use serde_json::{Value, json};
use tokio::sync::broadcast;

use crate::{
    failure::{Failure, Result},
    screen,
    store::{Keys, Store},
};

/// The parts of turns that a page gets when it connects.
const LOG_LENGTH: usize = 120;
/// A page that falls further behind than this many updates is sent everything anew.
const BACKLOG: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Paused,
    Steady,
    /// Until a person is asked.
    Hurried,
}

pub struct Table {
    pub id: String,
    pub session: Session,
    pub keys: Keys,
    /// It changes with the game, and a move must quote it. It begins at the time in milliseconds, so
    /// that a page from before a restart can't hit on it.
    pub version: u64,
    pub pace: Pace,
    /// For each seat, how many pages hold its key.
    pub present: Vec<usize>,
    pub is_closed: bool,
    /// Whether a token walked in the last change, which takes longer to watch.
    pub has_moved: bool,
    pub updates: broadcast::Sender<Utf8Bytes>,
    log: VecDeque<TurnRecap>,
    last_throw: Option<Event>,
    store: Arc<Store>,
}

impl Table {
    pub fn new(id: String, session: Session, keys: Keys, store: Arc<Store>) -> Self {
        let mut table = Self {
            id,
            present: vec![0; keys.seats.len()],
            session: session.with_paced_bots().with_automatic_passes(),
            keys,
            version: SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .map_or(0, |time| time.as_millis() as u64),
            pace: Pace::Steady,
            is_closed: false,
            has_moved: true,
            updates: broadcast::Sender::new(BACKLOG),
            log: VecDeque::new(),
            last_throw: None,
            store,
        };
        table.retell();
        table
    }

    /// The seat that a key is for.
    pub fn seat_of(&self, key: &str) -> Result<Seat> {
        let seat = self
            .keys
            .seats
            .iter()
            .position(|it| it.as_deref().is_some_and(|it| is_same_key(it, key)));
        seat.map(|seat| Seat(seat as u8))
            .ok_or_else(|| Failure::forbidden("That takes the link of a seat."))
    }

    pub fn is_host(&self, key: &str) -> bool {
        is_same_key(&self.keys.host, key)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.session.waiting_for(), Waiting::Over(_))
    }

    /// Whether the game can go on with no person's answer.
    pub fn is_up_to_bots(&self) -> bool {
        matches!(self.session.waiting_for(), Waiting::Bot(_) | Waiting::Dice) && !self.is_closed
    }

    /// The person who must answer, unless they are away.
    pub fn asked(&self) -> Option<Seat> {
        let Waiting::Person(seat, _) = self.session.waiting_for() else { return None };
        (!self.session.seats()[seat.index()].is_away()).then_some(seat)
    }

    pub fn check_version(&self, seen: u64) -> Result<()> {
        if seen == self.version {
            return Ok(());
        }
        Err(Failure::new(
            StatusCode::CONFLICT,
            "The game moved on just before that arrived, so nothing was done.",
        ))
    }

    /// Makes a change to a copy of the session, which replaces it once it is saved.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<Vec<Event>>,
    ) -> Result<()> {
        let mut changed = self.session.clone();
        let events = change(&mut changed)?;
        let news = News::new(self.session.game(), events, changed.game());
        self.commit(changed)?;
        self.has_moved = news.events().iter().any(|event| matches!(event, Event::Moved { .. }));
        let log = self.note(&news);
        let events: Vec<_> =
            news.events().iter().map(|event| event.record(self.session.game().board())).collect();
        self.send(json!({ "state": screen::state(self), "log": log, "events": events }));
        Ok(())
    }

    pub fn undo(&mut self, seat: Seat) -> Result<()> {
        let mut changed = self.session.clone();
        changed
            .undo(seat)
            .map_err(|refusal| Failure::refused(changed.narrator().refuse(refusal)))?;
        self.commit(changed)?;
        self.retell();
        self.send(self.everything());
        Ok(())
    }

    pub fn change_keys(&mut self, keys: Keys) -> Result<()> {
        self.store.save_keys(&self.id, &keys)?;
        self.keys = keys;
        Ok(())
    }

    pub fn close(&mut self) -> Result<()> {
        self.store.close(&self.id)?;
        self.is_closed = true;
        self.send(json!({ "refused": "The host has closed this table." }));
        Ok(())
    }

    /// Tells every page of a change that isn't the game's.
    pub fn announce(&self) {
        self.send(json!({ "state": screen::state(self), "log": [], "events": [] }));
    }

    /// All that a page needs to begin with.
    pub fn everything(&self) -> Value {
        let board = self.session.game().board();
        let throw = Vec::from_iter(self.last_throw.map(|event| event.record(board)));
        json!({ "board": screen::board(&self.session), "state": screen::state(self), "log": self.log, "events": throw })
    }

    fn commit(&mut self, session: Session) -> Result<()> {
        self.store.save_game(&self.id, &session)?;
        (self.session, self.version) = (session, self.version + 1);
        if self.pace == Pace::Hurried && !self.is_up_to_bots() {
            self.pace = Pace::Steady;
        }
        Ok(())
    }

    fn send(&self, message: Value) {
        // It fails only if no one is listening.
        _ = self.updates.send(message.to_string().into());
    }

    /// Adds news to the log, and gives what it added.
    fn note(&mut self, news: &News) -> Vec<TurnRecap> {
        let added = self.session.narrator().recap(news);
        self.log.extend(added.iter().cloned());
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        let throw = news
            .events()
            .iter()
            .rfind(|event| matches!(event, Event::Thrown { .. } | Event::Rolled { .. }));
        self.last_throw = throw.copied().or(self.last_throw);
        added
    }

    fn retell(&mut self) {
        (self.log, self.last_throw) = (VecDeque::new(), None);
        self.note(&self.session.news_since(0).expect("every session has 0 events"));
        self.log.shrink_to(LOG_LENGTH);
    }
}

/// It takes as long wherever the two differ, so that timing gives nothing away.
fn is_same_key(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}
