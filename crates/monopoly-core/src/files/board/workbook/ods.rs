//! The cells of an ods workbook. calamine's reader isn't used: it knows no merged cells, and lets a
//! few bytes of repeats fill gigabytes.

#![expect(clippy::wildcard_enum_match_arm, reason = "most kinds of XML event don't matter")]

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{UNCALCULATED, Workbook, attribute, other, text, unzip::damaged};
use crate::files::{
    FileError,
    board::table::grid::{Cell, MAX_COLUMNS, MAX_ROWS, Merge},
};

type Xml<'a> = Reader<&'a [u8]>;

pub(super) fn read(content: &[u8], book: &mut Workbook) -> Result<(), FileError> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut style, mut hidden) = (None, BTreeSet::new());
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "style" => style = attribute(&tag, "name"),
                "table-properties" if attribute(&tag, "display").as_deref() == Some("false") => {
                    hidden.extend(style.take())
                }
                "table"
                    if attribute(&tag, "style-name")
                        .is_some_and(|style| hidden.contains(&style)) =>
                {
                    skip(&mut xml, &tag)?
                }
                "table" => {
                    book.add_sheet(&attribute(&tag, "name").unwrap_or_default())?;
                    read_sheet(&mut xml, book)?;
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// A run of equal cells in a row.
struct Run {
    first: usize,
    count: usize,
    cell: Cell,
}

fn read_sheet(xml: &mut Xml<'_>, book: &mut Workbook) -> Result<(), FileError> {
    let (mut number, mut repeats, mut column, mut runs) = (1_u64, 1, 0_usize, Vec::new());
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table-row" => (repeats, column) = (count(&tag, "number-rows-repeated") as u64, 0),
                name @ ("table-cell" | "covered-table-cell") => {
                    let (first, count) = (column, count(&tag, "number-columns-repeated"));
                    column = column.saturating_add(count);
                    // What a merged cell covers isn't shown.
                    let Some(cell) = read_cell(xml, &tag)?.filter(|_| name == "table-cell") else {
                        continue;
                    };
                    if attribute(&tag, "formula").is_some() {
                        book.add_formula(number, first, Some(&cell));
                    }
                    book.grid().merges.extend(merge(&tag, number, first));
                    runs.push(Run { first, count, cell });
                }
                "shapes" => skip(xml, &tag)?,
                _ => {}
            },
            Event::End(tag) if tag.local_name().as_ref() == "table-row" => {
                add_rows(book, number, repeats, &core::mem::take(&mut runs))?;
                number = number.saturating_add(repeats);
            }
            Event::End(tag) if tag.local_name().as_ref() == "table" => return Ok(()),
            Event::Eof => return Err(damaged("it ends within a sheet")),
            _ => {}
        }
    }
}

fn add_rows(book: &mut Workbook, first: u64, repeats: u64, runs: &[Run]) -> Result<(), FileError> {
    for number in
        (first..=first.max(MAX_ROWS + 1)).take(if runs.is_empty() { 0 } else { repeats as usize })
    {
        for run in runs {
            for column in (run.first..=run.first.max(MAX_COLUMNS)).take(run.count) {
                if !book.add_cell(number, column, Some(run.cell.clone()))? {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

fn merge(tag: &BytesStart<'_>, row: u64, column: usize) -> Option<Merge> {
    let (down, across) =
        (count(tag, "number-rows-spanned") - 1, count(tag, "number-columns-spanned") - 1);
    (down != 0 || across != 0).then(|| Merge {
        rows: row..=row.saturating_add(down as u64),
        columns: column..=column.saturating_add(across),
    })
}

fn read_cell(xml: &mut Xml<'_>, cell: &BytesStart<'_>) -> Result<Option<Cell>, FileError> {
    let shown = read_text(xml, cell)?;
    Ok(match attribute(cell, "value-type").as_deref() {
        _ if is_error(cell, shown.trim()) => {
            other(&format!("the error {}", shown.trim().chars().take(20).collect::<String>()))
        }
        Some("float" | "currency" | "percentage") => {
            match attribute(cell, "value").and_then(|value| value.parse().ok()) {
                Some(number) => Some(Cell::Number(number)),
                None => other(UNCALCULATED),
            }
        }
        Some("date" | "time") => other("a date or time"),
        Some("boolean") => other("a true or false"),
        // A formula that gave "" has an empty paragraph, and one that was never calculated has none.
        None if shown.is_empty() && attribute(cell, "formula").is_some() => other(UNCALCULATED),
        _ => text(&attribute(cell, "string-value").unwrap_or(shown)),
    })
}

/// Only LibreOffice's extended format marks an error. Elsewhere a formula just shows one, such as
/// `#DIV/0!` or `Err:502`, over a value of 0 or of no text.
fn is_error(cell: &BytesStart<'_>, shown: &str) -> bool {
    let mut attributes = cell.attributes();
    let is_marked = attributes
        .with_checks(false)
        .flatten()
        .any(|it| it.key.local_name().as_ref() == "value-type" && &*it.value == "error");
    let looks_like_one = shown.starts_with("Err:")
        || shown.strip_prefix('#').is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_alphabetic() || c == '¡' || c == '¿')
        });
    let is_empty = attribute(cell, "string-value").is_some_and(|text| text.is_empty())
        || attribute(cell, "value").is_some_and(|value| value.parse() == Ok(0.0));
    is_marked || (looks_like_one && is_empty)
}

/// A cell's paragraphs, without its comments and drawings.
fn read_text(xml: &mut Xml<'_>, cell: &BytesStart<'_>) -> Result<String, FileError> {
    let mut shown = String::new();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "p" | "line-break" => shown.push('\n'),
                "tab" => shown.push('\t'),
                // No name is longer.
                "s" if shown.len() < 1_000 => {
                    shown.extend(core::iter::repeat_n(' ', count(&tag, "c").min(64)))
                }
                "span" | "a" => {}
                _ => skip(xml, &tag)?,
            },
            Event::Text(part) => shown.push_str(&part),
            Event::CData(part) => shown.push_str(&part),
            Event::GeneralRef(name) => {
                shown.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?)
            }
            Event::End(tag) if tag.name() == cell.name() => return Ok(shown),
            Event::Eof => return Err(damaged("it ends within a cell")),
            _ => {}
        }
    }
}

fn skip(xml: &mut Xml<'_>, tag: &BytesStart<'_>) -> Result<(), FileError> {
    xml.read_to_end(tag.name()).map(drop).map_err(damaged)
}

/// A number of repeats, which is at least 1.
fn count(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
