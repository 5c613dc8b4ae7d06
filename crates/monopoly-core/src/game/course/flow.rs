//! Playing a whole turn from one source.

use super::{phase::Phase, state::Course};
use crate::{
    game::{Answers, Game, Status, answers::define_steps, state::State},
    seat::Seat,
    set::Set,
};

define_steps!(Course);

/// Plays a turn, and then those of `more_seats`.
#[inline(always)]
pub fn play<A: Answers>(
    game: &mut Game,
    answers: &mut A,
    more_seats: Set<Seat>,
) -> Result<(), A::Error> {
    loop {
        play_turn(game, answers)?;
        if !more_seats.contains(state(game).decider()) || state(game).outcome().is_some() {
            return Ok(());
        }
    }
}

/// Plays until the next turn is about to begin, or the game is over.
#[inline(always)]
fn play_turn<A: Answers>(game: &mut Game, answers: &mut A) -> Result<(), A::Error> {
    let turns = game.turns_played();
    // `finish_turn` could do it all. The usual steps come first, in the order of a turn and with
    // their phases spelled out, because each then compiles to just its part of the rules. At most
    // three to a line, since more would become a jump table, which is slower here.
    macro_rules! step_if {
        ($($phase:pat),*) => {
            $(if let phase @ $phase = state(game).phase {
                step(game, phase, answers)?;
            } else)* {}
            if game.turns_played() != turns {
                return Ok(());
            }
        };
    }
    step_if!(Phase::NewTurn);
    step_if!(Phase::MoveDie);
    step_if!(Phase::Card, Phase::Offer, Phase::OwnProperty);
    step_if!(Phase::JustBought, Phase::FreeHouse, Phase::TravelDie { .. });
    step_if!(Phase::Debt(_));
    finish_turn(game, answers)
}

#[inline]
fn finish_turn<A: Answers>(game: &mut Game, answers: &mut A) -> Result<(), A::Error> {
    while !matches!(state(game).phase, Phase::NewTurn | Phase::Over(_)) {
        any_step(game, answers)?;
    }
    Ok(())
}
