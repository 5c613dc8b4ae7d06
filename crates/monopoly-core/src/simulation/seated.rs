//! How a simulation calls its bots.

use alloc::boxed::Box;

use super::tally::Tally;
use crate::{
    driver::{Dice, PlayError, Policy, Stepper},
    game::{Game, Outcome},
};

/// A policy whose type is hidden behind all that it plays in a row, rather than behind each decision as in
/// `dyn Policy`. The compiler then sees the bot and the rules together, and fuses them.
pub(super) trait Seated {
    fn play(
        &mut self,
        game: &mut Game,
        dice: &mut Dice,
        tally: &mut Tally,
    ) -> Result<(), Box<PlayError>>;
}

impl<P: Policy> Seated for P {
    fn play(
        &mut self,
        game: &mut Game,
        dice: &mut Dice,
        tally: &mut Tally,
    ) -> Result<(), Box<PlayError>> {
        Ok(game.play_from(&mut Stepper::new(self, dice, tally))?)
    }
}

/// Plays a game to its end, with a bot for every seat.
pub(super) fn play_out(
    game: &mut Game,
    bots: &mut [Box<dyn Seated + '_>],
    dice: &mut Dice,
    tally: &mut Tally,
) -> Result<Outcome, PlayError> {
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome);
        }
        bots[game.decider().index()].play(game, dice, tally).map_err(|error| *error)?;
    }
}
