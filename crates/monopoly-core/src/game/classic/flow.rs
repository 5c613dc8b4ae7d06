//! Playing from one source, for as long as one player decides.

use super::{phase::Phase, state::Classic};
use crate::{
    game::{Game, Source, Status, state::Play},
    seat::Seat,
    set::Set,
};

/// Plays until the turn is over or someone else must decide, unless it is then one of `also` who does.
#[inline(always)]
pub fn play<S: Source>(game: &mut Game, source: &mut S, also: Set<Seat>) -> Result<(), S::Error> {
    let (turns, decider) = (game.turns_played(), room(game).decider());
    // The usual steps are spelled out, in the order of a turn, because each then compiles to just its
    // part of the rules. They are all the mover's, and only the first two can begin a turn.
    macro_rules! step_if {
        ($($phase:pat),*) => {$(
            if let phase @ $phase = room(game).phase {
                step(game, phase, source)?;
            }
        )*};
    }
    loop {
        match room(game).phase {
            Phase::Roll
            | Phase::Jail
            | Phase::MoveDice
            | Phase::Card(_)
            | Phase::Offer
            | Phase::End => {
                step_if!(
                    Phase::Jail,
                    Phase::Roll,
                    Phase::MoveDice,
                    Phase::Card(_),
                    Phase::Offer,
                    Phase::End
                );
            }
            Phase::Over(_) => return Ok(()),
            _ => any_step(game, source)?,
        }
        let next = room(game).decider();
        if !also.contains(next) && (next != decider || room(game).table.turns_played != turns) {
            return Ok(());
        }
    }
}

#[inline(never)]
fn any_step<S: Source>(game: &mut Game, source: &mut S) -> Result<(), S::Error> {
    let phase = room(game).phase;
    step(game, phase, source)
}

/// Gives the game, which is in `phase`, the one thing that it waits for.
#[inline(always)]
fn step<S: Source>(game: &mut Game, phase: Phase, source: &mut S) -> Result<(), S::Error> {
    match room(game).status_in(phase) {
        Status::Decision(seat, decision) => {
            room(game).open_turn(phase, source);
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
fn room(game: &mut Game) -> &mut Classic {
    let Play::Classic(room) = &mut game.play else { unreachable!("the caller has looked") };
    room
}
