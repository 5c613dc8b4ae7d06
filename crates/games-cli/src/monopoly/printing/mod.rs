//! Printing a game's events: as JSON, a sentence to a line, or closely for a terminal.

mod digest;
mod news;
mod purses;

use std::{io::Write, thread, time::Duration};

use monopoly_core::{Board, Event, Game, Seat};

pub use self::news::News;
use self::purses::Purses;
use super::{panels, roster::Roster};
use crate::{
    failure::Result,
    term::{Console, interrupt},
};

pub struct EventPrinter {
    pub roster: Roster,
    board: Board,
    /// The pause after each turn of a bot, on a terminal.
    pace: Duration,
    /// Whose turn was told last.
    mover: Option<Seat>,
}

impl EventPrinter {
    pub fn new(roster: Roster, board: &Board, pace: Duration) -> Self {
        Self { roster, board: board.clone(), pace, mover: None }
    }

    /// Tells events, which began at the position `before` if that is known.
    pub fn tell(
        &mut self,
        console: &mut Console,
        before: Option<&Game>,
        events: &[Event],
    ) -> Result {
        if console.is_json() {
            return events.iter().try_for_each(|event| console.json(&event.record(&self.board)));
        }
        if console.screen().is_none() {
            return events.iter().try_for_each(|&event| {
                let gap = if matches!(event, Event::TurnStarted { .. } | Event::GameOver { .. }) {
                    "\n"
                } else {
                    ""
                };
                console.line(format_args!("{gap}{}", self.roster.narrator.tell(event)))
            });
        }
        let mut purses = before.map(Purses::new);
        for turn in events.chunk_by(|_, next| !matches!(next, Event::TurnStarted { .. })) {
            if let Event::TurnStarted { player, .. } = turn[0] {
                if before.is_some() {
                    self.pause(console)?;
                }
                self.mover = Some(player);
            }
            digest::lines(turn, &self.board, &self.roster, purses.as_mut())
                .iter()
                .try_for_each(|line| console.say(line))?;
        }
        Ok(())
    }

    /// Leaves time to read the last turn, if it was a bot's and there is more to come.
    pub fn pause(&mut self, console: &mut Console) -> Result {
        if self.mover.take().is_some_and(|mover| !self.roster.is_human(mover)) {
            console.flush()?;
            let mut left = self.pace;
            while !left.is_zero() && !interrupt::is_pending() {
                let nap = left.min(Duration::from_millis(50));
                thread::sleep(nap);
                left -= nap;
            }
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
