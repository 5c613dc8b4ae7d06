//! The top of the command line. Each command's flags stand beside its code.

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::{dice, monopoly};

/// Play, simulate and analyze Monopoly and a dice game.
#[derive(Parser)]
#[command(name = "games", version)]
#[command(
    after_help = "Examples:\n  games monopoly\n  games monopoly --board classic\n  games dice --rounds 5"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// Print nothing but JSON on standard output
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// The even/odd dice game; alone, it means `play`
    #[command(after_help = "Examples:\n  games dice\n  games dice odds --rounds 10")]
    Dice(dice::Args),

    /// Monopoly; alone, it means `play`
    #[command(after_help = "Examples:\n  games monopoly\n  games monopoly simulate --games 10000")]
    Monopoly(Box<monopoly::Args>),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  games completions bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
}
