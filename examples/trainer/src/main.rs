//! Trains the network that judges classic positions. README.md gives the method.

mod adam;
mod learner;
mod model;
mod self_play;
mod shake;
mod validation;

use std::{env, error::Error, fs, process::ExitCode, thread, time::Instant};

use learner::{Learner, Lesson};
use model::Model;
use monopoly_core::Seed;
use validation::Validation;

const USAGE: &str = "usage: trainer SEED OUTPUT [ROUNDS]";

/// The learners play and learn apart, and their weights are averaged after each round. Their number
/// is fixed so that a seed gives the same network on any number of cores.
const LEARNERS: u64 = 2;
const ROUNDS: u64 = 2_400;
const REPORTS: u64 = 24;

/// The share of the rounds in which only the investor plays, since a new network would play at random.
const INVESTOR_ONLY: f32 = 0.4;

/// Training mixes strong and weak play, so steadier players turn a lead into a win more often than the
/// network expects. This factor suits games of experts and of investors best, on seed 777.
const SHARPNESS: f32 = 1.12;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |text: &String| {
        text.parse::<u64>().map_err(|_| format!("{text:?} is no whole number\n{USAGE}"))
    };
    let (seed, output, rounds) = match &arguments[..] {
        [seed, output] => (number(seed)?, output, ROUNDS),
        [seed, output, rounds] => (number(seed)?, output, number(rounds)?),
        _ => return Err(USAGE.into()),
    };
    // Better to learn now than after training that it can't be written.
    let unwritable = |error| format!("can't write {output}: {error}");
    fs::File::options().append(true).create(true).open(output).map_err(unwritable)?;
    let mut model = train(Seed::new(seed), rounds);
    model.scale_scores(SHARPNESS);
    Ok(fs::write(output, model.to_bytes()).map_err(unwritable)?)
}

fn train(seed: Seed, rounds: u64) -> Model {
    let (started, validation) = (Instant::now(), Validation::new(seed.with_game(LEARNERS + 1)));
    let mut model = Model::random(&mut seed.with_game(LEARNERS).rng(0));
    let mut learners: Vec<_> =
        (0..LEARNERS).map(|index| Learner::new(seed.with_game(index))).collect();
    for round in 1..=rounds {
        let lesson = lesson_at(round as f32 / rounds as f32);
        let models: Vec<Model> = thread::scope(|scope| {
            let running: Vec<_> = learners
                .iter_mut()
                .map(|learner| scope.spawn(|| learner.study(&model, lesson)))
                .collect();
            running.into_iter().map(|thread| thread.join().expect("a learner panicked")).collect()
        });
        model = Model::mean(&models);
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            let [two, four] = validation.log_losses(&model);
            let games: u64 = learners.iter().map(Learner::games_played).sum();
            eprintln!(
                "round {round} of {rounds}: {games} games in {} s, log loss {two:.4} with two investors and {four:.4} with four",
                started.elapsed().as_secs()
            );
        }
    }
    model
}

/// How to learn when this share of the training is done.
fn lesson_at(done: f32) -> Lesson {
    Lesson {
        learning_rate: 1.5e-3 * (1.0 - done) * (1.0 - done) + 2e-5,
        expert_share: if done < INVESTOR_ONLY { 0.0 } else { 0.15 },
    }
}
