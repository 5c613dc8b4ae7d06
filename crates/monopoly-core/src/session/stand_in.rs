//! Playing on while someone is away.

use alloc::vec::Vec;

use super::{controller::Controller, history::Step, live::Session};
use crate::{
    driver::{Dice, PlayError, Policy},
    game::{Action, Event, Refusal},
    seat::Seat,
};

/// Stand-ins. None of them changes the dice to come.
impl Session {
    /// [Acts](Self::act) for a player with the [default action](crate::Game::default_action).
    ///
    /// # Errors
    ///
    /// If it isn't that player's decision.
    pub fn act_default(&mut self, player: Seat) -> Result<Vec<Event>, Refusal> {
        self.check_turn(player)?;
        self.act(player, self.game.default_action().unwrap_or(Action::Roll))
    }

    /// [Acts](Self::act) for a player with one answer of a policy. Any die that it rolls to decide
    /// is its own, and isn't told.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Seat, Session, bots::Investor};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// assert!(!session.act_with(Seat(0), Investor)?.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it isn't that player's decision, or the policy fails or chooses an illegal action. Then
    /// nothing changes.
    pub fn act_with(&mut self, player: Seat, policy: impl Policy) -> Result<Vec<Event>, PlayError> {
        self.check_turn(player)?;
        let mut dice = Dice::imagined(self.seed.with_game(self.history.len() as u64));
        let action = match self.game.ask(policy, &mut dice) {
            Err(PlayError::Resigned { .. }) => return Ok(self.resign(player)?),
            answer => answer?,
        };
        self.act(player, action).map_err(|refusal| PlayError::IllegalAction {
            seat: player,
            action,
            refusal,
        })
    }

    /// Hands a seat to a bot, or back to its human. Then it [advances](Self::advance), and gives
    /// all that happened. The player keeps their name and token.
    ///
    /// If no person is left after that, the bots play on alone. To have them wait, use
    /// [`hand_over_or_wait`](Self::hand_over_or_wait).
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller::{self, Human}, Game, Seat, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.hand_over(Seat(0), Controller::Bot(Bot::Investor))?;
    /// assert_eq!(session.waiting_for(), Some(Seat(1)));
    /// session.hand_over(Seat(0), Human)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the seat is empty.
    pub fn hand_over(&mut self, player: Seat, to: Controller) -> Result<Vec<Event>, Refusal> {
        self.set_controller(player, to)?;
        Ok(self.advance())
    }

    /// As [`hand_over`](Self::hand_over), but if that leaves no person at the table, the game waits
    /// where it is. Use it for someone who is away, so that the bots don't finish the game without
    /// them. Play goes on when a seat is handed back, or if you call [`advance`](Self::advance).
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller::{self, Human}, Game, Seat, Session};
    ///
    /// let bot = Controller::Bot(Bot::Investor);
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, bot], 42)?;
    /// assert!(session.hand_over_or_wait(Seat(0), bot)?.is_empty());
    /// session.hand_over(Seat(0), Human)?;
    /// assert_eq!((session.waiting_for(), session.game().turns_played()), (Some(Seat(0)), 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the seat is empty.
    pub fn hand_over_or_wait(
        &mut self,
        player: Seat,
        to: Controller,
    ) -> Result<Vec<Event>, Refusal> {
        self.set_controller(player, to)?;
        Ok(if self.has_humans_left() { self.advance() } else { Vec::new() })
    }

    fn set_controller(&mut self, player: Seat, to: Controller) -> Result<(), Refusal> {
        *self.seats.get_mut(player.index()).ok_or(Refusal::NotPlaying { player })? = to;
        self.history.push(Step::HandOver(player, to));
        Ok(())
    }
}
