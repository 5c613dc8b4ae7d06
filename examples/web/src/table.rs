//! One table. Every change is saved before anyone is shown it.

use std::{borrow::Cow, collections::HashMap, sync::Arc, time::Instant};

use axum::http::StatusCode;
use monopoly_core::{Event, News, Seat, Session};
use serde_json::{Value, json};
use tokio::sync::broadcast;

use crate::{
    failure::{Failure, Result},
    limits::{self, Allowances},
    play::Play,
    screen,
    store::{Notes, Store},
};

/// A page that falls further behind than this many updates is sent everything anew.
const BACKLOG: usize = 16;
/// With no person left, the bots make this many moves between two saves.
const MOVES_ALONE: usize = 400;

/// A message for every page, with a part for the holder of each key.
pub struct Update {
    shared: String,
    private: Vec<(String, String)>,
}

impl Update {
    pub fn for_holder_of(&self, keys: &[String]) -> String {
        let own = self.private.iter().filter(|(key, _)| keys.contains(key));
        let own: Vec<_> = own.map(|(_, part)| part.as_str()).collect();
        format!("{{\"you\":[{}],{}", own.join(","), &self.shared[1..])
    }
}

pub struct Table {
    pub id: String,
    pub notes: Notes,
    /// There is none while there is a lobby.
    pub play: Option<Play>,
    /// How many pages hold each key.
    pub present: HashMap<String, usize>,
    pub updates: broadcast::Sender<Arc<Update>>,
    pub chatting: Allowances<String>,
    pub store: Arc<Store>,
    pub has_task: bool,
    pub is_closed: bool,
}

impl Table {
    pub fn load(id: &str, store: Arc<Store>) -> Result<Self> {
        let (notes, session) = store.load(id).map_err(|error| {
            eprintln!("warning: table {id} can't be read: {error}");
            Failure::new(
                StatusCode::GONE,
                "This table's files are damaged. The server's output says how.",
            )
        })?;
        Ok(Self {
            id: id.into(),
            notes,
            play: session.map(Play::new),
            present: HashMap::new(),
            updates: broadcast::Sender::new(BACKLOG),
            chatting: Allowances::new(limits::CHATTING),
            store,
            has_task: false,
            is_closed: false,
        })
    }

    pub fn playing(&self) -> Result<&Play> {
        self.play.as_ref().ok_or_else(|| Failure::refused("The game hasn't started."))
    }

    /// The game, or in a lobby the one that would start now.
    pub fn session(&self) -> Result<Cow<'_, Session>> {
        match &self.notes.lobby {
            Some(lobby) => lobby.session(0).map(Cow::Owned),
            None => Ok(Cow::Borrowed(&self.playing()?.session)),
        }
    }

    /// The seat that a key is for.
    pub fn seat_of(&self, key: &str) -> Result<Seat> {
        let mut keys = self.notes.seats.iter();
        let seat = keys.position(|it| it.as_deref().is_some_and(|it| is_same_key(it, key)));
        seat.map(|seat| Seat(seat as u8))
            .ok_or_else(|| Failure::forbidden("That takes a seat at this table."))
    }

    pub fn is_host(&self, key: &str) -> bool {
        is_same_key(&self.notes.host, key)
    }

    /// Whether a page holds this seat's key.
    pub fn is_here(&self, seat: usize) -> bool {
        self.notes
            .seats
            .get(seat)
            .and_then(Option::as_ref)
            .is_some_and(|key| self.present.contains_key(key))
    }

    pub fn is_watched(&self) -> bool {
        self.updates.receiver_count() != 0
    }

    pub fn due(&self) -> Option<Instant> {
        self.play.as_ref()?.due(self.notes.speed, self.notes.is_paused)
    }

    /// Lets a bot move or a clock run out, if that is due, and says when the next thing is.
    pub fn tick(&mut self) -> Option<Instant> {
        let play = self.play.as_ref()?;
        let (asked, is_alone) = (play.asked(), play.session.people_in().next().is_none());
        let step = |session: &mut Session| match asked {
            Some(seat) => session.time_up(seat).map_err(Failure::refused),
            None => Ok((0..if is_alone { MOVES_ALONE } else { 1 })
                .flat_map(|_| session.advance())
                .collect()),
        };
        if self.due()? <= Instant::now() && self.change(None, step).is_err() {
            self.play.as_mut()?.back_off();
        }
        self.due()
    }

    /// Makes a change to a copy of the session, which replaces it once it is saved.
    pub fn change(
        &mut self,
        by: Option<Seat>,
        change: impl FnOnce(&mut Session) -> Result<Vec<Event>>,
    ) -> Result<()> {
        let play = self.playing()?;
        let mut session = play.session.clone();
        let events = change(&mut session)?;
        self.store.save_game(&self.id, &session)?;
        let answered = by.is_some() && by == play.asked() && session.game() != play.session.game();
        let is_fresh = matches!(events.first(), Some(Event::Undone { .. }));
        let news = News::new(play.session.game(), events, session.game());
        let moments = screen::moments(play.session.game(), &news);
        let log = self.play.as_mut().map(|play| play.go_on(&session, &news, answered));
        self.send(json!({ "log": log, "is_fresh": is_fresh, "moments": moments }));
        Ok(())
    }

    /// The same for its notes. It tells no one yet.
    pub fn change_notes<T>(&mut self, change: impl FnOnce(&mut Notes) -> Result<T>) -> Result<T> {
        let mut notes = self.notes.clone();
        let result = change(&mut notes)?;
        self.store.save_notes(&self.id, &notes)?;
        self.notes = notes;
        Ok(result)
    }

    /// Tells every page how things stand.
    pub fn announce(&self) {
        self.send(json!({}));
    }

    /// The same, with these other parts of a message.
    pub fn send(&self, parts: Value) {
        // It fails only if no one is listening.
        _ = self.updates.send(Arc::new(self.update(parts)));
    }

    pub fn update(&self, mut parts: Value) -> Update {
        parts["state"] = screen::state(self);
        let keys = (0..).map(Seat).zip(&self.notes.seats);
        let part = |seat, key: &String| (key.clone(), screen::private(self, seat, key).to_string());
        let private = keys.filter_map(|(seat, key)| Some(part(seat, key.as_ref()?))).collect();
        Update { shared: parts.to_string(), private }
    }

    /// The parts that a page needs to begin with.
    pub fn everything(&self) -> Value {
        let log = self.play.as_ref().map(|play| play.log_before(u64::MAX));
        let board = self.session().ok().map(|session| screen::board(session.game().board()));
        json!({ "board": board, "chat": self.notes.chat, "log": log, "is_fresh": true })
    }
}

/// It takes as long wherever the two differ, so that timing gives nothing away.
fn is_same_key(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}
