//! Stepping a game with no driver.

use super::{
    chance::{Chance, next_outcome},
    error::PlayError,
    policy::Policy,
    step::PolicyRunner,
};
use crate::game::{Action, Answers, Game, Observer, Status};

/// Stepping by hand. With the same [`Dice`](crate::Dice), a loop of these two calls and
/// [`act`](Self::act) plays the same game as a [`Driver`](crate::Driver).
impl Game {
    /// Asks a policy for its answer to the decision that is due. The game doesn't change, and the
    /// answer isn't checked until you [`act`](Self::act) on it.
    ///
    /// If the policy rolls a die to decide, that comes from `chance` and isn't told as an event.
    ///
    /// ```
    /// use monopoly_core::{Board, Dice, Game, bots::Investor};
    ///
    /// let (mut game, mut dice) = (Game::new(&Board::classic(), 2)?.bounded(), Dice::seeded(42));
    /// while game.outcome().is_none() {
    ///     let action = game.ask(Investor, &mut dice)?;
    ///     game.act(action, &mut ())?;
    ///     game.resolve_from(&mut dice, &mut ())?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no decision is due, or the policy fails or resigns.
    #[inline]
    pub fn ask(
        &self,
        mut policy: impl Policy,
        chance: &mut impl Chance,
    ) -> Result<Action, PlayError> {
        let Some((seat, decision)) = self.due() else {
            return Err(self.why_no_decision().into());
        };
        PolicyRunner::new(&mut policy, chance, &mut ()).decide(self, seat, decision)
    }

    /// Takes dice and cards from `chance` until a decision is due or the game is over. If that is
    /// so already, it does nothing.
    ///
    /// # Errors
    ///
    /// If the source of chance has nothing to give, or gives what can't come.
    #[inline]
    pub fn resolve_from(
        &mut self,
        chance: &mut impl Chance,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), PlayError> {
        while let Status::Chance(draw) = self.status() {
            self.resolve(next_outcome(chance, self, draw)?, observer)?;
        }
        Ok(())
    }
}
