//! Bots that move one decision at a time, so that people can follow them and cut in.

use alloc::vec::Vec;

use super::{controller::Controller, live::Session};
use crate::{game::Event, seat::Seat};

impl Session {
    /// Has the session stop before each decision of a bot, until [`play_bot`](Self::play_bot) is
    /// called. The game is the same either way. In between, people may act out of turn.
    ///
    /// This is a choice of the front end, so a save doesn't keep it. Call it again after loading.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller, Game, Seat, Session};
    ///
    /// let seats = [Controller::Bot(Bot::Investor), Controller::Human];
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &seats, 1)?.with_paced_bots();
    /// while session.bot_due().is_some() {
    ///     let events = session.play_bot(); // show them, and wait a moment
    /// #   assert!(!events.is_empty() || session.bot_due().is_none());
    /// }
    /// assert_eq!(session.waiting_for(), Some(Seat(1)));
    /// # Ok::<(), monopoly_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn with_paced_bots(self) -> Self {
        Self { paces_bots: true, ..self }
    }

    /// The bot that must decide now, if one must.
    #[must_use]
    pub fn bot_due(&self) -> Option<Seat> {
        let (seat, _) = self.game.due()?;
        matches!(self.seats[seat.index()], Controller::Bot(_)).then_some(seat)
    }

    /// Lets the bot that is due decide once, and then [advances](Self::advance).
    pub fn play_bot(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.bot_due().is_some() {
            self.step(&mut events);
        }
        events.append(&mut self.advance());
        events
    }
}
