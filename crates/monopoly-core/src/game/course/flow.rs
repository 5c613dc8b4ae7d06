//! Playing a whole turn from one source.

use super::{phase::Phase, state::Course};
use crate::{
    game::{Game, Source, Status, state::Play},
    seat::Seat,
    set::Set,
};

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

#[inline(never)]
fn finish_turn<S: Source>(game: &mut Game, source: &mut S) -> Result<(), S::Error> {
    while !matches!(room(game).phase, Phase::NewTurn | Phase::Over(_)) {
        let phase = room(game).phase;
        step(game, phase, source)?;
    }
    Ok(())
}

/// Gives the game, which is in `phase`, the one thing that it waits for.
#[inline(always)]
fn step<S: Source>(game: &mut Game, phase: Phase, source: &mut S) -> Result<(), S::Error> {
    match room(game).status_in(phase) {
        Status::Decision(seat, decision) => {
            let phase = room(game).open_turn(phase, source);
            let action = source.decide(game, seat, decision)?;
            room(game).act_in(phase, action, source).map_err(|why| S::illegal(seat, action, why))
        }
        Status::Chance(draw) => {
            let outcome = source.draw(game, draw)?;
            Ok(room(game).resolve_in(phase, outcome, source)?)
        }
        Status::Over(_) => Ok(()),
    }
}

#[inline(always)]
fn room(game: &mut Game) -> &mut Course {
    let Play::Course(room) = &mut game.play else { unreachable!("the caller has looked") };
    room
}
