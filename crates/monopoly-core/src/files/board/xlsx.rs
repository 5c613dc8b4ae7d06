//! Boards as xlsx workbooks.

use alloc::{format, string::String, vec::Vec};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::{
    draft::{MAX_WORKBOOK_BYTES, Problems},
    table::{self, Cell, Row},
    unzip::{self, damaged},
};
use crate::{
    board::Board,
    files::{FileError, disk},
    name,
};

const MAX_SHEETS: usize = 100;
/// Over all sheets, with the blank ones that have only a style.
const MAX_CELLS: usize = 500_000;
/// Longer than any value of a board. Cells can share one long text, so each copy must be bounded.
const MAX_CELL_CHARS: usize = 100;

/// Workbooks. This needs the `xlsx` feature.
impl Board {
    /// Reads the one visible sheet that has a board's columns. The board gets the standard rules
    /// and deck.
    ///
    /// # Errors
    ///
    /// Lists every defect with its row and column. Two sheets with boards are one, and so is a
    /// workbook over 16 MiB, or over 8 MiB of XML once inflated.
    pub fn from_xlsx(xlsx: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(xlsx.as_ref(), MAX_WORKBOOK_BYTES, "a workbook")?;
        let mut book = Xlsx::new(Cursor::new(unzip::bounded(xlsx.as_ref())?)).map_err(damaged)?;
        let visible = book.sheets_metadata().iter().filter(|sheet| {
            (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible)
        });
        let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
        if names.len() > MAX_SHEETS {
            return Err(FileError::whole(format_args!(
                "too large: the limit is {MAX_SHEETS} sheets"
            )));
        }

        let (mut boards, mut cells_left) = (Vec::new(), MAX_CELLS);
        for name in &names {
            let sheet = read_sheet(&mut book, name, &mut cells_left)?;
            if let Some((header, titles)) = table::find_header(&sheet.rows) {
                boards.push((titles, name::quote(name), header, sheet));
            }
        }
        // A sheet of notes may have a "Name" and a "Type" too, but fewer columns than the board.
        boards.sort_by_key(|&(titles, ..)| titles);
        let (titles, name, header, sheet) = boards.pop().ok_or_else(table::no_header)?;
        if let Some((_, other, ..)) = boards.last().filter(|other| 2 * other.0 > titles) {
            return Err(FileError::whole(format_args!(
                "the sheets {other} and {name} both hold a board: hide or remove all but one"
            )));
        }
        match sheet.too_far {
            Some(error) => Err(error),
            None => {
                table::read(&sheet.rows[header], &sheet.rows[header + 1..], Problems::default())
            }
        }
    }
}

struct Sheet {
    rows: Vec<Row>,
    /// Matters only if this turns out to be the board's sheet.
    too_far: Option<FileError>,
}

/// Reads cell by cell, since a dense range would be as large as its farthest cell is far.
fn read_sheet(
    book: &mut Xlsx<Cursor<Vec<u8>>>,
    name: &str,
    cells_left: &mut usize,
) -> Result<Sheet, FileError> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some(found) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        *cells_left = cells_left.checked_sub(1).ok_or_else(|| {
            FileError::whole(format_args!("too large: the limit is {MAX_CELLS} cells"))
        })?;
        let Some(cell) = cell(&found.value, found.formula.is_some()) else { continue };
        let (number, column) = (u64::from(found.pos.0) + 1, found.pos.1 as usize);
        if let too_far @ Some(_) = table::too_far(number, column) {
            return Ok(Sheet { rows, too_far });
        }
        match rows.last_mut() {
            Some(row) if row.number == number => row.cells.push((column, cell)),
            _ => rows.push(Row { number, cells: alloc::vec![(column, cell)] }),
        }
    }
    Ok(Sheet { rows, too_far: None })
}

fn cell(value: &DataRef<'_>, has_formula: bool) -> Option<Cell> {
    let text = |text: &str| {
        let text: String = text.trim().chars().take(MAX_CELL_CHARS).collect();
        (!text.is_empty()).then_some(Cell::Text(text))
    };
    let other = |what: &str| Some(Cell::Other(what.into()));
    match value {
        DataRef::Int(number) => Some(Cell::Number(*number as f64)),
        DataRef::Float(number) => Some(Cell::Number(*number)),
        DataRef::String(string) => text(string),
        DataRef::SharedString(string) => text(string),
        DataRef::Bool(_) => other("a true or false"),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            other("a date or time")
        }
        DataRef::Error(error) => other(&format!("the error {error}")),
        DataRef::Empty if has_formula => other("a formula that no spreadsheet has calculated"),
        DataRef::Empty => None,
    }
}
