//! How a simulation calls its bots.

use alloc::boxed::Box;

use super::counter::EventCounter;
use crate::{
    driver::{Dice, PlayError, Policy, PolicyRunner},
    game::{Game, Outcome},
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// For each seat, all those that its policy can play.
pub(super) type SeatsOfPolicy = [Set<Seat>; MAX_PLAYERS];

/// A policy whose type is hidden behind all that it plays in a row, rather than behind each
/// decision as in `dyn Policy`. The compiler then sees the bot and the rules together, and fuses
/// them.
pub(super) trait SimulatedPolicy {
    /// Plays on for a while, and only for these seats.
    fn play(
        &mut self,
        game: &mut Game,
        seats: Set<Seat>,
        dice: &mut Dice,
        counter: &mut EventCounter<'_>,
    ) -> Result<(), Box<PlayError>>;

    fn finish(&mut self, game: &Game, seat: Seat);

    fn own_revision(&self) -> Option<u32>;
}

impl<P: Policy> SimulatedPolicy for P {
    fn play(
        &mut self,
        game: &mut Game,
        seats: Set<Seat>,
        dice: &mut Dice,
        counter: &mut EventCounter<'_>,
    ) -> Result<(), Box<PlayError>> {
        Ok(PolicyRunner::new(self, dice, counter).play(game, seats)?)
    }

    fn finish(&mut self, game: &Game, seat: Seat) {
        self.game_over(game, seat);
    }

    fn own_revision(&self) -> Option<u32> {
        self.revision()
    }
}

/// Plays a game to its end, with a policy for each seat.
pub(super) fn play_out(
    game: &mut Game,
    policies: &mut [Box<dyn SimulatedPolicy + '_>],
    seats_of_policy: &SeatsOfPolicy,
    dice: &mut Dice,
    counter: &mut EventCounter<'_>,
) -> Result<Outcome, PlayError> {
    loop {
        if let Some(outcome) = game.outcome() {
            policies
                .iter_mut()
                .zip(game.players())
                .for_each(|(policy, player)| policy.finish(game, player.seat()));
            return Ok(outcome);
        }
        let seat = game.decider().slot();
        policies[seat].play(game, seats_of_policy[seat], dice, counter).map_err(|error| *error)?;
    }
}
