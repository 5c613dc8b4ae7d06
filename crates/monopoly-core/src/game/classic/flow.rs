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
    let everyone = more_seats.union(state(game).table.holdings.seats());
    // The usual steps are spelled out, in the order of a turn, because each then compiles to just
    // its part of the rules. They are all the mover's, and only the first two can begin a turn.
    // Each phase is written anew, since a copy would bring along the bytes of the largest.
    macro_rules! step_if {
        ($($phase:ident $(($part:ident))?),*) => {$(
            if let Phase::$phase $(($part))? = state(game).phase {
                step(game, Phase::$phase $(($part))?, answers)?;
            }
        )*};
    }
    loop {
        if state(game).phase.is_usual() {
            step_if!(Jail, Roll, MoveDice, Card(pile), Offer, End);
        } else if let Phase::Over(_) = state(game).phase {
            return Ok(());
        } else {
            rare_step(game, answers)?;
        }
        if more_seats == everyone {
            continue;
        }
        let next = state(game).decider();
        if !more_seats.contains(next)
            && (next != decider || state(game).table.turns_played != turns)
        {
            return Ok(());
        }
    }
}

/// One step in any other phase. Bids and debts are most of those.
#[inline(never)]
fn rare_step<A: Answers>(game: &mut Game, answers: &mut A) -> Result<(), A::Error> {
    if let Phase::Auction(auction) = state(game).phase {
        step(game, Phase::Auction(auction), answers)
    } else if let Phase::Debt(debtor, debt) = state(game).phase {
        step(game, Phase::Debt(debtor, debt), answers)
    } else {
        any_step(game, answers)
    }
}
