//! Printing a game's events: as JSON, a sentence to a line, or closely for a terminal.

use std::{io::Write, time::Duration};

use monopoly_core::{Board, Event, Game, News, Ruleset, Seat, Session, narration::TurnRecap};

use super::{panels, roster::Roster};
use crate::{
    failure::Result,
    term::{
        Console, interrupt,
        style::{self, BOLD, paint},
    },
};

pub struct EventPrinter {
    pub roster: Roster,
    board: Board,
    /// The pause after each turn of a bot, on a terminal.
    pace: Duration,
    /// Whose turn was printed last.
    mover: Option<Seat>,
    /// What was printed before, and is due again as a reminder.
    reminder: Option<News>,
    /// The events that are yet to be printed, and the position that they began at.
    queued: Option<(Game, Vec<Event>)>,
}

impl EventPrinter {
    pub fn new(session: &Session, pace: Duration) -> Self {
        let (roster, board) = (Roster::of(session), session.game().board().clone());
        Self { roster, board, pace, mover: None, reminder: None, queued: None }
    }

    pub fn queue(&mut self, before: Game, events: Vec<Event>) {
        self.queued.get_or_insert((before, Vec::new())).1.extend(events);
    }

    /// Queues the last round again, in place of anything else.
    pub fn remind(&mut self, session: &Session) {
        (self.reminder, self.queued) = (Some(session.last_round()), None);
    }

    /// Prints what is queued, which has led to the position `now`.
    pub fn print_queue(&mut self, console: &mut Console, now: &Game) -> Result {
        if let Some(news) = self.reminder.take().filter(|_| !console.is_json()) {
            self.print(console, &news, false)?;
        }
        match self.queued.take() {
            Some((before, mut events)) => {
                if console.screen().is_some()
                    && !console.is_json()
                    && !self.roster.has_person_in(now)
                {
                    self.cut_play_of_bots_alone(&mut events);
                }
                self.print(console, &News::new(&before, events, now), true)
            }
            None => Ok(()),
        }
    }

    /// Once the last person is out, only the result matters: the turns would scroll their own end away.
    fn cut_play_of_bots_alone(&self, events: &mut Vec<Event>) {
        let last_out = events.iter().rposition(|event| {
            matches!(event, Event::Bankrupt { player, debt: 1.., .. } | Event::Resigned { player, .. } if self.roster.is_human(*player))
        });
        if let Some(at) = last_out {
            let ending = events.split_off(at + 1).pop();
            events.extend(ending.filter(|event| matches!(event, Event::GameOver { .. })));
        }
    }

    pub fn print(&mut self, console: &mut Console, news: &News, is_paced: bool) -> Result {
        if console.is_json() {
            return news
                .events()
                .iter()
                .try_for_each(|event| console.json(&event.record(&self.board)));
        }
        let (narrator, on_screen) = (&self.roster.narrator, console.screen().is_some());
        for turn in if on_screen { narrator.recap(news) } else { narrator.transcript(news) } {
            if let Some((_, mover)) = turn.turn {
                if is_paced && on_screen {
                    self.pause(console)?;
                }
                self.mover = Some(mover);
            }
            self.lines(turn, on_screen).iter().try_for_each(|line| console.say(line))?;
        }
        Ok(())
    }

    /// On a terminal, a classic turn is one paragraph. Elsewhere a gap sets each turn apart.
    fn lines(&self, turn: TurnRecap, on_screen: bool) -> Vec<String> {
        let is_paragraph = on_screen && self.board.rules().ruleset() == Ruleset::Classic;
        let gap = if on_screen { "" } else { "\n" };
        let heading = turn.turn.map(|(number, mover)| {
            let name =
                if is_paragraph { String::new() } else { format!(" {}", self.roster.name(mover)) };
            paint(style::of_seat(mover).bold(), format_args!("{gap}Turn {number}:{name}"))
        });
        let mut lines: Vec<_> = heading.into_iter().chain(turn.sentences).collect();
        if is_paragraph && !lines.is_empty() {
            lines = vec![lines.join(" ")];
        }
        lines.extend(turn.ending.map(|ending| paint(BOLD, format_args!("{gap}{ending}"))));
        lines
    }

    /// Leaves time to read the last turn, if it was a bot's and there is more to come.
    pub fn pause(&mut self, console: &mut Console) -> Result {
        if self.mover.take().is_some_and(|mover| !self.roster.is_human(mover)) {
            console.flush()?;
            interrupt::sleep(self.pace);
        }
        Ok(())
    }

    pub fn standings(&self, console: &mut Console, game: &Game) -> Result {
        if console.is_json() {
            return Ok(());
        }
        console.line(panels::standings(game, &self.roster))
    }
}
