//! Sessions as JSON, and on disk.

use alloc::string::{String, ToString};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use super::{
    disk::{self, MIB},
    error::{FileError, Problem},
    text,
};
use crate::{session::Session, shapes::Header};

const MAX_BYTES: usize = 16 * MIB;
const WHAT: &str = "a saved game";

/// Saves. These need the `saves` feature.
impl Session {
    /// The session as a save, which every later release will open.
    ///
    /// # Errors
    ///
    /// If it would be over 16 MiB, which couldn't be loaded again. That takes some 400,000 turns.
    pub fn to_json(&self) -> Result<String, FileError> {
        let json = serde_json::to_string_pretty(self).map_err(FileError::whole)? + "\n";
        disk::check_size(json.as_bytes(), MAX_BYTES, WHAT)?;
        Ok(json)
    }

    /// Reads a save, and checks all of it against the rules. No bot is run.
    ///
    /// # Errors
    ///
    /// If it is cut short, inconsistent, from a newer release, or over 16 MiB.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(json.as_ref(), MAX_BYTES, WHAT)?;
        let json = text::decode(json.as_ref())?;
        serde_json::from_str::<Header>(&json)
            .map_err(explain)?
            .check()
            .map_err(FileError::whole)?;
        serde_json::from_str(&json).map_err(explain)
    }

    /// Writes the save to a file, all or nothing: a crash or a full disk leaves what was there.
    ///
    /// # Errors
    ///
    /// If the file can't be written, or as [`to_json`](Self::to_json).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let path = path.as_ref();
        let write = |json: String| replace(path, &json).map_err(|e| FileError::io("write", e));
        self.to_json().and_then(write).map_err(|error| error.at(path))
    }

    /// Reads a save from a file, which is left untouched.
    ///
    /// # Errors
    ///
    /// If the file can't be read, or as [`from_json`](Self::from_json).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        disk::read(path, MAX_BYTES).and_then(Self::from_json).map_err(|error| error.at(path))
    }
}

fn explain(error: serde_json::Error) -> FileError {
    let lead = match error.classify() {
        serde_json::error::Category::Eof => "the save is cut short: ",
        serde_json::error::Category::Syntax => "this is no saved game, or it is damaged: ",
        _ => "",
    };
    let line = (error.line() != 0).then_some(error.line() as u64);
    let text = error.to_string();
    FileError::new(
        text.lines().map(|part| Problem::new(line, format_args!("{lead}{part}"))).collect(),
    )
}

/// Writes beside the file and renames over it, which is atomic.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
    // Through a link, it is the file behind it that must be replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a regular file"));
    }
    let folder = path.parent().unwrap_or(&path);
    // `File::create_new` gives the usual permissions, where tempfile's own would be private.
    let mut new =
        tempfile::Builder::new().prefix(".save-").make_in(folder, |new| File::create_new(new))?;
    if let Some(old) = existing {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(contents.as_bytes())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
