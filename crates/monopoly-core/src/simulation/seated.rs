//! How a simulation calls its bots.

use alloc::boxed::Box;

use super::counter::Counter;
use crate::{
    driver::{Dice, PlayError, Policy, Stepper},
    game::{Game, Outcome},
    seat::MAX_PLAYERS,
};

/// For each seat, the index of the policy that plays it.
pub(super) type Cast = [u8; MAX_PLAYERS];

/// A policy whose type is hidden behind all that it plays in a row, rather than behind each
/// decision as in `dyn Policy`. The compiler then sees the bot and the rules together, and fuses
/// them.
pub(super) trait Seated: Policy {
    /// Plays until the game is over, or another policy must decide.
    fn play(
        &mut self,
        game: &mut Game,
        cast: Cast,
        dice: &mut Dice,
        counter: &mut Counter<'_>,
    ) -> Result<(), Box<PlayError>>;
}

impl<P: Policy> Seated for P {
    fn play(
        &mut self,
        game: &mut Game,
        cast: Cast,
        dice: &mut Dice,
        counter: &mut Counter<'_>,
    ) -> Result<(), Box<PlayError>> {
        let me = cast[game.decider().slot()];
        loop {
            Stepper::new(self, dice, counter).play(game)?;
            if game.outcome().is_some() || cast[game.decider().slot()] != me {
                return Ok(());
            }
        }
    }
}

/// Plays a game to its end.
pub(super) fn play_out(
    game: &mut Game,
    policies: &mut [Box<dyn Seated + '_>],
    cast: Cast,
    dice: &mut Dice,
    counter: &mut Counter<'_>,
) -> Result<Outcome, PlayError> {
    loop {
        if let Some(outcome) = game.outcome() {
            policies
                .iter_mut()
                .zip(game.players())
                .for_each(|(policy, player)| policy.game_over(game, player.seat()));
            return Ok(outcome);
        }
        let policy = &mut policies[usize::from(cast[game.decider().slot()])];
        policy.play(game, cast, dice, counter).map_err(|error| *error)?;
    }
}
