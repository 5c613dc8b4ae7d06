//! Playing on while someone is away.

use alloc::vec::Vec;

use super::{controller::Controller, history::Step, live::Session};
use crate::{
    bots::Bot,
    driver::{Dice, PlayError, Policy},
    game::{Event, Refusal},
    seat::Seat,
};

const TIMEOUTS: u8 = 3;

/// Stand-ins. None of them changes the dice to come.
impl Session {
    /// Says that a player's time is up. The library knows no time, so a front end calls this when its
    /// [clock](super::TableRule::Clock) has run out.
    ///
    /// It makes a careful move for them: the [default action](crate::Game::default_action), and in debt
    /// as many as pay it. After three in a row, the investor [stands in](Self::hand_over) for a person.
    ///
    /// # Errors
    ///
    /// If the session doesn't wait for that player.
    pub fn time_up(&mut self, player: Seat) -> Result<Vec<Event>, Refusal> {
        self.check_turn(player)?;
        let (seat, mut events) = (&mut self.seats[player.index()], Vec::new());
        seat.timeouts = seat.timeouts.saturating_add(1);
        let stand_in = seat.timeouts >= TIMEOUTS && seat.controller == Controller::Human;
        self.record(Step::Told(Event::TimedOut { player, stand_in }), &mut events);
        let plan = Some(self.game.plan_raising()).filter(|plan| !plan.is_empty());
        for action in plan.unwrap_or_else(|| Vec::from_iter(self.game.default_action())) {
            self.record(Step::Auto(player, action), &mut events);
        }
        if stand_in {
            self.record(Step::HandOver(player, Controller::Bot(Bot::Investor)), &mut events);
        }
        Ok(self.play_on(events))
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
        let mut events = Vec::new();
        self.carry_out(player, &[action], &mut events);
        Ok(self.play_on(events))
    }

    /// Hands a seat to a bot, or to a person. Then it [advances](Self::advance), and gives all that
    /// happened. The player keeps their name and token.
    ///
    /// A person whose seat a bot has is *away*, until they act again or it is handed back. Such a
    /// stand-in makes no trade and accepts none. It plays only while another person is there. Otherwise the session waits for the one who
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
        self.record(Step::HandOver(player, to), &mut Vec::new());
        Ok(self.play_on(Vec::new()))
    }
}
