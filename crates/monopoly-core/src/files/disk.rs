//! Reading files of bounded size.

use alloc::vec::Vec;
use std::{fs::File, io::Read, path::Path};

use super::error::FileError;

pub(super) const MIB: usize = 1 << 20;

/// Reads a file, but no further than it takes to see that it is over `limit` bytes.
pub(super) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::io("read", error))?;
    Ok(bytes)
}

pub(super) fn check_size(bytes: &[u8], limit: usize, what: &str) -> Result<(), FileError> {
    match bytes.len() {
        0 => Err(FileError::message(format_args!("the file is empty: expected {what}"))),
        size if size > limit => {
            Err(FileError::too_large(format_args!("for {what} is {} MiB", limit / MIB)))
        }
        _ => Ok(()),
    }
}
