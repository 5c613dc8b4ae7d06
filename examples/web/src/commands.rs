//! What people can ask of a table, and whose key each request takes.

use monopoly_core::{
    BlockId, Bot, Controller, Decision, Event, Seat, Session, Status, Trade, Waiting, game::Refusal,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    lobby::{Lobby, Person, Place},
    play::{Play, Speed},
    store::{self, Notes},
    table::Table,
};

const STAND_IN: Controller = Controller::Bot(Bot::Investor);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Command {
    /// Takes an open seat, or with a seat's key changes its name and token. The answer has the key.
    Sit(Person),
    Leave,
    /// By the host: changes a seat, removes it, or adds one after the last.
    Place {
        seat: usize,
        place: Option<Place>,
    },
    Start,
    /// A line of the library's. It is refused if the question, or the block at auction, isn't this one.
    Act {
        line: String,
        question: Option<u64>,
        block: Option<BlockId>,
    },
    Offer {
        trade: Trade,
    },
    Undo,
    Resign,
    /// For one's own seat, or for that of someone who isn't connected.
    StandIn {
        seat: Seat,
    },
    Return,
    Pace {
        speed: Option<Speed>,
        is_paused: Option<bool>,
    },
    Say {
        text: String,
    },
    Rematch,
    Close,
}

impl Command {
    pub fn run(self, table: &mut Table, key: &str) -> Result<Value> {
        match self {
            Self::Sit(person) => return sit(table, key, person).map(|key| json!({ "key": key })),
            Self::Leave => place(table, table.seat_of(key)?.index(), Some(Place::Open)),
            Self::Place { seat, place: chosen } => {
                check_host(table, key)?;
                if table.is_here(seat) {
                    return Err(Failure::forbidden(
                        "No one may take the seat of a person who is there.",
                    ));
                }
                place(table, seat, chosen.map(Place::for_no_one).transpose()?)
            }
            Self::Start => check_host(table, key).and_then(|()| start(table)),
            Self::Act { line, question, block } => {
                let (seat, play) = (table.seat_of(key)?, table.playing()?);
                let about = match play.session.game().status() {
                    Status::Decision(_, decision) => decision.block(),
                    Status::Chance(_) | Status::Over(_) => None,
                };
                if question.is_some_and(|it| it != play.question)
                    || block.is_some_and(|it| Some(it) != about)
                {
                    return Err(Failure::stale());
                }
                act(table, seat, &line)
            }
            Self::Offer { trade } => {
                let seat = table.seat_of(key)?;
                act(table, seat, &offer_line(&table.playing()?.session, seat, trade))
            }
            Self::Undo => table.seat_of(key).and_then(|seat| step(table, seat, |it| it.undo(seat))),
            Self::Resign => {
                table.seat_of(key).and_then(|seat| step(table, seat, |it| it.resign(seat)))
            }
            Self::StandIn { seat: away } => stand_in(table, seat_in(table, key)?, away),
            Self::Return => seat_in(table, key)
                .and_then(|seat| step(table, seat, |it| it.hand_over(seat, Controller::Human))),
            Self::Pace { speed, is_paused } => {
                seat_in(table, key)?;
                announcing(table, |notes| {
                    notes.speed = speed.unwrap_or(notes.speed);
                    notes.is_paused = is_paused.unwrap_or(notes.is_paused);
                    Ok(())
                })
            }
            Self::Say { text } => say(table, key, &text),
            Self::Rematch => table.seat_of(key).and_then(|_| rematch(table)),
            Self::Close => check_host(table, key).and_then(|()| close(table)),
        }
        .map(|()| json!({}))
    }
}

/// The line that makes an offer. It is posted wherever that is possible, so that the game goes on. An
/// answer to an offer or a debt can't wait.
pub fn offer_line(session: &Session, seat: Seat, trade: Trade) -> String {
    let is_urgent = matches!(
        session.waiting_for(),
        Waiting::Person(asked, Decision::Trade { .. } | Decision::Debt { .. }) if asked == seat
    );
    match session.game().board().rules().any_time() && !is_urgent {
        true => trade.to_string().replacen("trade", "post", 1),
        false => trade.to_string(),
    }
}

fn check_host(table: &Table, key: &str) -> Result<()> {
    table.is_host(key).then_some(()).ok_or_else(|| Failure::forbidden("Only the host may do that."))
}

/// The seat of a person who can still win.
fn seat_in(table: &Table, key: &str) -> Result<Seat> {
    let (seat, play) = (table.seat_of(key)?, table.playing()?);
    let is_in = play.session.people_in().any(|it| it == seat) && !play.is_over();
    is_in
        .then_some(seat)
        .ok_or_else(|| Failure::forbidden("Only those who are still playing may do that."))
}

fn announcing<T>(table: &mut Table, change: impl FnOnce(&mut Notes) -> Result<T>) -> Result<T> {
    table.change_notes(change).inspect(|_| table.announce())
}

fn lobby(notes: &mut Notes) -> Result<&mut Lobby> {
    notes.lobby.as_mut().ok_or_else(|| Failure::refused("The game has started."))
}

fn sit(table: &mut Table, key: &str, person: Person) -> Result<String> {
    let own = table.seat_of(key).ok().map(Seat::index);
    announcing(table, |notes| {
        let open = lobby(notes)?.places.iter().position(|it| matches!(it, Place::Open));
        let at = own.or(open).ok_or_else(|| Failure::refused("No seat is open."))?;
        lobby(notes)?.set(at, Place::Person(person))?;
        Ok(notes.seats[at].get_or_insert(store::secret()?).clone())
    })
}

fn place(table: &mut Table, at: usize, place: Option<Place>) -> Result<()> {
    announcing(table, |notes| {
        if at == lobby(notes)?.places.len() {
            lobby(notes)?.places.push(Place::Open);
            notes.seats.push(None);
        }
        *notes.seats.get_mut(at).ok_or_else(|| Failure::refused("There is no such seat."))? = None;
        let Some(place) = place else {
            notes.seats.remove(at);
            lobby(notes)?.places.remove(at);
            return lobby(notes)?.session(0).map(drop);
        };
        lobby(notes)?.set(at, place)
    })
}

fn start(table: &mut Table) -> Result<()> {
    if table.notes.seats.iter().all(Option::is_none) {
        return Err(Failure::refused("At least one person must take a seat."));
    }
    let session = opened(lobby(&mut table.notes)?.session(store::random()?)?);
    table.store.save_game(&table.id, &session)?;
    table.change_notes(|notes| Ok(notes.lobby.take()))?;
    table.play = Some(Play::new(session));
    table.send(table.everything());
    Ok(())
}

/// Any opening throws and dealt deeds are settled at once. The bots wait for their task.
fn opened(session: Session) -> Session {
    let mut session = session.with_paced_bots();
    if session.waiting_for() == Waiting::Dice {
        session.advance();
    }
    session
}

fn act(table: &mut Table, seat: Seat, line: &str) -> Result<()> {
    table.change(Some(seat), |session| {
        let acted = session.act_line(seat, line);
        acted.map_err(|error| Failure::refused(session.narrator().refuse_line(&error)))
    })
}

fn step(
    table: &mut Table,
    seat: Seat,
    change: impl FnOnce(&mut Session) -> std::result::Result<Vec<Event>, Refusal>,
) -> Result<()> {
    table.change(Some(seat), |session| {
        change(session).map_err(|refusal| Failure::refused(session.narrator().refuse(refusal)))
    })
}

fn stand_in(table: &mut Table, caller: Seat, away: Seat) -> Result<()> {
    let who = table.playing()?.session.seats().get(away.index());
    if away != caller && table.is_here(away.index()) {
        return Err(Failure::forbidden("No one may take the seat of a person who is there."));
    } else if who.is_none_or(|it| it.controller != Controller::Human) {
        return Err(Failure::refused("A bot plays that seat already."));
    }
    step(table, caller, |session| session.hand_over(away, STAND_IN))
}

fn say(table: &mut Table, key: &str, text: &str) -> Result<()> {
    let seat = table.seat_of(key)?;
    table.chatting.spend(key.into())?;
    let who = table.session()?.seats()[seat.index()].clone();
    table.change_notes(|notes| notes.chat.add(&who.name, who.token, text))?;
    table.send(json!({ "chat": table.notes.chat }));
    Ok(())
}

fn rematch(table: &mut Table) -> Result<()> {
    let play = table.playing()?;
    if !play.is_over() {
        return Err(Failure::refused("That has to wait until the game is over."));
    } else if table.notes.rematch.is_some() {
        return Ok(());
    }
    let session = opened(play.session.rematch(store::random()?));
    let id =
        table.store.create(&Notes { is_paused: false, ..table.notes.clone() }, Some(&session))?;
    announcing(table, |notes| Ok(notes.rematch.replace(id))).map(drop)
}

fn close(table: &mut Table) -> Result<()> {
    let is_on = |play: &Play| !play.is_over() && table.notes.seats.iter().flatten().count() > 1;
    if table.play.as_ref().is_some_and(is_on) {
        return Err(Failure::forbidden(
            "A game of several people can't be closed until it is over.",
        ));
    }
    table.store.close(&table.id)?;
    table.is_closed = true;
    table.send(json!({ "refused": "The host has closed this table." }));
    Ok(())
}
