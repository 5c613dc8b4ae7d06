//! `games`: the terminal front end of dice-core and monopoly-core. No rule of any game lives here.

mod args;
mod dice;
mod failure;
mod histogram;
mod monopoly;
mod plot;
mod seed;
mod term;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use failure::Result;
use term::Console;

fn main() -> ExitCode {
    term::choose_colour();
    let cli = Cli::parse();
    let mut console = Console::new(cli.json);
    let result = run(cli.command, &mut console);
    let flushed = console.flush().map_err(Into::into);
    let status =
        result.and(flushed).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS);
    term::interrupt::die_if_fatal();
    status
}

fn run(command: Command, console: &mut Console) -> Result {
    match command {
        Command::Dice(args) => dice::run(args, console),
        Command::Monopoly(args) => monopoly::run(*args, console),
        Command::Completions { shell } => {
            // Into memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "games", &mut script);
            if console.is_json() {
                return console
                    .json(&serde_json::json!({ "script": String::from_utf8_lossy(&script) }));
            }
            Ok(console.write_all(&script)?)
        }
    }
}
