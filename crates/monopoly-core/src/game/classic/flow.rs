//! Playing from one source, for as long as one player decides.

use super::{phase::Phase, state::Classic};
use crate::{
    game::{Answers, Game, Status, answers::define_steps, state::State},
    seat::Seat,
    set::Set,
};

define_steps!(Classic);

/// Plays until the turn is over or someone else must decide, unless it is then one of `more_seats` who
/// does.
#[inline(always)]
pub fn play<A: Answers>(
    game: &mut Game,
    answers: &mut A,
    more_seats: Set<Seat>,
) -> Result<(), A::Error> {
    let (turns, decider) = (game.turns_played(), state(game).decider());
    // The usual steps are spelled out, in the order of a turn, because each then compiles to just
    // its part of the rules. They are all the mover's, and only the first two can begin a turn.
    macro_rules! step_if {
        ($($phase:pat),*) => {$(
            if let phase @ $phase = state(game).phase {
                step(game, phase, answers)?;
            }
        )*};
    }
    loop {
        match state(game).phase {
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
            Phase::Auction(_)
            | Phase::Trade(_)
            | Phase::Debt(..)
            | Phase::Mortgaged(_)
            | Phase::JailDice
            | Phase::RentDice { .. }
            | Phase::BuildingAuction(_)
            | Phase::Site { .. }
            | Phase::PayOrDraw(..)
            | Phase::OpeningThrow(_)
            | Phase::Deal => any_step(game, answers)?,
        }
        let next = state(game).decider();
        if !more_seats.contains(next)
            && (next != decider || state(game).table.turns_played != turns)
        {
            return Ok(());
        }
    }
}
