//! Trains the networks that judge positions, and measures them. README.md gives the method.

mod adam;
mod boards;
mod league;
mod learner;
mod measure;
mod model;
mod monotone;
mod openings;
mod schedule;
mod self_play;
mod shake;
mod validation;

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use monopoly_core::{Ruleset, Seed, bots::training::Network};

use crate::model::Model;

const USAGE: &str = "usage: trainer train FOLDER [classic|course|both [SEED [ROUNDS]]]
       trainer measure FOLDER [TABLES [GAMES [BUDGET [SEED]]]]";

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
    let [command, folder, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let number = |at: usize, default: u64| {
        let wrong = |text| format!("{text:?} is no whole number\n{USAGE}");
        rest.get(at).map_or(Ok(default), |text| text.parse().map_err(|_| wrong(text)))
    };
    let path = |ruleset: Ruleset| Path::new(folder).join(format!("{ruleset}.bin"));
    match (command.as_str(), rest.len()) {
        ("train", ..=3) => {
            let rulesets = match rest.first().map_or("both", String::as_str) {
                "both" => vec![Ruleset::Course, Ruleset::Classic],
                "course" => vec![Ruleset::Course],
                "classic" => vec![Ruleset::Classic],
                _ => return Err(USAGE.into()),
            };
            for ruleset in rulesets {
                let (path, seed) = (path(ruleset), Seed::new(number(1, 1)?));
                let rounds = number(2, schedule::rounds(ruleset))?;
                // Better to learn now than after training that it can't be written.
                let unwritable = |error| format!("can't write {}: {error}", path.display());
                fs::File::options().append(true).create(true).open(&path).map_err(unwritable)?;
                let model = schedule::train(ruleset, seed, rounds);
                fs::write(&path, model.to_bytes()).map_err(unwritable)?;
            }
            Ok(())
        }
        ("measure", ..=4) => {
            let read = |ruleset| {
                let (path, size) = (path(ruleset), Model::zero(ruleset).to_bytes().len());
                match fs::read(&path) {
                    Ok(bytes) if bytes.len() == size => Ok(bytes),
                    Ok(_) => Err(format!(
                        "{} doesn't have the {size} bytes of its network",
                        path.display()
                    )),
                    Err(error) => Err(format!("can't read {}: {error}", path.display())),
                }
            };
            let bytes = [read(Ruleset::Classic)?, read(Ruleset::Course)?];
            let [classic, course] =
                bytes.each_ref().map(|bytes| Network::from_bytes(bytes).expect("it has the size"));
            let trial = measure::Trial {
                classic,
                course,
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
