//! `games monopoly replay`.

use std::path::PathBuf;

use monopoly_core::Session;

use super::teller;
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
        teller::events(console, &session, &events)?;
        teller::standings(console, &session)
    }
}
