//! The cells of an xlsx workbook.

use alloc::{collections::BTreeSet, format, vec::Vec};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::{
    UNCALCULATED, Workbook, attribute, other, text,
    unzip::{self, damaged},
};
use crate::files::{
    FileError,
    board::table::grid::{Cell, Grid, Merge},
};

/// Reads cell by cell, since a dense range would be as large as its farthest cell is far.
pub(super) fn read(archive: Vec<u8>, book: &mut Workbook) -> Result<(), FileError> {
    let wants_recalculation = asks_for_recalculation(&archive)?;

    let mut xlsx = Xlsx::new(Cursor::new(archive)).map_err(damaged)?;
    let visible = xlsx.sheets_metadata().iter().filter(|sheet| {
        (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible)
    });
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        book.add_sheet(&name)?;
        let mut reader = xlsx.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(found) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let (number, column) = (u64::from(found.pos.0) + 1, found.pos.1 as usize);
            let cell = cell(&found.value, found.formula.is_some());
            if found.formula.is_some() {
                book.add_formula(number, column, cell.as_ref());
            }
            if !book.add_cell(number, column, cell)? {
                break;
            }
        }
        drop(reader);
        let merges = xlsx.merge_cells_by_sheet_name(&name).map_err(damaged)?.into_iter();
        book.grid().merges = merges
            .map(|it| Merge {
                rows: u64::from(it.start.0) + 1..=u64::from(it.end.0) + 1,
                columns: it.start.1 as usize..=it.end.1 as usize,
            })
            .collect();
    }

    // A script that can't calculate stores 0 for every formula, and asks for that to be done on
    // opening.
    if wants_recalculation && !book.sheets.iter().any(|(_, grid)| grid.formulas.has_other_result) {
        for (_, grid) in &mut book.sheets {
            mark_uncalculated(grid);
        }
    }
    Ok(())
}

fn mark_uncalculated(grid: &mut Grid) {
    let zeros = BTreeSet::from_iter(core::mem::take(&mut grid.formulas.zeros));
    for row in &mut grid.rows {
        for (_, cell) in row.cells.iter_mut().filter(|(at, _)| zeros.contains(&(row.number, *at))) {
            *cell = Cell::Other(UNCALCULATED.into());
        }
    }
}

fn cell(value: &DataRef<'_>, has_formula: bool) -> Option<Cell> {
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
        DataRef::Empty if has_formula => other(UNCALCULATED),
        DataRef::Empty => None,
    }
}

fn asks_for_recalculation(archive: &[u8]) -> Result<bool, FileError> {
    let settings = unzip::part(archive, "xl/workbook.xml").unwrap_or_default();
    let mut xml = quick_xml::Reader::from_reader(&settings[..]);
    loop {
        let event = xml.read_event().map_err(damaged)?;
        if let Event::Start(tag) | Event::Empty(tag) = &event
            && tag.local_name().as_ref() == "calcPr"
        {
            return Ok(matches!(attribute(tag, "fullCalcOnLoad").as_deref(), Some("1" | "true")));
        } else if event == Event::Eof {
            return Ok(false);
        }
    }
}
