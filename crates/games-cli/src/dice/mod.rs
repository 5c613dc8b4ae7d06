//! `games dice`.

mod odds;
mod play;
mod settings;

use crate::{failure::Result, term::Console};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play a game
    #[command(after_help = "Example:\n  games dice play --rounds 5 --seed 7")]
    Play(play::Play),
    /// Work out the exact chances of a win and a tie
    #[command(after_help = "Example:\n  games dice odds --rounds 10 --lead -150")]
    Odds(odds::Query),
}

pub fn run(args: Args, console: &mut Console) -> Result {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(play) => play.run(console),
        Command::Odds(query) => query.run(console),
    }
}
