//! Telling a position from a save.

use alloc::{boxed::Box, vec::Vec};
use std::path::Path;

use super::{disk, error::FileError, position::PositionFile, save::MAX_BYTES, text};
use crate::{board::Board, session::Session};

/// A file that a game can start from. It needs the features `saves` and `toml`.
#[derive(Clone, Debug)]
pub enum GameFile {
    /// A saved game, which has its own board.
    Save(Box<Session>),
    /// A position that someone typed in.
    Position(Box<PositionFile>),
}

impl GameFile {
    /// Reads a save, or a position on this board. A file that begins with `{` is a save, and so is
    /// any other whose name ends in `.json`.
    ///
    /// # Errors
    ///
    /// As [`Session::load`] and [`PositionFile::load`].
    pub fn load(path: impl AsRef<Path>, board: &Board) -> Result<Self, FileError> {
        let path = path.as_ref();
        let is_named_json =
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case("json"));
        let read = |bytes: Vec<u8>| {
            if is_named_json || text::decode(&bytes)?.trim_start().starts_with('{') {
                Session::from_json(bytes).map(|session| Self::Save(session.into()))
            } else {
                PositionFile::from_toml(bytes, board)
                    .map(|position| Self::Position(position.into()))
            }
        };
        disk::read(path, MAX_BYTES).and_then(read).map_err(|error| error.at(path))
    }
}
