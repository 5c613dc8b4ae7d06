//! The games on disk. `ID.json` is the library's save, and `ID.keys` has what only the server knows.

use std::{
    error::Error,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use monopoly_core::{
    Session, Undo,
    files::{Readers, write_atomically},
    session::TableRule,
};
use serde::{Deserialize, Serialize};

use crate::{
    chat::Chat,
    failure::{Failure, Result},
    lobby::Lobby,
    play::Speed,
};

const VERSION: u32 = 2;

/// All of a table that isn't in its save.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Notes {
    /// The host's key.
    pub host: String,
    /// The key of each person's seat.
    pub seats: Vec<Option<String>>,
    /// Until the game starts, there is this and no save.
    pub lobby: Option<Lobby>,
    /// What the host chose the rules by: a preset, and the keys of the settings that they changed.
    pub preset: Option<String>,
    #[serde(default)]
    pub house_rules: Vec<String>,
    #[serde(default)]
    pub speed: Speed,
    #[serde(default)]
    pub is_paused: bool,
    #[serde(default)]
    pub chat: Chat,
    /// The id of the table that follows this one, and has the same keys.
    pub rematch: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct NotesFile {
    /// Version 1 has none.
    version: Option<u32>,
    /// Version 1 has these choices here. Later ones have them in the save.
    #[serde(skip_serializing)]
    help: Option<Help>,
    #[serde(flatten)]
    notes: Notes,
}

#[derive(Deserialize)]
struct Help {
    chances: bool,
    hints: bool,
    undo: bool,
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

    /// Whether there is such a table, even a damaged one.
    pub fn has(&self, id: &str) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        id.bytes().all(is_plain) && self.path(id, "keys").exists()
    }

    pub fn load(&self, id: &str) -> std::result::Result<(Notes, Option<Session>), Box<dyn Error>> {
        let NotesFile { version, help, notes } =
            serde_json::from_slice(&fs::read(self.path(id, "keys"))?)?;
        if version > Some(VERSION) {
            return Err("a newer release has written it".into());
        }
        let mut session =
            notes.lobby.is_none().then(|| Session::load(self.path(id, "json"))).transpose()?;
        let places = notes.lobby.as_ref().map(|lobby| lobby.places.len());
        if places.or(session.as_ref().map(|it| it.seats().len())) != Some(notes.seats.len()) {
            return Err("its keys are for another number of seats".into());
        }
        notes.lobby.as_ref().map(|lobby| lobby.session(0)).transpose().map_err(|it| it.message)?;
        if let Some((help, old)) = help.zip(session.as_mut()) {
            *old = self.upgrade(id, &notes, old.clone(), &help)?;
        }
        Ok((notes, session))
    }

    /// Rewrites a table of version 1.
    fn upgrade(
        &self,
        id: &str,
        notes: &Notes,
        session: Session,
        help: &Help,
    ) -> std::result::Result<Session, Box<dyn Error>> {
        // Its files could be read by anyone who could enter the folder.
        #[cfg(unix)]
        for extension in ["json", "keys"] {
            let owner_only = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            fs::set_permissions(self.path(id, extension), owner_only)?;
        }
        let session = session.with_rule(TableRule::Coach(help.chances && help.hints));
        let session = if help.undo { session } else { session.with_rule(Undo::Off) };
        self.save_game(id, &session)
            .and_then(|()| self.save_notes(id, notes))
            .map_err(|it| it.message)?;
        Ok(session)
    }

    /// Saves a new table, and gives its id.
    pub fn create(&self, notes: &Notes, session: Option<&Session>) -> Result<String> {
        let id = secret()?;
        session.map_or(Ok(()), |session| self.save_game(&id, session))?;
        self.save_notes(&id, notes).map(|()| id)
    }

    pub fn save_game(&self, id: &str, session: &Session) -> Result<()> {
        session.save(self.path(id, "json")).map_err(unsaved)
    }

    pub fn save_notes(&self, id: &str, notes: &Notes) -> Result<()> {
        let file = NotesFile { version: Some(VERSION), help: None, notes: notes.clone() };
        let json = serde_json::to_string(&file).map_err(unsaved)?;
        write_atomically(self.path(id, "keys"), &json, Readers::Owner).map_err(unsaved)
    }

    /// When the last move was made, or else when the lobby last changed.
    pub fn changed(&self, id: &str) -> Option<SystemTime> {
        ["json", "keys"].iter().find_map(|it| fs::metadata(self.path(id, it)).ok()?.modified().ok())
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
