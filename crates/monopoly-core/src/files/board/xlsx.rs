//! Boards as xlsx workbooks.

use alloc::{format, string::String, vec::Vec};
use std::io::Cursor;

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};

use super::{
    draft::{MAX_WORKBOOK_BYTES, Problems},
    table::{self, Cell, Row},
    unzip::{self, damaged},
};
use crate::{
    board::Board,
    files::{
        FileError,
        disk::{self, MIB},
    },
    name,
};

const MAX_SHEETS: usize = 100;
/// Over all sheets, with the blank ones that have only a style.
const MAX_CELLS: usize = 500_000;
/// Cells can share one long text, so their copies can be far larger than the workbook.
const MAX_TEXT: usize = 8 * MIB;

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

        let (mut boards, mut room) = (Vec::new(), Room { cells: MAX_CELLS, text: MAX_TEXT });
        for name in &names {
            let sheet = read_sheet(&mut book, name, &mut room)?;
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

/// How much more may be read, over all sheets.
struct Room {
    cells: usize,
    text: usize,
}

impl Room {
    fn take(&mut self, value: &DataRef<'_>) -> Option<()> {
        self.cells = self.cells.checked_sub(1)?;
        self.text = self.text.checked_sub(value.get_string().map_or(0, str::len))?;
        Some(())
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
    room: &mut Room,
) -> Result<Sheet, FileError> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some(found) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        room.take(&found.value).ok_or_else(|| {
            let text = MAX_TEXT / MIB;
            FileError::whole(format!(
                "too large: the limit is {MAX_CELLS} cells with {text} MiB of text"
            ))
        })?;
        let Some(cell) = cell(&found.value, found.formula.is_some()) else { continue };
        let (number, column) = (u64::from(found.pos.0) + 1, found.pos.1 as usize);
        if let too_far @ Some(_) = table::too_far(number, column) {
            return Ok(Sheet { rows, too_far });
        }
        match rows.last_mut() {
            Some(row) if row.number == number => row.cells.push((column, cell)),
            Some(row) if row.number > number => return Err(damaged("its rows are out of order")),
            _ => rows.push(Row { number, cells: alloc::vec![(column, cell)] }),
        }
    }
    Ok(Sheet { rows, too_far: None })
}

fn cell(value: &DataRef<'_>, has_formula: bool) -> Option<Cell> {
    let text = |text: &str| {
        Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Cell::Text(text.into()))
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
