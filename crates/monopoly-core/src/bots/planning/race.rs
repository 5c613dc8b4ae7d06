//! Settling close plans by short playouts on the same dice.

use alloc::vec::Vec;

use super::{
    Candidate, Planner, openness,
    playouts::{BATCH, Batch},
    tuning::{
        COURSE_REACH, COURSE_ROUNDS, LAG_TO_DROP, PRIOR_WEIGHT, ROUNDS, RUNNERS, RUNNERS_ALIKE,
        TRIFLE, WITHIN_REACH,
    },
};

/// A judgement by the network takes about as long as this many turns.
const JUDGEMENT: u64 = 10;

/// A plan in the race, with the player's chance after each playout.
pub struct Runner {
    pub plan: Candidate,
    results: Vec<f32>,
}

impl Runner {
    pub const fn new(plan: Candidate) -> Self {
        Self { plan, results: Vec::new() }
    }

    /// The mean of the playouts, among which the network's own figure counts as several.
    pub fn chance(&self) -> f32 {
        (PRIOR_WEIGHT * self.plan.chance + self.results.iter().sum::<f32>())
            / (PRIOR_WEIGHT + self.results.len() as f32)
    }

    pub fn score(&self) -> f32 {
        self.chance() - self.plan.handicap
    }

    /// The standard error of the gap between the two.
    pub fn error_against(&self, other: &Self) -> f32 {
        let gaps = self.results.iter().zip(&other.results).map(|(mine, theirs)| mine - theirs);
        let count = gaps.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        libm::sqrtf(gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>()) / count
    }
}

impl Planner<'_> {
    /// The best of one or more plans, after playouts of about this many turns.
    pub(super) fn race(&self, mut plans: Vec<Candidate>, mut budget: u64) -> Candidate {
        plans.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let (rounds, reach) = if self.game.classic().is_some() {
            (ROUNDS, WITHIN_REACH)
        } else {
            (COURSE_ROUNDS, COURSE_REACH)
        };
        let within_reach = plans[0].score() - reach * openness(plans[0].chance);
        let mut runners: Vec<Runner> = Vec::new();
        for plan in plans.into_iter().filter(|plan| plan.score() >= within_reach) {
            let alike = runners.iter().filter(|it| it.plan.action == plan.action).count();
            if alike < RUNNERS_ALIKE && runners.len() < RUNNERS {
                runners.push(Runner::new(plan));
            }
        }
        while budget != 0 && runners.iter().any(|it| it.plan.action != runners[0].plan.action) {
            budget = budget.saturating_sub(self.run_batch(&mut runners, rounds));
            runners.sort_by(|a, b| b.score().total_cmp(&a.score()));
            let leader = runners.remove(0);
            // A gap that can't amount to much isn't worth settling either.
            let trifle = TRIFLE * openness(leader.chance());
            runners.retain(|it| {
                leader.score() - it.score() + trifle < LAG_TO_DROP * leader.error_against(it)
            });
            runners.insert(0, leader);
        }
        runners.swap_remove(0).plan
    }

    /// Plays each plan on for some rounds, on one more batch of dice. Gives the work, in turns.
    pub(super) fn run_batch(&self, runners: &mut [Runner], rounds: u64) -> u64 {
        let turns = 1 + rounds * self.game.table().holdings.seats_left() as u64;
        let until = self.game.turns_played() + turns;
        let done = runners.first().map_or(0, |runner| runner.results.len() / BATCH);
        let batch = Batch::new(self.game, done as u64);
        for Runner { plan, results } in runners.iter_mut() {
            let play = |playout| batch.play(playout, self.network, plan.after.clone(), until);
            results.extend((0..BATCH).map(|playout| play(playout)[self.seat().slot()]));
        }
        (runners.len() * BATCH) as u64 * (turns + JUDGEMENT)
    }
}
