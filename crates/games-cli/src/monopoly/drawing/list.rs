//! Blocks listed down a few columns, for a screen that the square doesn't fit.

use super::cell::Cell;
use crate::term::style::{DIM, paint};

const NARROWEST: usize = 15;
const WIDEST: usize = 44;

/// The list in the fewest columns that fit and fill the width, if none then has to be narrower than `least`.
pub fn within(cells: &[Cell<'_>], width: usize, rows: usize, least: usize) -> Option<Vec<String>> {
    let columns = cells.len().div_ceil(rows.max(1)).max((width + 1) / (WIDEST + 1));
    (rows != 0 && (width + 1) / columns > least).then(|| list(cells, width, columns))
}

/// The list in these rows, or as near to that as can still be read.
pub fn tightest(cells: &[Cell<'_>], width: usize, rows: usize) -> Vec<String> {
    within(cells, width, rows, NARROWEST)
        .unwrap_or_else(|| list(cells, width, (width + 1) / (NARROWEST + 1)))
}

fn list(cells: &[Cell<'_>], width: usize, columns: usize) -> Vec<String> {
    let (rows, each) = (cells.len().div_ceil(columns), ((width + 1) / columns - 1).min(WIDEST));
    let row = |row| {
        cells
            .iter()
            .skip(row)
            .step_by(rows)
            .map(|cell| cell.line(each))
            .collect::<Vec<_>>()
            .join(&paint(DIM, "│"))
    };
    (0..rows).map(row).collect()
}
