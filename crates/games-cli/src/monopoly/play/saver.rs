//! Which file a game is saved to, which files it may replace, and how often.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use monopoly_core::{SaveFile, Session};

use crate::{
    failure::{Failure, Result},
    term::{self, Console, text},
};

/// How long a game of bots goes unsaved, unless saving would then take most of its time.
const INTERVAL: Duration = Duration::from_secs(1);

pub struct Saver {
    /// Kept up as the game goes.
    auto: Option<PathBuf>,
    /// The files that this game has to itself, the latest last.
    own: Vec<SaveFile>,
    force: bool,
    /// Whether a file holds the game as it stands.
    is_current: bool,
    /// The time and the turn by which bots are next saved.
    due: (Instant, u64),
    outgrown: bool,
}

impl Saver {
    pub fn new(save: Option<PathBuf>, resumed: Option<&Path>, force: bool) -> Result<Self> {
        let auto = save.or(resumed.map(PathBuf::from));
        let mut saver = Self {
            auto,
            own: Vec::new(),
            force,
            is_current: true,
            due: (Instant::now(), 0),
            outgrown: false,
        };
        if let Some(path) = saver.auto.clone() {
            let is_resumed = resumed.is_some_and(|from| {
                from == path
                    || from
                        .canonicalize()
                        .is_ok_and(|from| path.canonicalize().is_ok_and(|to| to == from))
            });
            saver.claim(&path, || Ok(force || is_resumed))?;
        }
        // Unless another game has it, the file that this one came from may be saved to again.
        saver.own.extend(resumed.and_then(|path| SaveFile::claim(path).ok()));
        Ok(saver)
    }

    pub fn autosaves(&self) -> bool {
        self.auto.is_some() && !self.outgrown
    }

    pub fn note_change(&mut self) {
        self.is_current = false;
    }

    /// Saves, if there is a file to keep up. A failure is reported, and the game goes on.
    pub fn autosave(&mut self, session: &Session) {
        let began = Instant::now();
        if self.autosaves()
            && let Err(failure) = self.finish(session)
        {
            let kept = if self.outgrown {
                "; the file keeps its last good save, and the game goes on unsaved"
            } else {
                ""
            };
            term::note(format_args!("warning: {failure}{kept}"));
        }
        // Fast bots can reach a save's limit within the interval, so the turns count too.
        self.due = (
            Instant::now() + INTERVAL.max(4 * began.elapsed()),
            session.game().turns_played() * 5 / 4 + 1_000,
        );
    }

    pub fn autosave_if_due(&mut self, session: &Session) {
        if Instant::now() >= self.due.0 || session.game().turns_played() >= self.due.1 {
            self.autosave(session);
        }
    }

    /// Saves, if there is a file to keep up, and gives its name.
    pub fn finish(&mut self, session: &Session) -> Result<Option<String>> {
        self.auto.clone().map(|path| self.write(session, &path)).transpose()
    }

    /// Ends a game that went on without its history.
    pub fn abandon(&self) -> Result {
        let name = |path: &PathBuf| text::safe(path.display());
        self.auto.as_ref().map_or(Ok(()), |path| {
            Err(Failure::failed(format_args!(
                "the end of the game was not saved: it is too large for {}",
                name(path)
            )))
        })
    }

    /// Answers `save [FILE]`.
    pub fn on_demand(&mut self, session: &Session, file: &str, console: &mut Console) -> String {
        let path = match file.trim_matches(['"', '\'']) {
            "" => self.auto.clone().or(self.own.last().map(|own| own.path().into())),
            file => Some(match (file.strip_prefix("~/"), std::env::home_dir()) {
                (Some(rest), Some(home)) => home.join(rest),
                _ => file.into(),
            }),
        };
        let Some(path) = path else { return "Name a file, as in: save game.json".into() };
        let force = self.force;
        let may_replace = || match console.is_typed() {
            true => Ok(console
                .confirm(&format!("{} already exists. Replace it?", text::safe(path.display())))?
                == Some(true)),
            false => Ok(force),
        };
        match self
            .claim(&path, may_replace)
            .map_err(not_saved)
            .and_then(|()| self.write(session, &path))
        {
            Ok(name) => format!("Saved to {name}."),
            Err(failure) => failure.to_string(),
        }
    }

    /// Asks a person who quits for a file, until the game is saved or they decline.
    pub fn offer(&mut self, session: &Session, console: &mut Console) -> Result {
        if self.is_current
            || self.auto.is_some()
            || !console.is_typed()
            || console.confirm("Save the game first?")? != Some(true)
        {
            return Ok(());
        }
        while !self.is_current {
            let usual =
                self.own.last().map_or("game.json".into(), |own| own.path().display().to_string());
            let Some(file) = console.prompt(&format!("File [{}]:", text::safe(&usual)))? else {
                break;
            };
            let said =
                self.on_demand(session, if file.is_empty() { &usual } else { &file }, console);
            console.say(said)?;
        }
        Ok(())
    }

    /// Makes a file this game's own, and its latest.
    fn claim(&mut self, path: &Path, may_replace: impl FnOnce() -> Result<bool>) -> Result {
        let file = match self.own.iter().position(|own| own.is_at(path)) {
            Some(at) => self.own.remove(at),
            None => {
                let file = SaveFile::claim(path).map_err(Failure::failed)?;
                if path.exists() && !may_replace()? {
                    return Err(Failure::failed(format_args!(
                        "{} already exists: choose another name, go on with it by --resume, or replace it by --force",
                        text::safe(path.display())
                    )));
                }
                file
            }
        };
        self.own.push(file);
        Ok(())
    }

    fn write(&mut self, session: &Session, path: &Path) -> Result<String> {
        session
            .save(path)
            .inspect_err(|error| self.outgrown = error.is_too_large())
            .map_err(not_saved)?;
        self.is_current = true;
        Ok(text::safe(path.display()))
    }
}

fn not_saved(why: impl std::fmt::Display) -> Failure {
    Failure::failed(format_args!("the game was not saved: {why}"))
}
