//! The flags that set up a new game.

use std::path::PathBuf;

use clap::value_parser;
use monopoly_core::{
    BlockId, Board, Preset, Ruleset,
    board::{Part, Rules, Setting},
};

use super::panels;
use crate::{
    failure::{Failure, Result},
    term::{self, text},
};

#[derive(clap::Args)]
#[command(next_help_heading = "Board and rules")]
pub struct Setup {
    /// course (also called standard), compact, classic, london, or a TOML, CSV, TSV, xlsx or ods file
    /// [default: course; with --preset or a position, classic]
    #[arg(long, value_name = "BOARD")]
    board: Option<PathBuf>,

    /// A way to play the classic game: official (the publisher's rules), short (the publisher's short
    /// game), family (common house rules) or speed (official, with the speed die)
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,
    /// What each player begins with [default: the board's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    start_cash: Option<String>,

    /// What passing Start pays [default: the board's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    salary: Option<String>,

    /// After this many turns the highest net worth wins [default: the board's; else none with a
    /// human, and 500 for each player with only bots]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Rules::MAX_TURN_LIMIT))]
    pub turn_limit: Option<u64>,

    /// Any setting of the board's rules, such as parking_pot=true; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair, long_help = settings_help())]
    rule: Vec<(String, String)>,
}

/// A flag's value of the form `KEY=VALUE`.
pub fn pair(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected a name, = and a value")?;
    Ok((key.trim().into(), value.into()))
}

impl Setup {
    /// The board with the flags applied, which beat a preset, as that beats a file's rules.
    pub fn board(&self) -> Result<Board> {
        self.board_or(if self.preset.is_some() { Board::classic } else { Board::course })
    }

    /// Whether any flag is given that a save, which has its own board, has no use for.
    pub fn describes_a_board(&self) -> bool {
        self.board.is_some()
            || self.preset.is_some()
            || self.start_cash.is_some()
            || self.salary.is_some()
            || !self.rule.is_empty()
    }

    /// As [`board`](Self::board), with another one to fall back on.
    pub fn board_or(&self, usual: fn() -> Board) -> Result<Board> {
        let board = self
            .board
            .as_deref()
            .map_or_else(|| Ok(usual()), Board::open)
            .map_err(Failure::failed)?;
        for warning in board.warnings() {
            let file =
                self.board.as_deref().map_or(String::new(), |path| text::safe(path.display()));
            let name = match warning.part {
                Part::Block(id) => format!("{}, ", panels::name(&board, BlockId(id as u8))),
                _ => String::new(),
            };
            term::note(format_args!("warning: {file}: {name}{warning}"));
        }
        let board = match self.preset {
            Some(preset) => board.with_preset(preset).map_err(Failure::usage)?,
            None => board,
        };
        let mut builder = board.edit().turn_limit(self.turn_limit.or(board.rules().turn_limit()));
        for (key, value) in [("start_cash", &self.start_cash), ("salary", &self.salary)] {
            builder = value.iter().fold(builder, |builder, value| builder.rule(key, value));
        }
        let builder =
            self.rule.iter().fold(builder, |builder, (key, value)| builder.rule(key, value));
        builder.build().map_err(Failure::usage)
    }
}

/// The long help of `--rule`: each setting with its default in the classic game.
fn settings_help() -> String {
    let rows = Setting::of(Ruleset::Classic).map(|setting| {
        format!(
            "{}={}\n    {}",
            setting.key(),
            setting.default_in(Ruleset::Classic),
            setting.help()
        )
    });
    let course: Vec<_> = Setting::of(Ruleset::Course).map(Setting::key).collect();
    format!(
        "Any setting of the board's rules; may be repeated. The course game has only {}. These are \
         the classic game's defaults:\n\n{}",
        course.join(", "),
        rows.collect::<Vec<_>>().join("\n")
    )
}
