//! The course of a training run.

use std::{
    io::{IsTerminal, stderr},
    thread,
    time::Instant,
};

use monopoly_core::Seed;

use crate::{
    learner::{Learner, Lesson},
    model::Model,
    validation::Validation,
};

/// The learners play and learn apart, and their weights are averaged after each round. Their number
/// is fixed so that a seed gives the same network on any number of cores.
const LEARNERS: u64 = 2;
pub const ROUNDS: u64 = 5_000;
/// The log loss is shown this often, and the network is then kept as the earlier expert.
const REPORTS: u64 = 16;

/// The share of the rounds in which only the league plays, since a new network would play at random.
const LEAGUE_ONLY: f32 = 0.5;
const EXPERT_SHARE: f64 = 0.35;

/// Training mixes strong and weak play, so steadier players turn a lead into a win more often than the
/// network expects. All scores are multiplied by this at the end.
const SHARPNESS: f32 = 1.1;

pub fn train(seed: Seed, rounds: u64) -> Model {
    let (started, validation) = (Instant::now(), Validation::new(seed.with_game(LEARNERS + 1)));
    let mut model = Model::random(&mut seed.with_game(LEARNERS).rng(0));
    let mut earlier = model.clone();
    let mut learners: Vec<_> =
        (0..LEARNERS).map(|index| Learner::new(seed.with_game(index))).collect();
    for round in 1..=rounds {
        let lesson = lesson_at(round as f32 / rounds as f32);
        let models: Vec<Model> = thread::scope(|scope| {
            let running: Vec<_> = learners
                .iter_mut()
                .map(|learner| scope.spawn(|| learner.study(&model, &earlier, lesson)))
                .collect();
            running.into_iter().map(|thread| thread.join().expect("a learner panicked")).collect()
        });
        model = Model::mean(&models);
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            let [two, four, unseen] = validation.log_losses(&model);
            let games: u64 = learners.iter().map(Learner::games_played).sum();
            eprintln!(
                "round {round}: {games} games in {} s, log loss {two:.4} with two investors, {four:.4} with four, {unseen:.4} on unseen boards",
                started.elapsed().as_secs()
            );
            earlier = model.clone();
        } else if stderr().is_terminal() {
            eprint!("[{:<40}] {round} of {rounds}\r", "#".repeat((40 * round / rounds) as usize));
        }
    }
    model.scale_scores(SHARPNESS);
    model
}

/// How to learn when this share of the training is done.
fn lesson_at(done: f32) -> Lesson {
    Lesson {
        learning_rate: 1.5e-3 * (1.0 - done) * (1.0 - done) + 2e-5,
        expert_share: if done < LEAGUE_ONLY { 0.0 } else { EXPERT_SHARE },
    }
}
