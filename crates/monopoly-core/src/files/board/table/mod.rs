//! From the cells of any table to a board.

mod amount;
pub mod columns;
mod footer;
pub mod grid;
mod no_board;
mod record;

use alloc::{format, string::String, vec::Vec};

use super::draft::{Draft, Place, Problems};
use crate::{board::Board, files::FileError, name, ruleset::Ruleset};
use columns::{COLUMNS, COURSE_COLUMNS, Fit, column_of, holds_figures};
use grid::{Cell, Grid, Row};
pub(super) use no_board::no_header;
use record::{RowRecord, type_named};

/// More rows are refused unread, since their defects alone would be no help.
const MAX_LISTED: usize = 200;

/// A grid with its header understood.
pub(super) struct Table<'a> {
    grid: &'a Grid,
    header: &'a Row,
    ruleset: Ruleset,
    /// Where each of the columns is.
    positions: [Option<usize>; COLUMNS.len()],
    /// The rows that are blocks.
    pub body: Vec<&'a Row>,
    /// The rows below them, which are taken for totals and notes.
    footer: Vec<&'a Row>,
}

impl<'a> Table<'a> {
    pub fn new(grid: &'a Grid, header: usize) -> Self {
        let mut table = Self {
            grid,
            header: &grid.rows[header],
            ruleset: Ruleset::Classic,
            positions: [None; COLUMNS.len()],
            body: Vec::new(),
            footer: Vec::new(),
        };
        table.lay_out(&grid.rows[header + 1..]);
        if !table.body.iter().any(|row| table.is_classic(row)) {
            table.ruleset = Ruleset::Course;
            table.lay_out(&grid.rows[header + 1..]);
        }
        table
    }

    /// Whether any row names a type of block. A sheet of sums or notes has none.
    #[cfg(feature = "xlsx")]
    pub fn has_types(&self) -> bool {
        self.body.iter().any(|row| self.type_of(row).is_some())
    }

    /// Builds the board, adding to any problems that the caller has found.
    pub fn read(&self, problems: Problems) -> Result<Board, FileError> {
        if self.body.len() > MAX_LISTED {
            return Err(FileError::message(format_args!(
                "blocks: found {} rows, expected at most 64",
                self.body.len()
            )));
        }
        self.check_is_board()?;
        let mut draft = Draft { problems, ..Draft::default() };
        for column in (0..COLUMNS.len()).filter(|&column| self.best_titles(column).nth(1).is_some())
        {
            draft.problems.report(
                &self.place(self.header.number, column),
                "this column twice",
                "it once",
            );
        }
        self.check_marks(&mut draft.problems);
        self.check_merged_rows(&mut draft.problems);
        footer::warn_of_left_out(self, &mut draft.problems);
        let doubled = draft.problems.on_line(self.header.number);
        for row in &self.body {
            let block = RowRecord::new(self, row, &mut draft.problems).read();
            draft.blocks.push(block);
        }
        if draft.problems.on_line(self.header.number) > doubled + 1 {
            return Err(no_board::wrong_titles("several columns are missing", self.header));
        }
        draft.order_by_id();
        draft.build(self.ruleset, |builder| builder)
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        self.positions[column_of(key)]
    }

    fn lay_out(&mut self, rows: &'a [Row]) {
        self.positions = core::array::from_fn(|column| self.best_titles(column).next());
        self.body = rows
            .iter()
            .filter(|row| self.positions.iter().any(|&at| row.cell(at).is_some()))
            .collect();
        self.footer = self.body.split_off(footer::end_of_blocks(self));
    }

    /// Where the titles are that fit a column best. Beside "Block Name", a plain "Name" is one of
    /// the user's own columns.
    fn best_titles(&self, column: usize) -> impl Iterator<Item = usize> + use<> {
        let counts = |fit| {
            self.ruleset == Ruleset::Classic
                || (column < COURSE_COLUMNS && fit != Fit::ClassicAlias)
        };
        let titles: Vec<_> = self
            .header
            .titles()
            .filter(|&(_, other, fit)| other == column && counts(fit))
            .collect();
        let best = titles.iter().map(|&(.., fit)| fit).max();
        titles
            .into_iter()
            .filter(move |&(.., fit)| Some(fit) == best)
            .map(|(position, ..)| position)
    }

    /// A row's own cell, or the merged one that covers it.
    fn cell<'r>(&self, row: &'r Row, key: &str) -> Option<&'r Cell>
    where
        'a: 'r,
    {
        row.cell(self.position(key)).or_else(|| self.grid.merged(row, self.position(key)?))
    }

    fn type_of(&self, row: &Row) -> Option<record::Type> {
        type_named(self.cell(row, "type")?.text()?)
    }

    /// A row with nothing but merged cells may be another block, or may only make the one above
    /// taller. It is the second if the id is merged too, or if every block is so tall.
    fn check_merged_rows(&self, problems: &mut Problems) {
        let last_row = |row: &Row, key| {
            self.grid.merge_at(row, self.position(key)?).map(|merge| *merge.rows.end())
        };
        let is_tall = |row: &&Row| last_row(row, "type").is_some_and(|last| last > row.number);
        if self.body.iter().all(is_tall) {
            return;
        }
        for (index, row) in self.body.iter().enumerate().filter(|(_, row)| is_tall(row)) {
            let below = row.number + 1;
            let is_filled = self.body.get(index + 1).is_some_and(|next| next.number == below);
            if !is_filled && last_row(row, "id").is_none_or(|last| last < below) {
                let place = Place { line: below, words: format!("row {below}") };
                let found = "only cells that are merged with the row above";
                problems.report(
                    &place,
                    found,
                    "a block with a cell of its own: unmerge them, and fill or delete the row",
                );
            }
        }
    }

    fn is_classic(&self, row: &Row) -> bool {
        let has_figure = |key| {
            row.cell(self.position(key)).and_then(Cell::value).is_some_and(|value| value != 0)
        };
        self.type_of(row).is_some_and(|(kind, pile)| !kind.is_of(Ruleset::Course) || pile.is_some())
            || has_figure("rents[4]")
            || has_figure("rents[5]")
    }

    fn figures(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        self.positions.into_iter().enumerate().filter(|&(column, _)| holds_figures(column))
    }

    /// Beside `65.0` or `0.000`, the mark of `8.125` is no sure sign of thousands.
    fn check_marks(&self, problems: &mut Problems) {
        let cells = self.body.iter().flat_map(|row| {
            self.figures().filter_map(|(column, at)| Some((row.number, column, row.cell(at)?)))
        });
        let amounts: Vec<_> = cells
            .filter_map(|(row, column, cell)| Some((cell.amount()?, cell, row, column)))
            .collect();
        for mark in [Some('.'), Some(',')] {
            let Some((_, proof, ..)) =
                amounts.iter().find(|(amount, ..)| amount.decimal_mark == mark)
            else {
                continue;
            };
            for &(_, cell, row, column) in
                amounts.iter().filter(|(amount, ..)| amount.doubtful_mark == mark)
            {
                let found = format!(
                    "{}, which is ambiguous in a table that also has {}",
                    cell.describe(),
                    proof.describe()
                );
                problems.report(&self.place(row, column), &found, "a whole number with no decimals or marks: this may be a fraction, or thousands");
            }
        }
    }

    /// A column goes by its own title, unless that is just the usual one spelled otherwise.
    fn place(&self, row: u64, column: usize) -> Place {
        let title = self.header.cell(self.positions[column]).and_then(Cell::text);
        let alias = title
            .filter(|title| columns::recognize(title).is_some_and(|(_, fit)| fit < Fit::Short));
        let title: String = name::quote(alias.unwrap_or(COLUMNS[column].0));
        Place { line: row, words: format!("row {row}, column {title}") }
    }
}
