//! Which file a game is saved to, and which files it may replace.

use std::{
    fs,
    path::{Path, PathBuf},
};

use monopoly_core::Session;

use crate::{
    failure::{Failure, Result},
    term::{self, text},
};

pub struct Saver {
    /// Written before each prompt and at the end.
    auto: Option<PathBuf>,
    /// The files that this game came from or has written, the latest last.
    own: Vec<PathBuf>,
    force: bool,
}

impl Saver {
    pub fn new(save: Option<PathBuf>, resumed: Option<PathBuf>, force: bool) -> Result<Self> {
        let saver = Self { auto: save.or(resumed.clone()), own: Vec::from_iter(resumed), force };
        saver.auto.iter().try_for_each(|path| saver.check(path))?;
        Ok(saver)
    }

    /// Saves, if there is a file to keep up. A failure is reported, and the game goes on.
    pub fn autosave(&mut self, session: &Session) {
        if let Err(failure) = self.finish(session) {
            term::note(format_args!("warning: {failure}"));
        }
    }

    /// Saves, if there is a file to keep up, and gives its name.
    pub fn finish(&mut self, session: &Session) -> Result<Option<String>> {
        self.auto.clone().map(|path| self.write(session, path)).transpose()
    }

    /// Answers `save [FILE]`.
    pub fn on_demand(&mut self, session: &Session, file: &str) -> String {
        let path = match file.trim_matches(['"', '\'']) {
            "" => self.auto.as_ref().or(self.own.last()).cloned(),
            file => Some(match (file.strip_prefix("~/"), std::env::home_dir()) {
                (Some(rest), Some(home)) => home.join(rest),
                _ => file.into(),
            }),
        };
        match path.map(|path| self.write(session, path)) {
            None => "Name a file, as in: save game.json".into(),
            Some(Ok(name)) => format!("Saved to {name}."),
            Some(Err(failure)) => failure.to_string(),
        }
    }

    fn write(&mut self, session: &Session, path: PathBuf) -> Result<String> {
        let saved = self.check(&path).and_then(|()| session.save(&path).map_err(Failure::failed));
        saved.map_err(|failure| {
            Failure::failed(format_args!("the game was not saved: {failure}"))
        })?;
        let name = text::safe(path.display());
        self.own.retain(|own| *own != path);
        self.own.push(path);
        Ok(name)
    }

    fn check(&self, path: &Path) -> Result {
        let Ok(existing) = fs::canonicalize(path) else { return Ok(()) };
        if self.force
            || self.own.iter().any(|own| fs::canonicalize(own).is_ok_and(|own| own == existing))
        {
            return Ok(());
        }
        Err(Failure::failed(format_args!(
            "{} already exists: choose another name, go on with it by --resume, or replace it by --force",
            text::safe(path.display())
        )))
    }
}
