//! `games monopoly merge`.

use std::path::PathBuf;

use monopoly_core::Report;

use super::report;
use crate::{
    failure::{Failure, Result},
    plot::PlotArg,
    term::{Console, text},
};

#[derive(clap::Args)]
pub struct Merge {
    /// Reports with the same board, players and seed, and different games
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    plot: PlotArg,
}

impl Merge {
    pub fn run(self, console: &mut Console) -> Result {
        self.plot.check()?;
        let read = |path| Report::load(path).map_err(Failure::failed);
        let mut total = read(&self.files[0])?;
        for path in &self.files[1..] {
            total.merge(&read(path)?).map_err(|error| {
                Failure::failed(format_args!("{}: {error}", text::safe(path.display())))
            })?;
        }
        report::show(&total, &self.plot, console)
    }
}
