//! `games monopoly replay`.

use std::{path::PathBuf, time::Duration};

use monopoly_core::Session;

use super::printing::EventPrinter;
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
        let mut printer = EventPrinter::new(&session, Duration::ZERO);
        printer.print(
            console,
            &session.news_since(0).expect("every session has 0 events"),
            false,
        )?;
        printer.standings(console, session.game())
    }
}
