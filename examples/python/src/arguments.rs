//! Checking arguments, with errors that name them.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    time::Instant,
};

use monopoly_core::{Board, Bot, Game, Preset};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyMapping, PyString},
};

use crate::convert::value_error;

pub type Argument<'a, 'py> = &'a Bound<'py, PyAny>;

/// Gives an argument as an int, or raises an exception that names it.
#[pyfunction]
pub fn whole(name: &str, value: Argument<'_, '_>, least: u64, most: u64) -> PyResult<u64> {
    match value.extract() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => Err(PyTypeError::new_err(
            format!("{name} must be a whole number, not {}", value.repr()?),
        )),
        _ => Err(value_error(format!("{name} must be {least} to {most}, not {value}"))),
    }
}

/// This seed, or else a new one each time. The clock keeps forked processes apart.
pub fn seed(seed: Option<Argument<'_, '_>>) -> PyResult<u64> {
    seed.map_or_else(
        || Ok(RandomState::new().hash_one(Instant::now())),
        |it| whole("seed", it, 0, u64::MAX),
    )
}

pub fn board(
    board: PathBuf,
    preset: Option<&str>,
    rules: Option<Argument<'_, '_>>,
) -> PyResult<Board> {
    let mut board = Board::open(board).map_err(value_error)?;
    if let Some(preset) = preset {
        let preset: Preset = preset.parse().map_err(value_error)?;
        board = board.with_preset(preset).map_err(value_error)?;
    }
    let Some(rules) = rules else { return Ok(board) };
    let Ok(rules) = rules.cast::<PyMapping>() else {
        return Err(PyTypeError::new_err(format!("rules must be a dict, not {}", rules.repr()?)));
    };
    let mut builder = board.edit();
    for item in rules.items()? {
        builder = builder.rule(&item.get_item(0)?.to_string(), &item.get_item(1)?.to_string());
    }
    builder.build().map_err(value_error)
}

pub fn new_game(board: &Board, players: Argument<'_, '_>) -> PyResult<Game> {
    let players = whole("players", players, 2, 8)?;
    Ok(Game::new(board, players as usize).map_err(value_error)?.bounded())
}

/// The built-in bot that a player names, or `None` for a callable.
pub fn bot(player: Argument<'_, '_>) -> PyResult<Option<Bot>> {
    if let Ok(name) = player.cast::<PyString>() {
        name.to_cow()?.parse().map(Some).map_err(value_error)
    } else if player.is_callable() {
        Ok(None)
    } else {
        Err(PyTypeError::new_err(format!(
            "a player must be a bot's name or a callable, not {}",
            player.repr()?
        )))
    }
}
