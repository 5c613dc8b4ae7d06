//! Printing a game's events: as JSON, a sentence to a line, or closely for a terminal.

use std::{io::Write, thread, time::Duration};

use monopoly_core::{Board, Event, Game, Ruleset, Seat};

use super::{cast::Cast, panels, purses::Purses};
use crate::{
    failure::Result,
    term::{
        Console, interrupt,
        style::{self, BOLD, paint},
    },
};

pub struct Teller {
    pub cast: Cast,
    board: Board,
    /// The pause after each turn of a bot, on a terminal.
    pace: Duration,
    /// Whose turn was told last.
    mover: Option<Seat>,
}

impl Teller {
    pub fn new(cast: Cast, board: &Board, pace: Duration) -> Self {
        Self { cast, board: board.clone(), pace, mover: None }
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
                console.line(format_args!("{gap}{}", self.cast.narrator.tell(event)))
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
            self.lines(turn, purses.as_mut()).iter().try_for_each(|line| console.say(line))?;
        }
        Ok(())
    }

    /// Leaves time to read the last turn, if it was a bot's and there is more to come.
    pub fn pause(&mut self, console: &mut Console) -> Result {
        if self.mover.take().is_some_and(|mover| !self.cast.is_human(mover)) {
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
        console.line(panels::standings(game, &self.cast))
    }

    /// A turn in few rows. That of a classic game is one paragraph, without its outbid bids.
    fn lines(&self, turn: &[Event], mut purses: Option<&mut Purses<'_>>) -> Vec<String> {
        let (narrator, is_classic) =
            (&self.cast.narrator, self.board.rules().ruleset() == Ruleset::Classic);
        let (mut lines, mut subject) = (Vec::<String>::new(), None);
        for (index, &event) in turn.iter().enumerate() {
            let later = &turn[index + 1..];
            let remark =
                purses.as_mut().and_then(|purses| purses.follow(event, later.first(), &self.cast));
            let sentence = (!is_repeated(event, later)).then(|| narrator.tell(event));
            for sentence in sentence.into_iter().chain(remark) {
                match (event, lines.last_mut()) {
                    (Event::TurnStarted { player, turn, .. }, _) => {
                        let heading = if is_classic { format!("Turn {turn}:") } else { sentence };
                        lines.push(paint(style::of_seat(player).bold(), heading));
                    }
                    (Event::GameOver { .. }, _) => lines.push(paint(BOLD, sentence)),
                    (_, Some(line)) if is_classic => {
                        run_on(line, &sentence, &mut subject, self.subject_of(&sentence))
                    }
                    _ => {
                        subject = self.subject_of(&sentence);
                        lines.push(sentence);
                    }
                }
            }
        }
        lines
    }

    /// The name, with its space, that a sentence begins with.
    fn subject_of(&self, sentence: &str) -> Option<String> {
        let names = (0..8).map(|seat| self.cast.name(Seat(seat)) + " ");
        names.filter(|name| sentence.starts_with(name)).max_by_key(String::len)
    }
}

/// Adds a sentence to a paragraph, as a clause if it is about the same player as the last.
fn run_on(
    paragraph: &mut String,
    sentence: &str,
    last: &mut Option<String>,
    subject: Option<String>,
) {
    match &subject {
        Some(name) if subject == *last && paragraph.ends_with('.') => {
            paragraph.pop();
            paragraph.extend([", ", &sentence[name.len()..]]);
        }
        _ => paragraph.extend([" ", sentence]),
    }
    *last = subject;
}

/// Whether this is a bid that the same player raises later in the auction.
fn is_repeated(event: Event, later: &[Event]) -> bool {
    let Event::Bid { player, .. } = event else { return false };
    let mut auction =
        later.iter().take_while(|event| !matches!(event, Event::AuctionStarted { .. }));
    auction.any(|event| matches!(event, Event::Bid { player: again, .. } if *again == player))
}
