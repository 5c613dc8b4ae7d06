//! Running one game, by asking whoever is due: a person, a program or the session's own bots.

use std::{io::Write, num::NonZeroU32, time::Duration};

use monopoly_core::{
    Controller, Driver, Event, Game, Message, News, Policy, Seat, Session, Waiting, session::Move,
};

use super::{
    human::{Human, PromptMemory, Reply},
    lines::read_move,
    saver::Saver,
};
use crate::{
    failure::{Failure, Result},
    monopoly::{player_flags::Entrant, printing::EventPrinter, programs::ExternalBot, review},
    term::{Console, interrupt},
};

/// Few enough that the slowest bots are shown and saved as they go.
const STEPS: NonZeroU32 = NonZeroU32::new(32).unwrap();

struct GameLoop<'a> {
    session: Session,
    saver: Saver,
    printer: EventPrinter,
    console: &'a mut Console,
    /// The program of each seat that has one.
    external_bots: Vec<Option<ExternalBot<'a>>>,
    memory: PromptMemory,
}

/// Says whether people have finished the game.
pub fn play(
    session: Session,
    entries: &[Entrant],
    saver: Saver,
    pace: Duration,
    memory: PromptMemory,
    console: &mut Console,
) -> Result<bool> {
    let greeting = Message::board(session.game().board(), session.seats());
    let has_human = session.seats().iter().any(|seat| seat.is_person);
    let pools: Vec<_> = entries.iter().map(|entry| entry.pool(&greeting)).collect();
    let external_bots =
        pools.iter().map(|pool| Some(pool.as_ref()?.borrow_for(session.seed().game()))).collect();
    if console.is_typed() && console.screen().is_some() {
        interrupt::defer(has_human)?;
    } else if has_human && console.is_json() {
        console.json(&greeting)?;
    }
    let printer = EventPrinter::new(&session, pace);
    let session = if console.is_typed() { session.with_automatic_passes() } else { session };
    let session = if has_human { session } else { session.with_step_budget(STEPS) };
    let mut game_loop = GameLoop { session, saver, printer, console, external_bots, memory };

    // What was played is saved even if the terminal has gone.
    let played = game_loop.play();
    if let Ok(Stop::HistoryNotNeeded) = played {
        return game_loop.play_on().map(|()| false);
    }
    let saved = game_loop.saver.finish(&game_loop.session);
    let shown = played.and_then(|_| game_loop.sum_up(has_human));
    if let Some(name) = saved?.filter(|_| !game_loop.console.is_json()) {
        game_loop.console.line(format_args!("The game is saved in {name}."))?;
    }
    shown.map(|()| game_loop.session.game().outcome().is_some())
}

enum Stop {
    Done,
    /// Only bots play, and nothing is saved.
    HistoryNotNeeded,
}

impl GameLoop<'_> {
    fn play(&mut self) -> Result<Stop> {
        self.printer.remind(&self.session);
        self.offer_to_undo_end()?;
        let has_people = self.printer.roster.people().next().is_some();
        loop {
            let before = self.session.game().clone();
            let events = match self.session.waiting_for() {
                Waiting::Over(_) => break,
                _ if interrupt::is_pending() => None,
                Waiting::Person(seat, _) if self.printer.roster.is_human(seat) => {
                    self.ask_human(seat)?
                }
                _ if !has_people && !self.saver.autosaves() => {
                    return self.tell_news().map(|()| Stop::HistoryNotNeeded);
                }
                Waiting::Person(program, _) => self.play_bots(Some(program))?,
                Waiting::Bot(_) | Waiting::Dice => self.play_bots(None)?,
            };
            let Some(events) = events else {
                return self.saver.offer(&self.session, self.console).map(|()| Stop::Done);
            };
            // After an undo there are none, and `before` is a position that has been taken back.
            if !events.is_empty() {
                self.printer.queue(before, events);
            }
        }
        self.tell_news()?;
        for (bot, player) in self.external_bots.iter_mut().zip(self.session.game().players()) {
            if let Some(bot) = bot {
                bot.game_over(self.session.game(), player.seat());
            }
        }
        Ok(Stop::Done)
    }

    /// The standings, and a short review for people who have finished a game at a terminal.
    fn sum_up(&mut self, has_human: bool) -> Result {
        let Self { session, printer, console, .. } = self;
        printer.standings(console, session.game())?;
        let is_finished = session.game().outcome().is_some();
        if has_human
            && is_finished
            && console.is_typed()
            && console.screen().is_some()
            && !console.is_json()
        {
            console.flush()?;
            review::print_short(session, |seat| printer.roster.is_human(seat), console)?;
        }
        Ok(())
    }

    /// Lets a person who resumes a finished game take back the moves that ended it.
    fn offer_to_undo_end(&mut self) -> Result {
        let is_over = self.session.game().outcome().is_some();
        let person = self.printer.roster.people().find(|&it| self.session.check_undo(it).is_ok());
        let Some(person) = person.filter(|_| is_over && self.console.is_typed()) else {
            return Ok(());
        };
        self.tell_news()?;
        let question =
            "This game is over. Type undo to take back its last move, or Enter to leave:";
        let answer = self.console.prompt(question)?.unwrap_or_default();
        if matches!(&*answer.to_lowercase(), "undo" | "y" | "yes") {
            self.undo(person)
        } else {
            Ok(())
        }
    }

    /// `None` if a program was stopped by Ctrl-C.
    fn play_bots(&mut self, waiting: Option<Seat>) -> Result<Option<Vec<Event>>> {
        // Where a person plays, the news waits for their turn, to be told in one piece.
        if self.printer.roster.people().next().is_none() || self.console.is_json() {
            self.tell_news()?;
        }
        self.console.flush()?;
        self.saver.autosave_if_due(&self.session);
        self.saver.note_change();
        let Some((seat, bot)) =
            waiting.and_then(|seat| Some((seat, self.external_bots[seat.index()].as_mut()?)))
        else {
            return Ok(Some(self.session.advance()));
        };
        match self.session.act_with(seat, bot) {
            Err(_) if interrupt::is_pending() => Ok(None),
            Err(error) => {
                self.tell_news()?;
                self.console.flush()?;
                failed(self.session.seed().game(), error).report();
                self.saver.offer(&self.session, self.console)?;
                Err(Failure::Told)
            }
            Ok(events) => Ok(Some(events)),
        }
    }

    /// `None` if they quit.
    fn ask_human(&mut self, seat: Seat) -> Result<Option<Vec<Event>>> {
        self.saver.autosave(&self.session);
        let Self { session, saver, printer, console, memory, .. } = self;
        let chosen = if console.is_json() {
            printer.print_queue(console, session.game())?;
            ask_by_json(session, seat, console)?
        } else {
            Human { session, seat, saver, printer, console, memory }.choose()?
        };
        let events = match chosen {
            Reply::Quit => return Ok(None),
            Reply::Resign => session.resign(seat).map_err(Failure::failed)?,
            Reply::Undo(person) => return self.undo(person).map(|()| Some(Vec::new())),
            Reply::Play(player, chosen) => {
                memory.notice = match chosen {
                    Move::AutoEnd(true) => {
                        Some("Turns now end by themselves. Build before you roll.".into())
                    }
                    Move::AutoEnd(false) => Some("Turns no longer end by themselves.".into()),
                    _ => None,
                };
                session.play(player, &chosen).map_err(Failure::failed)?
            }
        };
        saver.note_change();
        Ok(Some(events))
    }

    fn undo(&mut self, person: Seat) -> Result {
        if let Err(refusal) = self.session.undo(person) {
            return self.console.say(self.printer.roster.narrator.refuse(refusal));
        }
        self.memory = PromptMemory::default();
        self.saver.note_change();
        self.printer.remind(&self.session);
        self.console.line("Back to the previous decision.")
    }

    fn tell_news(&mut self) -> Result {
        self.printer.print_queue(self.console, self.session.game())
    }

    /// Plays bots to the end, in constant memory.
    fn play_on(self) -> Result {
        let Self { session, saver, mut printer, console, external_bots, .. } = self;
        let (number, seats) = (session.seed().game(), session.seats().to_vec());
        let (game, dice) = session.into_parts();
        let (mut game, mut driver) = (game.bounded(), Driver::new(dice));
        for (seat, program) in seats.into_iter().zip(external_bots) {
            driver = match (seat.controller, program) {
                (_, Some(program)) => driver.seat(program),
                (Controller::Bot(bot), _) => driver.seat(bot),
                _ => driver,
            };
        }
        while game.outcome().is_none() && !interrupt::is_pending() {
            let (before, mut events) = (game.clone(), Vec::new());
            let played = driver.play_turn(&mut game, &mut events);
            printer.print(console, &News::new(&before, events, &game), true)?;
            console.flush()?;

            if let (Err(error), false) = (played, interrupt::is_pending()) {
                return Err(failed(number, error));
            }
        }
        printer.standings(console, &game)?;
        saver.abandon()
    }
}

fn failed(game: u64, error: impl std::fmt::Display) -> Failure {
    Failure::failed(format_args!("in game {game}, {error}"))
}

fn ask_by_json(session: &Session, seat: Seat, console: &mut Console) -> Result<Reply> {
    let game: &Game = session.game();
    loop {
        console.json(&Message::decision(session.seed().game(), game))?;
        let Some(answer) = console.read_line()? else { return Ok(Reply::Quit) };
        match (&*answer.to_lowercase(), read_move(session, seat, &answer)) {
            ("quit", _) => return Ok(Reply::Quit),
            ("resign", _) => return Ok(Reply::Resign),
            (_, Ok((seat, chosen))) => return Ok(Reply::Play(seat, chosen)),
            (_, Err(why)) => console.json(&Message::refused(why))?,
        }
    }
}
