//! Trains the network that judges classic positions, and measures it. README.md gives the method.

mod adam;
mod boards;
mod league;
mod learner;
mod measure;
mod model;
mod schedule;
mod self_play;
mod shake;
mod validation;

use std::{env, error::Error, fs, process::ExitCode};

use monopoly_core::{Seed, bots::training::Network};

const USAGE: &str = "usage: trainer train WEIGHTS [SEED [ROUNDS]]
       trainer measure WEIGHTS [TABLES [GAMES [BUDGET [SEED]]]]";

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
    let [command, path, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let number = |at: usize, default: u64| {
        let wrong = |text| format!("{text:?} is no whole number\n{USAGE}");
        rest.get(at).map_or(Ok(default), |text| text.parse().map_err(|_| wrong(text)))
    };
    match (command.as_str(), rest.len()) {
        ("train", ..=2) => {
            let (seed, rounds) = (Seed::new(number(0, 1)?), number(1, schedule::ROUNDS)?);
            // Better to learn now than after training that it can't be written.
            let unwritable = |error| format!("can't write {path}: {error}");
            fs::File::options().append(true).create(true).open(path).map_err(unwritable)?;
            Ok(fs::write(path, schedule::train(seed, rounds).to_bytes()).map_err(unwritable)?)
        }
        ("measure", ..=4) => {
            let bytes = fs::read(path).map_err(|error| format!("can't read {path}: {error}"))?;
            let trial = measure::Trial {
                network: Network::from_bytes(&bytes)
                    .ok_or(format!("{path} is no set of weights"))?,
                games: number(1, 600)?.max(2),
                budget: number(2, 6_000)?,
                seed: number(3, measure::SEED)?,
            };
            let (mut pairings, wanted) = (measure::pairings()?, rest.first().map_or("", |it| it));
            pairings.retain(|it| wanted.split('|').any(|words| it.name().contains(words)));
            if pairings.is_empty() {
                return Err(format!("no table has {wanted:?} in its name").into());
            }
            measure::report(&trial, &pairings);
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}
