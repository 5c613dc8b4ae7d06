//! Sessions as JSON, and on disk.

use alloc::string::{String, ToString};
use std::{
    fs::File,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde_json::error::Category;

use super::{
    disk::{self, MIB},
    error::{FileError, Problem},
    replace::{self, Lock, Readers, write_atomically},
    text,
};
use crate::{serialized::Header, session::Session};

pub(super) const MAX_BYTES: usize = 16 * MIB;
const WHAT: &str = "a saved game";

/// Saves. These need the `saves` feature.
impl Session {
    /// The session as a save, which every later release will open.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Session};
    ///
    /// let session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// assert_eq!(Session::from_json(session.to_json()?)?, session);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it would be over 16 MiB, which couldn't be loaded again. That takes some 400,000 turns.
    pub fn to_json(&self) -> Result<String, FileError> {
        let json = serde_json::to_string_pretty(self).map_err(FileError::message)? + "\n";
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
            .map_err(FileError::message)?;
        serde_json::from_str(&json).map_err(explain)
    }

    /// Writes the save to a file, all or nothing: a crash or a full disk leaves what was there. It
    /// follows links. A new file can be read by its owner alone, since it gives away the dice to come,
    /// and an old one keeps its permissions. To keep others off the file, see [`SaveFile`].
    ///
    /// # Errors
    ///
    /// If the file can't be written, or as [`to_json`](Self::to_json).
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let path = path.as_ref();
        write_atomically(path, &self.to_json().map_err(|error| error.at(path))?, Readers::Owner)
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

/// A file that one game has to itself, for as long as this value lives. Needs the `saves` feature.
///
/// The system holds the lock, so a process that is killed leaves nothing in the way. Only other
/// `SaveFile`s are kept out.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    target: PathBuf,
    _lock: Lock,
}

impl SaveFile {
    /// Claims a file, which needn't exist. Do so before you [load](Session::load) or
    /// [save](Session::save) it.
    ///
    /// # Errors
    ///
    /// If another game has it, or its folder is missing or can't be written.
    pub fn claim(path: impl AsRef<Path>) -> Result<Self, FileError> {
        Self::take(path.as_ref(), |file| Ok(file.try_lock()?))
    }

    /// Waits until no one else has a save, and then loads it, changes it and saves it. A server can
    /// handle each request so, in any number of threads or processes, and lose no move.
    ///
    /// ```no_run
    /// use monopoly_core::{SaveFile, Seat};
    ///
    /// let events = SaveFile::update("game.json", |session| session.act_line(Seat(0), "roll"))??;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Session::load`] and [`Session::save`]. The file is then as it was.
    pub fn update<T>(
        path: impl AsRef<Path>,
        change: impl FnOnce(&mut Session) -> T,
    ) -> Result<T, FileError> {
        let file = Self::take(path.as_ref(), File::lock)?;
        let mut session = Session::load(&file.path)?;
        let result = change(&mut session);
        session.save(&file.path).map(|()| result)
    }

    fn take(path: &Path, lock: fn(&File) -> io::Result<()>) -> Result<Self, FileError> {
        let target =
            replace::resolve(path).map_err(|error| FileError::io("write", error).at(path))?;
        match Lock::beside(&target, lock) {
            Ok(lock) => Ok(Self { path: path.into(), target, _lock: lock }),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(FileError::message(
                "another game is using this file: end that one, or name another file",
            )
            .at(path)),
            Err(error) => Err(FileError::io("make the hidden .lock file beside", error).at(path)),
        }
    }

    /// The path that was given.
    #[must_use]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a path leads to this file, by whatever links.
    pub fn is_at(&self, path: impl AsRef<Path>) -> bool {
        replace::resolve(path.as_ref()).is_ok_and(|target| target == self.target)
    }
}

fn explain(error: serde_json::Error) -> FileError {
    let lead = match error.classify() {
        Category::Eof => "the save is cut short: ",
        Category::Syntax => "this is no saved game, or it is damaged: ",
        Category::Io | Category::Data => "",
    };
    let line = (error.line() != 0).then_some(error.line() as u64);
    let text = error.to_string();
    FileError::new(
        text.lines().map(|part| Problem::new(line, format_args!("{lead}{part}"))).collect(),
    )
}
