//! Positions as TOML: what someone types in from the board on their table.

mod reader;

use alloc::{string::String, vec::Vec};
use std::path::Path;

use toml::de::DeTable;

use super::{
    board::{draft::MAX_TEXT_BYTES, toml_table::Lines},
    disk,
    error::FileError,
    text,
};
use crate::{board::Board, game::Game};

/// A game at the start of a turn, with its players' names, as read from a short file. It needs the
/// `toml` feature.
///
/// Each player needs only a `name`. They may also have `cash`, `at`, `owns`, `houses`, `mortgaged`,
/// `in_jail`, `throws_in_jail` and `jail_cards`. Above them may stand `turn_of`, `pot` and `version`,
/// which is 1. A block is given by its name, as at the prompt, or by its id. A [group](Board::find_all) stands for
/// each of its blocks. Someone who is at the jail needs `in_jail`, true or false.
///
/// ```
/// use monopoly_core::{BlockId, Board, PositionFile, Seat};
///
/// let position = PositionFile::from_toml(r#"
///     turn_of = "Bo"
///
///     [[players]]
///     name = "Ada"
///     cash = 420
///     at = "Illinois"
///
///     [[players]]
///     name = "Bo"
///     owns = ["dark blue"]
///     houses = { "Park Place" = 4, Boardwalk = "hotel" }
/// "#, &Board::classic())?;
/// assert_eq!((position.game.turn_of(), position.game.houses(BlockId(39))), (Seat(1), 5));
/// # Ok::<(), monopoly_core::files::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PositionFile {
    /// The game, with no turn played yet.
    pub game: Game,
    /// The players' names, by seat.
    pub names: Vec<String>,
}

impl PositionFile {
    /// Reads a position on this board.
    ///
    /// # Errors
    ///
    /// Lists every defect with its line and key. An unknown key is one, and so is a text over 1 MiB.
    pub fn from_toml(toml: impl AsRef<[u8]>, board: &Board) -> Result<Self, FileError> {
        disk::check_size(toml.as_ref(), MAX_TEXT_BYTES, "a position in TOML")?;
        let text = text::decode(toml.as_ref())?;
        let lines = Lines::new(&text);
        let root = DeTable::parse(&text).map_err(|error| lines.syntax_error(&text, &error))?;
        reader::read(root.get_ref(), &lines, board)
    }

    /// Reads a position file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, or as [`from_toml`](Self::from_toml).
    pub fn load(path: impl AsRef<Path>, board: &Board) -> Result<Self, FileError> {
        let path = path.as_ref();
        let bytes = disk::read(path, MAX_TEXT_BYTES);
        bytes.and_then(|bytes| Self::from_toml(bytes, board)).map_err(|error| error.at(path))
    }
}
