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
    /// [`load`](Self::load). If there are both, the file wins, except over `standard` and `compact`.
    ///
    /// # Errors
    ///
    /// As for `load`. If the word looks like a mistyped name, the error lists the built-in boards.
    pub fn open(name: impl AsRef<Path>) -> Result<Self, FileError> {
        let name = name.as_ref();
        // Files with the later boards' names were read before there were such boards, and still are.
        let is_file = name.is_file() && name != "standard" && name != "compact";
        if let Some(board) = name.to_str().filter(|_| !is_file).and_then(Self::named) {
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
        let (name, start) = (name.as_ref(), plain_start(bytes));
        let board = match feature_for(name, bytes, &start) {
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
        // Only now, because a table's title may begin with anything.
        board.map_err(|error| {
            foreign_format(bytes, &start).map_or(error, FileError::message).at(name)
        })
    }
}

/// The printable ASCII and the line ends of as much as a text file may hold, which are the same in
/// every encoding that is read.
fn plain_start(bytes: &[u8]) -> String {
    let kept = bytes
        .iter()
        .take(disk::MIB)
        .filter(|byte| byte.is_ascii_graphic() || b"\r\n".contains(byte));
    kept.map(|&byte| char::from(byte.to_ascii_lowercase())).collect()
}

fn feature_for(path: &Path, bytes: &[u8], start: &str) -> &'static str {
    let is_named = path.extension().is_some_and(|found| found.eq_ignore_ascii_case("toml"));
    let lists_blocks = |line: &str| {
        ["[[blocks]]", "blocks=["].iter().any(|key| line.replace(['"', '\''], "").starts_with(key))
    };
    match bytes {
        [b'P', b'K', 3, 4, ..] => "xlsx",
        _ if is_named || start.split(['\r', '\n']).any(lists_blocks) => "toml",
        _ => "csv",
    }
}

fn foreign_format(bytes: &[u8], start: &str) -> Option<&'static str> {
    let start: String = start.chars().filter(char::is_ascii_graphic).take(2_000).collect();
    let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    Some(match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "this is an old xls workbook, or has a password: save it as plain xlsx, ods or CSV"
        }
        _ if begins(&["{\"", "[{\"", "{}", "[[\""]) && !begins(&["[[\"blocks"]) => {
            "this is JSON: save the board as TOML, or as a table in CSV, xlsx or ods"
        }
        _ if begins(&["<", "mime-version"])
            && (start.contains("<html")
                || start.contains("<table>")
                || begins(&["<table", "<!doctypehtml", "<meta"])) =>
        {
            "this is HTML: open it in a spreadsheet, and save it as xlsx, ods or CSV"
        }
        _ if begins(&["<?xml"]) => {
            "this is XML: open it in a spreadsheet, and save it as xlsx, ods or CSV"
        }
        _ if begins(&["%pdf-"]) => {
            "this is a PDF: save the table that it was made from as xlsx, ods or CSV"
        }
        _ => return None,
    })
}
