use super::{
    course::{candidates::sensible_actions, investor},
    search::Search,
};
use crate::{
    driver::{Context, Policy},
    game::Action,
};

/// The turns that it may play out for one decision.
const BUDGET: u64 = 400_000;
/// The playouts between two looks at which choices are still worth trying.
const BATCH: u64 = 32;
/// A choice this many standard errors behind is dropped.
const DROP: f64 = 1.5;
/// A choice must be this many ahead to replace the investor's.
const SWITCH: f64 = 1.0;

/// The strongest and slowest bot: it checks [`Investor`](super::Investor)'s choice against the
/// others by playing them out.
///
/// It sees only the position, and imagines dice of its own. Its budget is counted in turns played,
/// not in time, so a seed repeats. Its play may improve between releases.
///
/// On a classic board it plays as the investor does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expert;

impl Policy for Expert {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let (game, decision) = (cx.game(), cx.decision());
        if game.classic().is_some() {
            return super::Investor.decide(cx);
        }
        let usual = investor::choose(game, decision);
        let mut actions = sensible_actions(game, decision);
        if actions.len() == 1 {
            return usual;
        }
        actions.sort_by_key(|&action| action != usual);

        let mut search = Search::new(game, &actions, cx.rng().next_u64());
        while search.trials.len() > 1 && search.turns < BUDGET {
            search.play_round();
            if search.playouts.is_multiple_of(BATCH) {
                drop_the_hopeless(&mut search);
            }
        }
        let [first, others @ ..] = &search.trials[..] else { return usual };
        let better = others.iter().filter(|trial| trial.lead_over(first) > SWITCH);
        better.max_by_key(|trial| trial.wins()).unwrap_or(first).action
    }
}

fn drop_the_hopeless(search: &mut Search) {
    let trials = &search.trials;
    let Some(leader) = trials.iter().max_by_key(|trial| trial.wins()) else { return };
    // The investor's choice, which is first while it lasts, gets the benefit of the doubt.
    let margin = |index| if index == 0 { 2.0 * DROP } else { DROP };
    let keep =
        trials.iter().enumerate().map(|(index, trial)| leader.lead_over(trial) < margin(index));
    let mut keep = keep.collect::<alloc::vec::Vec<_>>().into_iter();
    search.trials.retain(|_| keep.next() == Some(true));
}
