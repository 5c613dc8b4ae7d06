//! The games on disk. `ID.json` is the library's save, and `ID.keys` has what only the server knows.

use std::{
    error::Error,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use monopoly_core::{
    Session,
    files::{Readers, write_atomically},
};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Result};

/// What the host may turn off.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Help {
    pub chances: bool,
    pub hints: bool,
    pub undo: bool,
}

/// The secrets of a table, and its host's choices.
#[derive(Clone, Deserialize, Serialize)]
pub struct Keys {
    pub host: String,
    /// A bot's seat has none.
    pub seats: Vec<Option<String>>,
    pub help: Help,
}

pub struct Store {
    folder: PathBuf,
    /// Two servers would overwrite each other's moves. The system lets go of it when this one dies.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> io::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        // A save holds its seed, and so all the dice to come.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let lock = File::create(folder.join("server.lock"))?;
        lock.try_lock().map_err(|error| match error {
            fs::TryLockError::WouldBlock => io::Error::other("another server is using this folder"),
            fs::TryLockError::Error(error) => error,
        })?;
        Ok(Self { folder: folder.into(), _lock: lock })
    }

    /// The ids of all tables, whether or not their files can be read.
    pub fn ids(&self) -> io::Result<Vec<String>> {
        let names = fs::read_dir(&self.folder)?
            .map(|entry| Ok(entry?.file_name()))
            .collect::<io::Result<Vec<_>>>()?;
        Ok(names
            .iter()
            .filter_map(|name| Some(name.to_str()?.strip_suffix(".keys")?.into()))
            .collect())
    }

    pub fn load(&self, id: &str) -> std::result::Result<(Session, Keys), Box<dyn Error>> {
        // An older server's files could be read by anyone who could enter the folder.
        #[cfg(unix)]
        for extension in ["json", "keys"] {
            let owner_only = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            fs::set_permissions(self.path(id, extension), owner_only)?;
        }
        let session = Session::load(self.path(id, "json"))?;
        let keys: Keys = serde_json::from_slice(&fs::read(self.path(id, "keys"))?)?;
        if keys.seats.len() != session.seats().len() {
            return Err("its keys are for another number of seats".into());
        }
        Ok((session, keys))
    }

    pub fn save_game(&self, id: &str, session: &Session) -> Result<()> {
        session.save(self.path(id, "json")).map_err(unsaved)
    }

    pub fn save_keys(&self, id: &str, keys: &Keys) -> Result<()> {
        write_atomically(
            self.path(id, "keys"),
            &serde_json::to_string(keys).map_err(unsaved)?,
            Readers::Owner,
        )
        .map_err(unsaved)
    }

    /// Without its keys it is a table no more. The save stays, to be reviewed or deleted.
    pub fn close(&self, id: &str) -> Result<()> {
        fs::remove_file(self.path(id, "keys")).map_err(unsaved)
    }

    fn path(&self, id: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{id}.{extension}"))
    }
}

fn unsaved(cause: impl std::fmt::Display) -> Failure {
    Failure::internal("The server couldn't save that, so it didn't happen.", cause)
}

/// 128 random bits, for an id or a key.
pub fn secret() -> Result<String> {
    Ok(format!("{:016x}{:016x}", random()?, random()?))
}

pub fn random() -> Result<u64> {
    getrandom::u64().map_err(|error| Failure::internal("The server has no random numbers.", error))
}
