//! Boards in workbooks: which sheet is the board, and how much may be read.

mod ods;
mod unzip;
mod xlsx;

use alloc::{format, string::String, vec, vec::Vec};

use quick_xml::{XmlVersion, events::BytesStart};

use super::{
    draft::{MAX_WORKBOOK_BYTES, Problems},
    table::{
        self, Table,
        grid::{Cell, Grid, Row},
    },
};
use crate::{
    board::Board,
    files::{
        FileError,
        disk::{self, MIB},
    },
    name,
};
use unzip::damaged;

const MAX_SHEETS: usize = 100;
/// Over all sheets. In xlsx, the blank ones that have only a style count too.
const MAX_CELLS: usize = 500_000;
/// Cells can share one long text, so their copies can be far larger than the workbook.
const MAX_TEXT: usize = 8 * MIB;
const UNCALCULATED: &str = "a formula that no spreadsheet has calculated (open the workbook in one, \
                            recalculate all of it, and save it)";

/// Workbooks. These need the `xlsx` feature.
impl Board {
    /// Reads the one visible sheet of an xlsx or ods workbook that has a board's columns and types,
    /// as a table. It gets its rule set's default settings and cards.
    ///
    /// # Errors
    ///
    /// Lists every defect with its row and column. Two sheets with boards are one, and so is a
    /// workbook over 16 MiB, or over 8 MiB of XML once inflated.
    #[doc(alias = "from_ods")]
    pub fn from_xlsx(xlsx: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(xlsx.as_ref(), MAX_WORKBOOK_BYTES, "a workbook")?;
        let (archive, mut book) = (unzip::bounded(xlsx.as_ref())?, Workbook::default());
        match unzip::part(&archive, "content.xml") {
            Some(content) => ods::read(&content, &mut book)?,
            None => xlsx::read(archive, &mut book)?,
        }
        book.board()
    }
}

/// The visible sheets, as far as they have been read.
#[derive(Default)]
struct Workbook {
    sheets: Vec<(String, Grid)>,
    cells: usize,
    text: usize,
}

impl Workbook {
    fn add_sheet(&mut self, name: &str) -> Result<(), FileError> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(FileError::too_large(format_args!("is {MAX_SHEETS} sheets")));
        }
        self.sheets.push((name::quote(name), Grid::default()));
        Ok(())
    }

    fn grid(&mut self) -> &mut Grid {
        &mut self.sheets.last_mut().expect("a sheet is added before its cells").1
    }

    /// Adds a cell to the last sheet, and says whether that can take more.
    fn add_cell(
        &mut self,
        number: u64,
        column: usize,
        cell: Option<Cell>,
    ) -> Result<bool, FileError> {
        self.cells += 1;
        self.text += cell.as_ref().and_then(Cell::text).map_or(0, str::len);
        if self.cells > MAX_CELLS || self.text > MAX_TEXT {
            return Err(FileError::too_large(format!(
                "is {MAX_CELLS} cells with {} MiB of text",
                MAX_TEXT / MIB
            )));
        }
        let (Some(cell), grid) = (cell, self.grid()) else { return Ok(true) };
        if !grid.admits(number, column) {
            return Ok(false);
        }
        match grid.rows.last_mut() {
            Some(row) if row.number == number => row.cells.push((column, cell)),
            Some(row) if row.number > number => return Err(damaged("its rows are out of order")),
            _ => grid.rows.push(Row {
                number,
                cells: vec![(column, cell)],
                width: None,
                merges: Vec::new(),
            }),
        }
        Ok(true)
    }

    /// Notes what a formula of the last sheet has given, whose cell is here.
    fn add_formula(&mut self, number: u64, column: usize, result: Option<&Cell>) {
        let formulas = &mut self.grid().formulas;
        match result {
            Some(Cell::Number(0.0)) => formulas.zeros.push((number, column)),
            Some(Cell::Number(_) | Cell::Text(_)) => formulas.has_other_result = true,
            Some(Cell::Other(_)) | None => {}
        }
    }

    fn board(mut self) -> Result<Board, FileError> {
        let mut work_left = MAX_CELLS;
        for (_, grid) in &mut self.sheets {
            apply_merges(grid, &mut work_left)?;
        }
        let no_header = table::no_header(self.sheets.iter().flat_map(|(_, grid)| grid.top_rows()));
        let tables = self.sheets.into_iter().filter_map(|(name, grid)| {
            let (header, titles) = grid.header()?;
            Some((Table::new(&grid, header).has_types(), titles, name, header, grid))
        });
        let mut tables: Vec<_> = tables.collect();
        // A key to the types has them too, but fewer columns than the board.
        tables.sort_by_key(|&(has_types, titles, ..)| (has_types, titles));
        let (_, titles, name, header, mut grid) = tables.pop().ok_or(no_header)?;
        if let Some((_, _, other, ..)) =
            tables.last().filter(|other| other.0 && 2 * other.1 > titles)
        {
            return Err(FileError::message(format_args!(
                "the sheets {other} and {name} both hold a board: hide or remove all but one"
            )));
        }
        grid.too_far.take().map_or(Ok(()), Err)?;
        let mut problems = Problems::default();
        if let (Some((row, _)), false) =
            (grid.formulas.zeros.first(), grid.formulas.has_other_result)
        {
            let expected = "other results: if a script wrote the workbook, recalculate all of it in a spreadsheet, and save it";
            problems.warn(
                &format!("row {row}"),
                "a formula that gives 0, as every formula does",
                expected,
            );
        }
        Table::new(&grid, header).read(problems)
    }
}

/// Drops the values that merged cells hide, and tells each row which merges reach into it.
fn apply_merges(
    Grid { rows, merges, .. }: &mut Grid,
    work_left: &mut usize,
) -> Result<(), FileError> {
    for (index, merge) in merges.iter().enumerate() {
        let first = rows.partition_point(|row| row.number < *merge.rows.start());
        for row in rows[first..].iter_mut().take_while(|row| merge.rows.contains(&row.number)) {
            let too_many = || FileError::too_large(format_args!("is {MAX_CELLS} merged cells"));
            *work_left = work_left.checked_sub(1).ok_or_else(too_many)?;
            let (number, shown) = (row.number, (*merge.rows.start(), *merge.columns.start()));
            row.cells.retain(|&(column, _)| {
                !merge.columns.contains(&column) || (number, column) == shown
            });
            row.merges.push(index);
        }
    }
    Ok(())
}

fn text(text: &str) -> Option<Cell> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Cell::Text(text.into()))
}

fn other(what: &str) -> Option<Cell> {
    Some(Cell::Other(what.into()))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|it| it.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}
