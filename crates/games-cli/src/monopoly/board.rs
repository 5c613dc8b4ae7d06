//! `games monopoly board`.

use std::io::Write;

use monopoly_core::Board;

use super::{drawing, setup::Setup};
use crate::{
    failure::{Failure, Result},
    term::{self, Console},
};

#[derive(clap::Args)]
pub struct Show {
    /// Print the board as a file to edit
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The blocks, the rules and the deck
    Toml,
    /// The blocks only, for a spreadsheet
    Csv,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Result {
        if console.is_json() && self.format.is_some() {
            return Err(Failure::usage("--json and --format each choose the output: give one"));
        }
        let board = self.setup.board()?;
        match self.format {
            None if console.is_json() => console.json(&board),
            None => console.line(drawing::board(&board, console.page())),
            Some(Format::Toml) => Ok(console.write_all(board.to_toml().as_bytes())?),
            Some(Format::Csv) => {
                let csv = board
                    .to_csv()
                    .map_err(|error| Failure::failed(format_args!("{error}, by --format toml")))?;
                if Board::from_csv(&csv).is_ok_and(|read| read != board) {
                    term::note(
                        "note: a table can't hold this board's rules and deck; --format toml can",
                    );
                }
                Ok(console.write_all(csv.as_bytes())?)
            }
        }
    }
}
