//! Playing from one source, for as long as one player decides.

use super::{phase::Phase, state::Classic};
use crate::{
    game::{Game, Source, Status, source::define_steps, state::Play},
    seat::Seat,
    set::Set,
};

define_steps!(Classic);

/// Plays until the turn is over or someone else must decide, unless it is then one of `also` who
/// does.
#[inline(always)]
pub fn play<S: Source>(game: &mut Game, source: &mut S, also: Set<Seat>) -> Result<(), S::Error> {
    let (turns, decider) = (game.turns_played(), room(game).decider());
    // The usual steps are spelled out, in the order of a turn, because each then compiles to just
    // its part of the rules. They are all the mover's, and only the first two can begin a turn.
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
