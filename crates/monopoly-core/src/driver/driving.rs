use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use dice_core::Seed;

use super::{chance::Chance, dice::Dice, error::PlayError, policy::Policy, step::PolicyRunner};
use crate::{
    game::{Game, Observer, Outcome},
    set::Set,
};

/// Plays games with a policy in each seat and a source of chance.
#[must_use]
pub struct Driver<'a, C = Dice> {
    chance: C,
    policies: Vec<Box<dyn Policy + 'a>>,
}

impl Driver<'_> {
    /// A driver on [`Dice::seeded`], with no one seated yet.
    pub fn seeded(seed: impl Into<Seed>) -> Self {
        Self::new(Dice::seeded(seed))
    }
}

impl<'a, C: Chance> Driver<'a, C> {
    /// A driver on any source of chance, with no one seated yet.
    pub fn new(chance: C) -> Self {
        Self { chance, policies: Vec::new() }
    }

    /// Fills the next seat. Pass `&mut bot` to look at the bot afterwards.
    pub fn seat(mut self, policy: impl Policy + 'a) -> Self {
        self.policies.push(Box::new(policy));
        self
    }

    /// Plays the game to its end.
    ///
    /// A game with no turn limit is first given that of [`Game::bounded`], since bots might never
    /// finish it. To play on without one, use [`play_turn`](Self::play_turn).
    ///
    /// # Errors
    ///
    /// If there isn't one policy for each player, a policy chooses an illegal action, or the
    /// source of chance fails.
    pub fn play(
        &mut self,
        game: &mut Game,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Outcome, PlayError> {
        *game = game.bounded();
        loop {
            if let Some(outcome) = self.play_turn(game, observer)? {
                return Ok(outcome);
            }
        }
    }

    /// Plays to the end of the current turn, and through any lost turns after it. Gives the
    /// outcome once the game is over.
    ///
    /// # Errors
    ///
    /// As [`play`](Self::play).
    pub fn play_turn(
        &mut self,
        game: &mut Game,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Option<Outcome>, PlayError> {
        let (players, policies) = (game.players().len(), self.policies.len());
        if players != policies {
            return Err(PlayError::Seats { players, policies });
        }
        let turns = game.turns_played();
        while game.turns_played() == turns && game.outcome().is_none() {
            let policy = &mut self.policies[game.decider().index()];
            PolicyRunner::new(policy, &mut self.chance, observer).play(game, Set::EMPTY)?;
            if game.outcome().is_some() {
                self.policies
                    .iter_mut()
                    .zip(game.players())
                    .for_each(|(policy, player)| policy.game_over(game, player.seat()));
            }
        }
        Ok(game.outcome())
    }
}

impl<C: fmt::Debug> fmt::Debug for Driver<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Driver")
            .field("chance", &self.chance)
            .field("seats", &self.policies.len())
            .finish()
    }
}
