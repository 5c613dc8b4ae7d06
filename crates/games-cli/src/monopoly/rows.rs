//! `simulate --rows`: a line of CSV for each game, written as the run goes on.

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use monopoly_core::simulation::GameRow;

use crate::{
    failure::{Failure, Result},
    term::text,
};

const HEADER: &str = "game,winner,turns,reason";

pub struct RowFile<'a> {
    path: &'a Path,
    /// The first failure is kept for the end, so that the report isn't lost with the rows.
    out: io::Result<BufWriter<File>>,
}

impl<'a> RowFile<'a> {
    /// It replaces only other rows, so that a slip can't destroy a board's table.
    pub fn create(path: &'a Path) -> Result<Self> {
        let open = || {
            let mut start = Vec::new();
            if path.is_file() {
                File::open(path)?.take(HEADER.len() as u64).read_to_end(&mut start)?;
            }
            if !start.is_empty() && start != HEADER.as_bytes() {
                return Err(io::Error::other("the file exists, and holds something else"));
            }
            let mut out = BufWriter::new(File::create(path)?);
            writeln!(out, "{HEADER}").map(|()| out)
        };
        Ok(Self { path, out: Ok(open().map_err(|error| failure(path, &error))?) })
    }

    pub fn add(&mut self, GameRow { game, winner, turns, reason, .. }: GameRow) {
        let winner = winner.map(|place| place.to_string()).unwrap_or_default();
        if let Ok(out) = &mut self.out
            && let Err(error) = writeln!(out, "{game},{winner},{turns},{reason}")
        {
            self.out = Err(error);
        }
    }

    pub fn finish(self) -> Result {
        self.out.and_then(|mut out| out.flush()).map_err(|error| failure(self.path, &error))
    }
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    Failure::failed(format_args!("{}: can't write the rows: {error}", text::safe(path.display())))
}
