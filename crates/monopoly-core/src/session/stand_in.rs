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
        Ok(self.carry_out(player, &[self.game.default_action().unwrap_or(Action::Roll)]))
    }

    /// [Acts](Self::act) for a player with one answer of a policy. Any die that it rolls to decide
    /// is its own, and isn't told.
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
        let illegal = |refusal| PlayError::IllegalAction { seat: player, action, refusal };
        self.game.check(action).map_err(illegal)?;
        Ok(self.carry_out(player, &[action]))
    }

    /// Hands a seat to a bot, or to a person. Then it [advances](Self::advance), and gives all that
    /// happened. The player keeps their name and token.
    ///
    /// A person whose seat a bot has is *away*, until they act again or it is handed back. Such a
    /// stand-in plays only while another person is there. Otherwise the session waits for the one who
    /// is away, so that the bots don't finish the game without them.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller::{self, Human}, Game, Seat, Session, Waiting};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.hand_over(Seat(0), Controller::Bot(Bot::Investor))?;
    /// assert!(matches!(session.waiting_for(), Waiting::Person(Seat(1), _)));
    /// session.hand_over(Seat(0), Human)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the seat is empty.
    pub fn hand_over(&mut self, player: Seat, to: Controller) -> Result<Vec<Event>, Refusal> {
        self.seats.get(player.index()).ok_or(Refusal::NotPlaying { player })?;
        self.record(Step::HandOver(player, to), &mut ());
        Ok(self.play_on(Vec::new()))
    }
}
