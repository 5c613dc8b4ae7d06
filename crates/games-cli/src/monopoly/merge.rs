//! `games monopoly merge`.

use std::{
    fmt::Display,
    fs::File,
    io::BufReader,
    path::{Path, PathBuf},
};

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
        let mut total = read(&self.files[0])?;
        for path in &self.files[1..] {
            total.merge(&read(path)?).map_err(|error| failure(path, error))?;
        }
        report::show(&total, &self.plot, console)
    }
}

fn read(path: &Path) -> Result<Report> {
    let file = File::open(path).map_err(|error| failure(path, error))?;
    serde_json::from_reader(BufReader::new(file)).map_err(|error| {
        failure(path, format_args!("expected the output of simulate --json: {error}"))
    })
}

fn failure(path: &Path, why: impl Display) -> Failure {
    Failure::failed(text::safe(format_args!("{}: {why}", path.display())))
}
