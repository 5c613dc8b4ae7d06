//! `games monopoly`: a module for each command, and those that they share.

mod analyze;
mod board;
mod chances;
mod drawing;
mod merge;
mod panels;
mod play;
mod player_flags;
mod printing;
mod programs;
mod replay;
mod report;
mod review;
mod roster;
mod rows;
mod setup;
mod simulate;
mod start;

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
    /// Play a game, with any mix of people and bots
    #[command(
        after_help = "Examples:\n  games monopoly play --players human,investor --save game.json\n  \
                            games monopoly play --preset official --names Ada,Bo\n  \
                      games monopoly play --resume game.json"
    )]
    Play(play::Play),
    /// Tell a saved game again, checking every step
    #[command(after_help = "Example:\n  games monopoly replay game.json")]
    Replay(replay::Replay),
    /// Say who is winning a position, and what a trade would do
    #[command(
        after_help = "Examples:\n  games monopoly chances --from table.toml\n  games monopoly chances --from table.toml --trade 'Ada give $400 take Boardwalk'"
    )]
    Chances(chances::Judge),
    /// Go through a saved game: the chances, the luck and the mistakes
    #[command(after_help = "Example:\n  games monopoly review game.json --plot chances.svg")]
    Review(review::Show),
    /// Play many games between bots, and report on them
    #[command(
        after_help = "Example:\n  games monopoly simulate --games 100000 --players greedy,computer"
    )]
    Simulate(simulate::Simulate),
    /// Add up reports that `simulate --json` wrote for parts of one run
    #[command(after_help = "Example:\n  games monopoly merge part1.json part2.json")]
    Merge(merge::Merge),
    /// Work out the exact landing odds, and what each property earns
    #[command(after_help = "Example:\n  games monopoly analyze --board compact --plot odds.svg")]
    Analyze(analyze::Analyze),
    /// Draw a board, or print it as a file to edit
    #[command(after_help = "Example:\n  games monopoly board --format toml > mine.toml")]
    Board(board::Show),
}

pub fn run(args: Args, console: &mut Console) -> Result {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(command) => command.run(console),
        Command::Replay(command) => command.run(console),
        Command::Chances(command) => command.run(console),
        Command::Review(command) => command.run(console),
        Command::Simulate(command) => command.run(console),
        Command::Merge(command) => command.run(console),
        Command::Analyze(command) => command.run(console),
        Command::Board(command) => command.run(console),
    }
}
