//! Reading a simulation's report.

use std::path::Path;

use super::{
    disk::{self, MIB},
    error::FileError,
    text,
};
use crate::simulation::Report;

const MAX_BYTES: usize = 16 * MIB;

/// Stored reports. These need the `saves` feature.
impl Report {
    /// Reads a report as it serializes, in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// If it is no report, its counts contradict each other, or it is over 16 MiB.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(json.as_ref(), MAX_BYTES, "a report")?;
        let read = serde_json::from_str(&text::decode(json.as_ref())?);
        read.map_err(|error| {
            FileError::message(format_args!("expected the output of simulate --json: {error}"))
        })
    }

    /// Reads a report from a file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, or as [`from_json`](Self::from_json).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        disk::read(path, MAX_BYTES).and_then(Self::from_json).map_err(|error| error.at(path))
    }
}
