//! One message for a table that can't be read at all, in place of one for each of its rows.

use alloc::{format, string::String, vec, vec::Vec};

use super::{
    Table,
    columns::{COLUMNS, COURSE_COLUMNS},
    grid::{Cell, Row},
};
use crate::files::{FileError, Problem};

/// Enough to show what a table is about.
const MAX_TITLES: usize = 30;

/// The error for a file with no header. Its fullest row near the top is taken to be meant as one.
pub fn no_header<'a>(top_rows: impl Iterator<Item = &'a Row>) -> FileError {
    match top_rows.min_by_key(|row| core::cmp::Reverse(row.cells.len())) {
        Some(row) => wrong_titles("found no header row", row),
        None => {
            FileError::message(format_args!("found no header row: expected {}", needed_titles()))
        }
    }
}

pub(super) fn wrong_titles(fault: &str, header: &Row) -> FileError {
    let found: Vec<_> =
        header.cells.iter().take(MAX_TITLES).map(|(_, cell)| cell.describe()).collect();
    let (number, found, needed) = (header.number, found.join(", "), needed_titles());
    let message = format!("{fault}: row {number} has {found}, and a board needs {needed}");
    FileError::new(vec![Problem::new(Some(number), message)])
}

fn needed_titles() -> String {
    let titles = COLUMNS.map(|(title, _)| title);
    let (course, classic) =
        (titles[1..COURSE_COLUMNS].join(", "), titles[COURSE_COLUMNS..].join(", "));
    format!("the columns {course}, and for the classic game also {classic}")
}

impl Table<'_> {
    /// Refuses a table whose rows can't be blocks, whatever else they hold.
    pub(super) fn check_is_board(&self) -> Result<(), FileError> {
        let types: Vec<_> = self.body.iter().filter_map(|row| self.type_of(row)).collect();
        let typed = self.body.iter().find_map(|row| self.cell(row, "type"));
        if self.position("type").is_none() {
            Err(wrong_titles("no column holds the blocks' types", self.header))
        } else if types.is_empty() && !self.body.is_empty() {
            let first = typed.map_or("nothing".into(), Cell::describe);
            let fault = format!(
                "no column holds the blocks' types, such as start, property and tax (the first row has {first} as its type)"
            );
            Err(wrong_titles(&fault, self.header))
        } else if !types.is_empty() && types.iter().all(|(_, pile)| pile.is_some()) {
            Err(FileError::message(
                "this doesn't look like a board: every row is of the type chance or chest. A table \
                 holds only blocks, and cards go in the deck of a TOML file",
            ))
        } else {
            Ok(())
        }
    }
}
