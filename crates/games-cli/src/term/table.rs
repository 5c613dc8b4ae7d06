//! Aligned tables with bars.

use std::fmt;

use monopoly_core::narration::Grouped;

use super::{
    style::{BAR, BOLD, paint},
    text,
};
use crate::histogram::Bin;

pub struct Table {
    /// A `<` or `>` for each column.
    align: &'static str,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<'a>(align: &'static str, titles: impl IntoIterator<Item = &'a str>) -> Self {
        Self { align, rows: vec![titles.into_iter().map(|title| paint(BOLD, title)).collect()] }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |column| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|c: &String| text::width(c))
                .max()
        };
        let widths: Vec<usize> =
            (0..self.align.len()).map(|column| widest(column).unwrap_or(0)).collect();
        let line = |row: &Vec<String>| {
            let used =
                row.iter().rposition(|cell| text::width(cell) != 0).map_or(0, |last| last + 1);
            let cells = row[..used].iter().zip(self.align.chars()).zip(&widths).map(
                |((cell, align), &width)| {
                    if align == '>' { text::right(cell, width) } else { text::left(cell, width) }
                },
            );
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        f.write_str(&self.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

/// A bar of `columns` at `full`, to an eighth of a column.
pub fn bar(value: f64, full: f64, columns: usize) -> String {
    let eighths = (value / full * (8 * columns) as f64).round() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    paint(BAR, format_args!("{}{tip}", "█".repeat(eighths / 8)))
}

pub fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

pub fn histogram_table(values: &str, shares: &str, bins: &[Bin]) -> Table {
    let tallest = bins.iter().map(|bin| bin.share).fold(0.0, f64::max);
    let mut table = Table::new(">><", [values, shares, ""]);
    for &Bin { low, high, share } in bins {
        let range = if low == high {
            Grouped(low).to_string()
        } else {
            format!("{} to {}", Grouped(low), Grouped(high))
        };
        table.row([range, percent(share), bar(share, tallest, 40)]);
    }
    table
}
