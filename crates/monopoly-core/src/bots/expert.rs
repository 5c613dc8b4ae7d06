use alloc::vec::Vec;
use core::fmt::Debug;

use super::{
    bot::Bot,
    planning::Planner,
    search::{Search, Trial, sensible_actions},
};
use crate::{
    driver::{Context, Policy},
    game::Action,
};

/// The turns that it may play out for one decision of the course game.
const COURSE_BUDGET: u64 = 400_000;
/// In the classic game, more playouts take longer and hardly win more.
const CLASSIC_BUDGET: u64 = 6_000;
/// The playouts between two looks at which choices are still worth trying.
const BATCH: u64 = 32;
/// A choice this many standard errors behind is dropped.
const LAG_TO_DROP: f64 = 1.5;
/// A choice must be this many ahead to replace the investor's.
const LEAD_TO_SWITCH: f64 = 1.0;

/// The strongest and slowest bot.
///
/// In the classic game, on any board, it plans its building, bidding and trading by the
/// [network](crate::Chances::by_network), and settles close choices by short playouts. In the course game
/// it checks [`Investor`](super::Investor)'s choice against the others by playing them out to the end.
///
/// It sees only the position, and imagines dice of its own. Its budget is counted in work,
/// not in time, so a seed repeats. Its play may improve between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expert;

impl Expert {
    /// An expert that plays out about this many turns for a decision, where a turn that takes much
    /// more work than usual counts as several. Its own budget is 400,000 in the course game
    /// and 6,000 in the classic one. With 0 it plays that by the network alone,
    /// which is several times faster.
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
    fn revision(&self) -> Option<u32> {
        Some(3)
    }

    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let budget = if cx.game().classic().is_some() { CLASSIC_BUDGET } else { COURSE_BUDGET };
        Budgeted(budget).decide(cx)
    }
}

#[derive(Clone, Copy, Debug)]
struct Budgeted(u64);

impl Policy for Budgeted {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let (game, decision) = (cx.game(), cx.decision());
        if let Some(planner) = Planner::of(game) {
            return planner.choose(self.0);
        }
        let actions = sensible_actions(game, decision);
        let usual = actions[0];
        if actions.len() == 1 {
            return usual;
        }

        let mut search =
            Search::new(game, &actions, [Bot::Investor; _], cx.rng().next_u64(), self.0);
        while search.trials.len() > 1 && search.has_budget_left() {
            search.play_round();
            if search.playouts.is_multiple_of(BATCH) {
                drop_the_hopeless(&mut search, usual);
            }
        }
        best_action(&search.trials, usual)
    }
}

/// The investor's choice, unless it has been dropped or another is clearly ahead of it.
fn best_action(trials: &[Trial], usual: Action) -> Action {
    let kept = trials.iter().find(|trial| trial.action == usual);
    let better = trials
        .iter()
        .filter(|trial| kept.is_none_or(|kept| trial.lead_over(kept) > LEAD_TO_SWITCH));
    better.max_by_key(|trial| trial.wins()).map_or(usual, |trial| trial.action)
}

fn drop_the_hopeless(search: &mut Search, usual: Action) {
    let trials = &search.trials;
    let Some(leader) = trials.iter().max_by_key(|trial| trial.wins()) else { return };
    // The investor's choice, and only that, gets the benefit of the doubt.
    let margin =
        |trial: &Trial| if trial.action == usual { 2.0 * LAG_TO_DROP } else { LAG_TO_DROP };
    let keep = trials.iter().map(|trial| leader.lead_over(trial) < margin(trial));
    let mut keep = keep.collect::<Vec<_>>().into_iter();
    // Where the game is as good as decided, no choice wins a playout that another loses.
    if search.playouts >= 2 * BATCH && trials.iter().all(|trial| trial.wins_alike(leader)) {
        return search.trials.truncate(1);
    }
    search.trials.retain(|_| keep.next() == Some(true));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::Board, game::Game};

    const USUAL: Action = Action::Pass;

    /// Each action has won its first so many playouts, so a lead of `n` is √n standard errors.
    fn search(wins: &[(Action, u32)]) -> Search {
        let game = Game::new(&Board::classic(), 2).unwrap();
        let mut search = Search::new(&game, &[], [Bot::Investor; _], 0, 1);
        let trial =
            |&(action, wins): &(_, u32)| Trial::with_wins(action, game.clone(), (1 << wins) - 1);
        search.trials = wins.iter().map(trial).collect();
        search
    }

    #[test]
    fn only_the_investors_choice_may_lag_by_two_standard_errors_and_stay() {
        for (first, trials_left) in [(USUAL, 2), (Action::Bid(1), 1)] {
            let mut search = search(&[(first, 10), (Action::Bid(2), 14)]);
            drop_the_hopeless(&mut search, USUAL);
            assert_eq!(search.trials.len(), trials_left);
        }
    }

    #[test]
    fn only_the_investors_choice_is_played_although_it_is_a_little_behind() {
        for (first, best) in [(USUAL, USUAL), (Action::Bid(1), Action::Bid(2))] {
            assert_eq!(
                best_action(&search(&[(first, 10), (Action::Bid(2), 11)]).trials, USUAL),
                best
            );
        }
    }
}
