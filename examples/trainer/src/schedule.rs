//! The course of a training run.

use std::{
    io::{IsTerminal, stderr},
    thread,
    time::Instant,
};

use monopoly_core::{Ruleset, Seed};

use crate::{
    learner::{Learner, Lesson},
    model::Model,
    monotone,
    validation::Validation,
};

/// The learners play and learn apart, and their weights are averaged after each round. Their number
/// is fixed so that a seed gives the same network on any number of cores.
const LEARNERS: u64 = 2;
/// The log loss is shown this often, and the network is then kept as the earlier expert.
const REPORTS: u64 = 8;

/// How far the targets look ahead at first and at last, in rounds of the game. Far ones soon teach what
/// decides a long game, and near ones have less luck in them.
const HORIZONS: [f32; 2] = [30.0, 5.0];

pub fn rounds(ruleset: Ruleset) -> u64 {
    if ruleset == Ruleset::Course { 1_600 } else { 4_000 }
}

pub fn train(ruleset: Ruleset, seed: Seed, rounds: u64) -> Model {
    let (started, validation) =
        (Instant::now(), Validation::new(ruleset, seed.with_game(LEARNERS + 1)));
    let mut model = Model::random(ruleset, &mut seed.with_game(LEARNERS).rng(0));
    monotone::prepare(&mut model, ruleset);
    let mut earlier = model.clone();
    let mut learners: Vec<_> =
        (0..LEARNERS).map(|index| Learner::new(ruleset, seed.with_game(index))).collect();
    for round in 1..=rounds {
        let lesson = lesson_at(ruleset, round as f32 / rounds as f32);
        let models: Vec<Model> = thread::scope(|scope| {
            let running: Vec<_> = learners
                .iter_mut()
                .map(|learner| scope.spawn(|| learner.study(&model, &earlier, lesson)))
                .collect();
            running.into_iter().map(|thread| thread.join().expect("a learner panicked")).collect()
        });
        model = Model::mean(&models);
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            let [two, four, unseen, made_up] = validation.log_losses(&model);
            let games: u64 = learners.iter().map(Learner::games_played).sum();
            eprintln!(
                "{ruleset}, round {round}: {games} games in {} s, log loss {two:.4} with two investors, {four:.4} with four, {unseen:.4} on unseen boards, {made_up:.4} in made-up positions",
                started.elapsed().as_secs()
            );
            earlier = model.clone();
        } else if stderr().is_terminal() {
            eprint!("[{:<40}] {round} of {rounds}\r", "#".repeat((40 * round / rounds) as usize));
        }
    }
    model
}

/// How to learn when this share of the training is done.
fn lesson_at(ruleset: Ruleset, done: f32) -> Lesson {
    // A new network would play at random, so at first only the league plays. In the classic game an
    // expert also takes much longer than the league does.
    let (league_only, experts) =
        if ruleset == Ruleset::Course { (0.1, 0.7_f32) } else { (0.3, 0.45) };
    let (left, [first, last]) = (1.0 - done, HORIZONS);
    Lesson {
        learning_rate: 1.5e-3 * left * left + 2e-5,
        expert_share: if done < league_only { 0.0 } else { experts.into() },
        horizon: last + (first - last) * left * left,
    }
}
