//! Telling a board file's format.

use std::path::Path;

use super::draft::MAX_WORKBOOK_BYTES;
use crate::{
    board::Board,
    files::{FileError, disk},
};

impl Board {
    /// Reads a board file: TOML, CSV, TSV or xlsx. Each needs its feature: `toml`, `csv` or `xlsx`.
    ///
    /// A workbook is known by its content. Text is TOML if the name ends in `.toml` or the text has
    /// `[[blocks]]`, and a table otherwise.
    ///
    /// # Errors
    ///
    /// If the file can't be read or is no valid board. The error lists every defect with its place.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let read = |bytes: alloc::vec::Vec<u8>| match format(path, &bytes) {
            #[cfg(feature = "toml")]
            "toml" => Self::from_toml(bytes),
            #[cfg(feature = "csv")]
            "csv" => Self::from_csv(bytes),
            #[cfg(feature = "xlsx")]
            "xlsx" => Self::from_xlsx(bytes),
            "xls" => Err(FileError::whole(
                "this is an old xls workbook, or has a password: save it as plain xlsx or CSV",
            )),
            "json" => Err(FileError::whole("this is JSON: a board file is TOML, CSV, TSV or xlsx")),
            feature => Err(FileError::whole(format_args!(
                "reading this file needs the `{feature}` feature of monopoly-core"
            ))),
        };
        disk::read(path, MAX_WORKBOOK_BYTES).and_then(read).map_err(|error| error.at(path))
    }
}

fn format(path: &Path, bytes: &[u8]) -> &'static str {
    let named = |wanted| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    let has_blocks =
        || bytes.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"[[blocks]]"));
    match bytes {
        [b'P', b'K', 3, 4, ..] => "xlsx",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "xls",
        [b'{', ..] if named("json") => "json",
        _ if named("toml") || has_blocks() => "toml",
        _ => "csv",
    }
}
