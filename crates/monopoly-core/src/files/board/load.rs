//! Telling a board file's format.

use alloc::string::String;
use std::path::Path;

use super::draft::MAX_WORKBOOK_BYTES;
use crate::{
    board::Board,
    files::{FileError, disk},
};

impl Board {
    /// Reads a board file: TOML, CSV, TSV, xlsx or ods. Each needs its feature: `toml`, `csv`, or
    /// for both workbooks `xlsx`.
    ///
    /// A workbook is known by its content. Text is TOML if the name ends in `.toml` or a line
    /// begins with `[[blocks]]` or `blocks =`, and a table otherwise.
    ///
    /// # Errors
    ///
    /// If the file can't be read or is no valid board. The error lists every defect with its place.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let bytes = disk::read(path, MAX_WORKBOOK_BYTES).map_err(|error| error.at(path))?;
        Self::from_bytes(path, &bytes)
    }

    /// The board that a user means by a word: the [built-in one](Self::named) of that name, or a file to
    /// [`load`](Self::load). A built-in name wins, so a file called `classic` is `./classic`.
    ///
    /// # Errors
    ///
    /// As for `load`. If the word looks like a mistyped name, the error lists the built-in boards.
    pub fn open(name: impl AsRef<Path>) -> Result<Self, FileError> {
        let name = name.as_ref();
        if let Some(board) = name.to_str().and_then(Self::named) {
            return Ok(board);
        }
        Self::load(name).map_err(|error| {
            if name.exists() || name.extension().is_some() {
                return error;
            }
            error.and(format_args!("the built-in boards are {}", Self::NAMES.join(", ")))
        })
    }

    /// As [`load`](Self::load), for a file that is in memory already, such as an upload. Its name only
    /// helps to tell the format, and stands in errors.
    ///
    /// # Errors
    ///
    /// If it is no valid board.
    pub fn from_bytes(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Self, FileError> {
        let name = name.as_ref();
        let board = match feature_for(name, bytes) {
            #[cfg(feature = "toml")]
            "toml" => Self::from_toml(bytes),
            #[cfg(feature = "csv")]
            "csv" => Self::from_csv(bytes),
            #[cfg(feature = "xlsx")]
            "xlsx" => Self::from_xlsx(bytes),
            feature => Err(FileError::message(format_args!(
                "reading this file needs the `{feature}` feature of monopoly-core"
            ))),
        };
        board.map_err(|error| {
            match bytes.trim_ascii_start() {
            [0xd0, 0xcf, 0x11, 0xe0, ..] => FileError::message(
                "this is an old xls workbook, or has a password: save it as plain xlsx, ods or CSV",
            ),
            [b'{', ..] | [b'[', b'{', ..] => FileError::message(
                "this is JSON: save the board as TOML, or as a table in CSV, xlsx or ods",
            ),
            _ => error,
        }.at(name)
        })
    }
}

fn feature_for(path: &Path, bytes: &[u8]) -> &'static str {
    let is_named = path.extension().is_some_and(|found| found.eq_ignore_ascii_case("toml"));
    // Printable ASCII and line ends are the same in every encoding that is read.
    let is_kept = |c: &char| (c.is_ascii_graphic() && !"\"'".contains(*c)) || "\r\n".contains(*c);
    let text: String =
        bytes.iter().take(disk::MIB).map(|&byte| char::from(byte)).filter(is_kept).collect();
    let lists_blocks = |line: &str| line.starts_with("[[blocks]]") || line.starts_with("blocks=[");
    match bytes {
        [b'P', b'K', 3, 4, ..] => "xlsx",
        _ if is_named || text.split(['\r', '\n']).any(lists_blocks) => "toml",
        _ => "csv",
    }
}
