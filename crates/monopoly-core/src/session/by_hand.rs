//! Playing every seat from outside.

use alloc::vec::Vec;

use super::{history::Step, live::Session};
use crate::{
    bots::Bot,
    driver::next_outcome,
    game::{Action, Event, Refusal, Status},
};

/// For a program that takes every decision itself, and wants a game that it can save and review. The
/// session then only throws the dice. It plays no bot and follows no standing order.
impl Session {
    /// Answers the decision that is due, whoever holds that seat, and throws the dice up to the next one.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller::Human, Game, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?.ending_within(20), &[Human, Human], 42)?;
    /// session.throw_by_hand();
    /// while let Some(action) = session.ask(Bot::Investor) {
    ///     session.act_by_hand(action)?;
    /// }
    /// assert_eq!(session.review().turns.len(), 21);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the action is illegal. Then nothing changes.
    pub fn act_by_hand(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.game.check(action)?;
        let mut events = Vec::new();
        self.record(Step::Act(action), &mut events);
        Ok(self.throw_on(events))
    }

    /// Throws the dice and draws the cards that are due, as at the start of some games.
    pub fn throw_by_hand(&mut self) -> Vec<Event> {
        self.throw_on(Vec::new())
    }

    /// What a bot would answer to the decision that is due, if one is. The game's dice stay as they are.
    pub fn ask(&mut self, bot: Bot) -> Option<Action> {
        self.game.ask(bot, &mut self.dice).ok()
    }

    fn throw_on(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        while let Status::Chance(draw) = self.game.status() {
            let outcome = next_outcome(&mut self.dice, &self.game, draw);
            self.record(Step::Chance(outcome.expect("seeded dice never run out")), &mut events);
        }
        events
    }
}
