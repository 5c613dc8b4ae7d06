//! From the cells of any table to a board.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    amount::{self, Amount},
    columns::{COLUMNS, column_of, recognize},
    draft::{Draft, DraftBlock, Place, Places, Problems, Record},
};
use crate::{
    board::{BlockType, Board},
    files::{FileError, Problem},
    money::Money,
    name,
    rules::Ruleset,
};

pub(super) const MAX_ROWS: u64 = 10_000;
pub(super) const MAX_COLUMNS: usize = 1_000;

/// How far down a header is looked for, among the rows that aren't empty.
const HEADER_ROWS: usize = 100;

/// A cell that isn't blank.
#[cfg_attr(not(feature = "xlsx"), expect(dead_code, reason = "only workbooks have typed cells"))]
pub(super) enum Cell {
    Text(String),
    Number(f64),
    /// A date, an error or the like, in words.
    Other(String),
}

/// A row that isn't empty.
pub(super) struct Row {
    /// From 1.
    pub number: u64,
    /// With their positions, from 0.
    pub cells: Vec<(usize, Cell)>,
}

impl Row {
    fn cell(&self, position: Option<usize>) -> Option<&Cell> {
        self.cells.iter().find(|(at, _)| Some(*at) == position).map(|(_, cell)| cell)
    }

    /// Each cell that is a column's title: its position, the column, and whether it is in full.
    fn titles(&self) -> impl Iterator<Item = (usize, usize, bool)> {
        self.cells.iter().filter_map(|(position, cell)| {
            let Cell::Text(text) = cell else { return None };
            recognize(text).map(|(column, full)| (*position, column, full))
        })
    }
}

/// The index of the row that names the most columns, and how many those are.
pub(super) fn find_header(rows: &[Row]) -> Option<(usize, usize)> {
    let counts = rows.iter().take(HEADER_ROWS).map(|row| row.titles().count()).enumerate();
    counts.rev().filter(|&(_, titles)| titles >= 2).max_by_key(|&(_, titles)| titles)
}

pub(super) fn no_header() -> FileError {
    let titles = COLUMNS.map(|(title, _)| title).join(", ");
    FileError::whole(format_args!("found no header row: expected the columns {titles}"))
}

pub(super) fn too_far(row: u64, column: usize) -> Option<FileError> {
    (row > MAX_ROWS || column >= MAX_COLUMNS).then(|| {
        let message = format!(
            "row {row}, column {}: found a cell, but the limit for a table is {MAX_ROWS} rows and \
             {MAX_COLUMNS} columns: delete what lies outside the board",
            column + 1
        );
        FileError::new(alloc::vec![Problem::new(Some(row), message)])
    })
}

/// Reads the rows below `header`, adding to any problems that the caller has found.
pub(super) fn read(header: &Row, rows: &[Row], problems: Problems) -> Result<Board, FileError> {
    let mut draft = Draft { problems, ..Draft::default() };
    let mut sheet = Sheet::new(header, &mut draft.problems);
    let positions = sheet.positions;
    for row in rows.iter().filter(|row| positions.iter().any(|&at| row.cell(at).is_some())) {
        let mut record = RowRecord { row, sheet: &mut sheet, places: Places::new() };
        let id = record.cell("id").and_then(|_| record.number("id"));
        let (block, known) = record.block(Ruleset::Course);
        if known {
            record.check_unused();
        }
        draft.blocks.push(DraftBlock { id, block, places: record.places });
    }
    sheet.check_marks();
    draft.order_by_id();
    draft.build(Ruleset::Course, |builder| builder)
}

struct Sheet<'p> {
    header_row: u64,
    /// Where each of the columns is.
    positions: [Option<usize>; COLUMNS.len()],
    problems: &'p mut Problems,
    /// Every amount that was typed as text.
    typed: Vec<(Amount, String, Place)>,
}

impl<'p> Sheet<'p> {
    fn new(header: &Row, problems: &'p mut Problems) -> Self {
        let titles: Vec<_> = header.titles().collect();
        let positions = core::array::from_fn(|column| {
            // Beside "Block Name", a plain "Name" is one of the user's own columns.
            let in_full = titles.iter().any(|&(_, other, full)| other == column && full);
            let mut found =
                titles.iter().filter(|&&(_, other, full)| (other, full) == (column, in_full));
            let first = found.next()?;
            if found.next().is_some() {
                problems.report(&place(header.number, column), "this column twice", "it once");
            }
            Some(first.0)
        });
        Self { header_row: header.number, positions, problems, typed: Vec::new() }
    }

    /// Beside `16000.000`, an `800.000` may well be 800.
    fn check_marks(&mut self) {
        for mark in [Some('.'), Some(',')] {
            let Some((_, proof, _)) =
                self.typed.iter().find(|(a, ..)| a.three_decimals_mark == mark)
            else {
                continue;
            };
            for (_, text, place) in self.typed.iter().filter(|(a, ..)| a.doubtful_mark == mark) {
                let found = format!("{text}, which is ambiguous in a table that also has {proof}");
                self.problems.report(place, &found, "amounts without decimals");
            }
        }
    }
}

fn place(row: u64, column: usize) -> Place {
    Place { line: row, words: format!("row {row}, column \"{}\"", COLUMNS[column].0) }
}

struct RowRecord<'a, 's, 'p> {
    row: &'a Row,
    sheet: &'s mut Sheet<'p>,
    places: Places,
}

impl<'a> RowRecord<'a, '_, '_> {
    /// The cell of a key. If a needed column is missing, its problems all fall on the header.
    fn cell(&mut self, key: &str) -> Option<&'a Cell> {
        let column = column_of(key);
        let position = self.sheet.positions[column];
        let row = if position.is_some() { self.row.number } else { self.sheet.header_row };
        self.places.insert(key.into(), place(row, column));
        if position.is_none() && key != "id" {
            self.report(key, "no such column", "it in the header");
        }
        self.row.cell(position)
    }

    /// A figure in a column that the block's type doesn't use is likely in the wrong one.
    fn check_unused(&mut self) {
        for (column, (_, keys)) in COLUMNS.iter().enumerate() {
            let used = keys.iter().any(|&key| self.places.contains_key(key));
            let Some(cell) = self.row.cell(self.sheet.positions[column]).filter(|_| !used) else {
                continue;
            };
            if cell.amount().is_none_or(|amount| amount.value != 0) {
                let expected = "0 or a blank, as this type of block doesn't use the column \
                                (a tax or a wait goes under \"Block Rent\")";
                self.sheet.problems.report(
                    &place(self.row.number, column),
                    &cell.describe(),
                    expected,
                );
            }
        }
    }
}

impl Record for RowRecord<'_, '_, '_> {
    fn block_type(&mut self, ruleset: Ruleset) -> Option<BlockType> {
        let own = BlockType::ALL.into_iter().filter(|kind| kind.is_of(ruleset));
        self.keyword("type", &own.map(|kind| (kind, kind)).collect::<Vec<_>>(), &[])
    }

    fn text(&mut self, key: &str) -> Option<String> {
        match self.cell(key) {
            None => Some(String::new()),
            Some(Cell::Text(text)) => Some(text.clone()),
            Some(Cell::Number(number)) => Some(number.to_string()),
            Some(Cell::Other(what)) => {
                self.report(key, what, "text");
                None
            }
        }
    }

    fn number(&mut self, key: &str) -> Option<i64> {
        let Some(cell) = self.cell(key) else { return Some(0) };
        let amount = cell.amount();
        match amount {
            Some(amount) => {
                self.sheet.typed.push((amount, cell.describe(), self.places[key].clone()))
            }
            None => self.report(key, &cell.describe(), "a whole number, such as 16000 or 16,000"),
        }
        amount.map(|amount| amount.value)
    }

    fn rents(&mut self, _: BlockType) -> Option<Vec<Money>> {
        Some((0..4).map(|houses| self.number(&format!("rents[{houses}]")).unwrap_or(0)).collect())
    }

    fn report(&mut self, key: &str, found: &str, expected: &str) {
        self.sheet.problems.report(&self.places[key], found, expected);
    }
}

impl Cell {
    fn amount(&self) -> Option<Amount> {
        match self {
            Self::Text(text) => amount::parse(text),
            Self::Number(number) => amount::whole(*number),
            Self::Other(_) => None,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Text(text) => name::quote(text),
            Self::Number(number) => name::quote(&number.to_string()),
            Self::Other(what) => what.clone(),
        }
    }
}
