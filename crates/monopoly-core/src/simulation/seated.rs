//! How a simulation calls its bots.

use alloc::boxed::Box;

use super::tally::Tally;
use crate::{
    driver::{Dice, PlayError, Policy, Stepper},
    game::{Game, Outcome},
};

/// A policy whose type is hidden behind a whole turn, rather than behind each decision as in
/// `dyn Policy`. The compiler then sees the bot and the rules together, and fuses them.
pub(super) trait Seated {
    fn play_turn(
        &mut self,
        game: &mut Game,
        dice: &mut Dice,
        tally: &mut Tally,
    ) -> Result<(), Box<PlayError>>;
}

impl<P: Policy> Seated for P {
    fn play_turn(
        &mut self,
        game: &mut Game,
        dice: &mut Dice,
        tally: &mut Tally,
    ) -> Result<(), Box<PlayError>> {
        Ok(Stepper::new(dice, tally).play_turn(game, self)?)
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
        bots[game.current().index()].play_turn(game, dice, tally).map_err(|error| *error)?;
    }
}
