//! The cells of any table, as a reader finds them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::ops::RangeInclusive;

use super::{
    amount::{self, Amount},
    columns::{Fit, recognize},
};
use crate::{
    files::{FileError, Problem},
    name,
};

pub const MAX_ROWS: u64 = 10_000;
pub const MAX_COLUMNS: usize = 1_000;
/// How far down a header is looked for, among the rows that aren't empty.
const HEADER_ROWS: usize = 100;

/// A cell that isn't blank.
#[derive(Clone)]
#[cfg_attr(not(feature = "xlsx"), expect(dead_code, reason = "only workbooks have typed cells"))]
pub enum Cell {
    Text(String),
    Number(f64),
    /// A date, an error or the like, in words.
    Other(String),
}

/// A row that isn't empty.
pub struct Row {
    /// From 1, as a spreadsheet shows it.
    pub number: u64,
    /// With their positions, from 0.
    pub cells: Vec<(usize, Cell)>,
    /// In a text file, how many cells it has, blank ones included.
    pub width: Option<usize>,
    /// Which of its grid's merges reach into it.
    pub merges: Vec<usize>,
}

/// Cells that are shown as one, with the value of the first.
pub struct Merge {
    pub rows: RangeInclusive<u64>,
    pub columns: RangeInclusive<usize>,
}

/// A script that can't calculate stores 0 for every formula, and a spreadsheet may keep those.
#[cfg(feature = "xlsx")]
#[derive(Default)]
pub struct Formulas {
    /// The row and the column of each that gave 0.
    pub zeros: Vec<(u64, usize)>,
    pub has_other_result: bool,
}

#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
    pub merges: Vec<Merge>,
    /// Matters only if this turns out to be the board.
    pub too_far: Option<FileError>,
    /// In a workbook, what its formulas have given.
    #[cfg(feature = "xlsx")]
    pub formulas: Formulas,
}

impl Grid {
    /// The index of the row that names the most columns, and how many those are.
    pub fn header(&self) -> Option<(usize, usize)> {
        let counts = self.top_rows().iter().map(|row| row.titles().count()).enumerate();
        counts.rev().filter(|&(_, titles)| titles >= 2).max_by_key(|&(_, titles)| titles)
    }

    /// The rows among which the header is looked for.
    pub fn top_rows(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(HEADER_ROWS)]
    }

    /// Whether a cell here is within the limits. If not, that is noted.
    pub fn admits(&mut self, row: u64, column: usize) -> bool {
        if self.too_far.is_none() && (row > MAX_ROWS || column >= MAX_COLUMNS) {
            let message = format!(
                "row {row}, column {}: found a cell, but the limit for a table is {MAX_ROWS} rows and \
                 {MAX_COLUMNS} columns: delete what lies outside the board",
                column.saturating_add(1)
            );
            self.too_far = Some(FileError::new(alloc::vec![Problem::new(Some(row), message)]));
        }
        self.too_far.is_none()
    }

    pub fn merge_at(&self, row: &Row, column: usize) -> Option<&Merge> {
        row.merges
            .iter()
            .map(|&index| &self.merges[index])
            .find(|merge| merge.columns.contains(&column))
    }

    /// The value of the merged cell that covers this place. Text never spreads sideways: it is then
    /// a caption.
    pub fn merged(&self, row: &Row, column: usize) -> Option<&Cell> {
        let merge = self.merge_at(row, column)?;
        let first = self.rows.binary_search_by_key(merge.rows.start(), |row| row.number).ok()?;
        let cell = self.rows[first].cell(Some(*merge.columns.start()))?;
        Some(cell).filter(|cell| column == *merge.columns.start() || cell.amount().is_some())
    }
}

impl Row {
    pub fn cell(&self, position: Option<usize>) -> Option<&Cell> {
        self.cells.iter().find(|(at, _)| Some(*at) == position).map(|(_, cell)| cell)
    }

    /// Each cell that is a column's title: its position, the column, and how well it fits.
    pub fn titles(&self) -> impl Iterator<Item = (usize, usize, Fit)> {
        self.cells.iter().filter_map(|(position, cell)| {
            recognize(cell.text()?).map(|(column, fit)| (*position, column, fit))
        })
    }
}

impl Cell {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn amount(&self) -> Option<Amount> {
        match self {
            Self::Text(text) => amount::parse(text),
            Self::Number(number) => amount::whole(*number),
            Self::Other(_) => None,
        }
    }

    pub fn value(&self) -> Option<i64> {
        self.amount().map(|amount| amount.value)
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Text(text) => name::quote(text),
            Self::Number(number) => name::quote(&number.to_string()),
            Self::Other(what) => what.clone(),
        }
    }
}
