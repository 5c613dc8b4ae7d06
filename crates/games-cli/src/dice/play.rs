use std::{io::Write, num::NonZeroU64, thread, time::Duration};

use dice_core::Match;

use super::settings::Settings;
use crate::{
    failure::{Failure, Result},
    seed::SeedArg,
    term::Console,
};

#[derive(clap::Args)]
pub struct Play {
    /// How many rounds to play [default: ask]
    #[arg(long, value_name = "N")]
    rounds: Option<NonZeroU64>,
    /// The pause after each round, on a terminal; 0 for none [default: 600, or less if the game would
    /// then take over 20 seconds]
    #[arg(long, value_name = "MILLISECONDS")]
    pace: Option<u32>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    settings: Settings,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result {
        let rules = self.settings.rules()?;
        let rounds = match self.rounds {
            None if console.is_json() => return Err(Failure::usage("--json needs --rounds")),
            None => ask_rounds(console)?,
            given => given,
        };
        let Some(rounds) = rounds else { return Ok(()) };
        let mut game = Match::seeded(rules, rounds.get(), self.seed.get()?);

        if console.is_json() {
            game.try_for_each(|turn| console.json(&turn))?;
            return console.json(&serde_json::json!({ "winner": game.scores().leader() }));
        }
        console.line(format_args!("{}\n", game.scores()))?;
        let pace = self.pace.map_or((20_000 / rounds).min(600), u64::from);
        let mut before = game.scores();
        for turn in &mut game {
            console.line(turn)?;
            if console.screen().is_some() {
                let change = turn.scores.of(turn.player)
                    - std::mem::replace(&mut before, turn.scores).of(turn.player);
                let (parity, verb) = (
                    ["even", "odd"][usize::from(turn.round.dice().value() % 2)],
                    if change < 0 { "lost" } else { "gained" },
                );
                console.line(format_args!(
                    "The die is {parity}, so {} {verb} {}.",
                    turn.player,
                    change.abs()
                ))?;
            }
            console.line("")?;
            if console.screen().is_some() {
                console.flush()?;
                thread::sleep(Duration::from_millis(pace));
            }
        }
        console.line("GAME OVER!!")?;
        match game.scores().leader() {
            Some(winner) => console.line(format_args!("{winner} Won")),
            None => console.line("Tie"),
        }
    }
}

/// `None` if the user quits.
fn ask_rounds(console: &mut Console) -> Result<Option<NonZeroU64>> {
    while let Some(answer) = console.prompt("Enter the number of rounds:")? {
        match answer.parse() {
            Ok(rounds) => return Ok(Some(rounds)),
            Err(_) if answer.eq_ignore_ascii_case("quit") => break,
            Err(_) => console.line("Type a whole number from 1 up, or quit.")?,
        }
    }
    Ok(None)
}
