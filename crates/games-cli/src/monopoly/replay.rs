//! `games monopoly replay`.

use std::{path::PathBuf, time::Duration};

use monopoly_core::Session;

use super::{printing::EventPrinter, roster::Roster};
use crate::{
    failure::{Failure, Result},
    term::Console,
};

#[derive(clap::Args)]
pub struct Replay {
    /// A saved game
    file: PathBuf,
}

impl Replay {
    pub fn run(self, console: &mut Console) -> Result {
        let session = Session::load(&self.file).map_err(Failure::failed)?;
        let mut events = Vec::new();
        session.replay(&mut events);
        let mut printer =
            EventPrinter::new(Roster::of(&session), session.game().board(), Duration::ZERO);
        printer.tell(console, None, &events)?;
        printer.standings(console, session.game())
    }
}
