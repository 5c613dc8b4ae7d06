use alloc::vec::Vec;
use core::fmt::Debug;

use super::{
    bot::Bot,
    classic::candidates,
    search::{Search, sensible_actions},
};
use crate::{
    driver::{Context, Policy},
    game::Action,
};

/// The turns that it may play out for one decision of the course game.
const COURSE_BUDGET: u64 = 400_000;
/// A classic turn is slower to play, and can bring a dozen decisions.
const CLASSIC_BUDGET: u64 = 20_000;
/// The playouts between two looks at which choices are still worth trying.
const BATCH: u64 = 32;
/// A choice this many standard errors behind is dropped.
const LAG_TO_DROP: f64 = 1.5;
/// A choice must be this many ahead to replace the investor's.
const LEAD_TO_SWITCH: f64 = 1.0;

/// The strongest and slowest bot: it checks [`Investor`](super::Investor)'s choice against the
/// others by playing them out.
///
/// It sees only the position, and imagines dice of its own. Its budget is counted in turns played,
/// not in time, so a seed repeats. Its play may improve between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expert;

impl Expert {
    /// An expert that plays out about this many turns for a decision. Its own budget is 400,000 in
    /// the course game, and 20,000 in the classic one.
    ///
    /// ```
    /// use monopoly_core::{Board, Driver, Game, bots::{Computer, Expert}};
    ///
    /// let mut driver = Driver::seeded(1).seat(Expert::with_budget(2_000)).seat(Computer);
    /// driver.play(&mut Game::new(&Board::classic(), 2)?.bounded(), &mut ())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_budget(turns: u64) -> impl Policy + Copy + Debug + Send + Sync {
        Budgeted(turns)
    }
}

impl Policy for Expert {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        Budgeted(if cx.game().classic().is_some() { CLASSIC_BUDGET } else { COURSE_BUDGET })
            .decide(cx)
    }
}

#[derive(Clone, Copy, Debug)]
struct Budgeted(u64);

impl Policy for Budgeted {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let (game, decision) = (cx.game(), cx.decision());
        let mut actions = sensible_actions(game, decision);
        let usual = actions[0];
        if let Some(classic) = game.classic() {
            candidates::keep_worth_searching(classic, decision, &mut actions);
        }
        if actions.len() == 1 {
            return usual;
        }

        let mut search = Search::new(game, &actions, [Bot::Investor; _], cx.rng().next_u64());
        while search.trials.len() > 1 && search.turns < self.0 {
            search.play_round();
            if search.playouts.is_multiple_of(BATCH) {
                drop_the_hopeless(&mut search);
            }
        }
        let [first, others @ ..] = &search.trials[..] else { return usual };
        let better = others.iter().filter(|trial| trial.lead_over(first) > LEAD_TO_SWITCH);
        better.max_by_key(|trial| trial.wins()).unwrap_or(first).action
    }
}

fn drop_the_hopeless(search: &mut Search) {
    let trials = &search.trials;
    let Some(leader) = trials.iter().max_by_key(|trial| trial.wins()) else { return };
    // The investor's choice, which is first while it lasts, gets the benefit of the doubt.
    let margin = |index| if index == 0 { 2.0 * LAG_TO_DROP } else { LAG_TO_DROP };
    let keep =
        trials.iter().enumerate().map(|(index, trial)| leader.lead_over(trial) < margin(index));
    let mut keep = keep.collect::<Vec<_>>().into_iter();
    // Where the game is as good as decided, no choice wins a playout that another loses.
    if search.playouts >= 2 * BATCH && trials.iter().all(|trial| trial.wins_alike(leader)) {
        return search.trials.truncate(1);
    }
    search.trials.retain(|_| keep.next() == Some(true));
}
