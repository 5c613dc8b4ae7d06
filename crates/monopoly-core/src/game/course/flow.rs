//! Playing a whole turn from one source.

use super::{phase::Phase, state::Course};
use crate::{
    game::{Game, Source, Status, source::define_steps, state::Play},
    seat::Seat,
    set::Set,
};

define_steps!(Course);

/// Plays a turn, and then those of `also`.
#[inline(always)]
pub fn play<S: Source>(game: &mut Game, source: &mut S, also: Set<Seat>) -> Result<(), S::Error> {
    loop {
        play_turn(game, source)?;
        if !also.contains(room(game).decider()) || room(game).outcome().is_some() {
            return Ok(());
        }
    }
}

/// Plays until the next turn is about to begin, or the game is over.
#[inline(always)]
fn play_turn<S: Source>(game: &mut Game, source: &mut S) -> Result<(), S::Error> {
    let turns = game.turns_played();
    // `finish_turn` could do it all. The usual steps come first, in the order of a turn and with
    // their phases spelled out, because each then compiles to just its part of the rules. At most
    // three to a line, since more would become a jump table, which is slower here.
    macro_rules! step_if {
        ($($phase:pat),*) => {
            match room(game).phase {
                $(phase @ $phase => step(game, phase, source)?,)*
                _ => {}
            }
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
    finish_turn(game, source)
}

#[inline]
fn finish_turn<S: Source>(game: &mut Game, source: &mut S) -> Result<(), S::Error> {
    while !matches!(room(game).phase, Phase::NewTurn | Phase::Over(_)) {
        any_step(game, source)?;
    }
    Ok(())
}
