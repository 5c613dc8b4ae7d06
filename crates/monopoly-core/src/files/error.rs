use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;
use std::{
    io,
    path::{Path, PathBuf},
};

use crate::name;

/// Enough for a defect in every cell of a few columns, and still a message that one can read.
const MAX_SHOWN: usize = 200;

/// Why a board file or a save couldn't be read or written: every problem, one to a line.
///
/// Needs one of the features `saves`, `toml`, `csv` and `xlsx`.
///
/// ```
/// use monopoly_core::Board;
///
/// # #[cfg(feature = "csv")] {
/// let error = Board::from_csv("Name,Type,Rent\nGo,start,\nToll,tax,lots").unwrap_err();
/// assert_eq!(error.problems()[0].line, Some(3));
/// # }
/// ```
#[derive(Debug)]
pub struct FileError {
    path: Option<PathBuf>,
    problems: Vec<Problem>,
    io: Option<io::Error>,
    is_too_large: bool,
}

/// One thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line of a text or the row of a table, from 1, if the problem has one.
    pub line: Option<u64>,
    /// Where it is, what was found and what was expected. Safe to print.
    pub message: String,
}

impl Problem {
    pub(super) fn new(line: Option<u64>, message: impl ToString) -> Self {
        Self { line, message: name::safe(message.to_string()) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl FileError {
    /// The file, if one was named.
    #[must_use]
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Everything that is wrong, in the file's order. Never empty.
    #[must_use]
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether the file, or the save that would be written, is past a limit on its size.
    #[must_use]
    pub const fn is_too_large(&self) -> bool {
        self.is_too_large
    }

    pub(super) fn too_large(limit: impl fmt::Display) -> Self {
        Self { is_too_large: true, ..Self::message(format_args!("too large: the limit {limit}")) }
    }

    pub(super) fn new(problems: Vec<Problem>) -> Self {
        Self { path: None, problems, io: None, is_too_large: false }
    }

    /// A problem of the file as a whole.
    pub(super) fn message(message: impl ToString) -> Self {
        Self::new(vec![Problem::new(None, message)])
    }

    pub(super) fn io(verb: &str, error: io::Error) -> Self {
        let problems = vec![Problem::new(None, format_args!("can't {verb} the file: {error}"))];
        Self { io: Some(error), ..Self::new(problems) }
    }

    #[cfg(any(feature = "toml", feature = "csv", feature = "xlsx"))]
    pub(super) fn and(mut self, message: impl ToString) -> Self {
        self.problems.push(Problem::new(None, message));
        self
    }

    pub(super) fn at(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.path().map(|path| name::safe(path.to_string_lossy()) + ": ");
        let file = file.unwrap_or_default();
        let shown = self.problems.iter().take(MAX_SHOWN);
        let mut lines: Vec<_> = shown.map(|problem| alloc::format!("{file}{problem}")).collect();
        if let Some(more @ 1..) = self.problems.len().checked_sub(MAX_SHOWN) {
            lines.push(alloc::format!("{file}and {more} more problems"));
        }
        f.write_str(&lines.join("\n"))
    }
}

/// The source is the system's [`io::Error`], if the file itself couldn't be read or written.
impl std::error::Error for FileError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io.as_ref().map(|error| error as _)
    }
}
