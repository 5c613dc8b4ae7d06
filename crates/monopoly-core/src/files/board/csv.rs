//! Reading boards from CSV or TSV.

use alloc::{format, string::String, vec::Vec};

use super::{
    csv_export::is_formula,
    draft::{MAX_TEXT_BYTES, Place, Problems},
    table::{
        self, Table,
        grid::{Cell, Grid, MAX_COLUMNS, Row},
    },
};
use crate::{
    board::Board,
    files::{FileError, disk, text},
};

const SEPARATORS: [u8; 4] = *b"|\t;,";
/// A last line that is added before parsing. Only an unclosed quote can swallow it.
const END: &str = "end";

/// CSV and TSV board files. These need the `csv` feature.
impl Board {
    /// Reads a table of blocks, as spreadsheets save it. It is a classic board if it has a type of
    /// block that only those have, or rents for a fourth house or a hotel. It gets its rule set's
    /// default settings and cards.
    ///
    /// ```
    /// use monopoly_core::Board;
    ///
    /// let board = Board::from_csv("Block Name;Block Type;Block Rent\nGo;Start;\nToll;Tax;1.500")?;
    /// assert_eq!(board.blocks().find_map(|(_, block)| block.tax_amount()), Some(1_500));
    /// # Ok::<(), monopoly_core::files::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Lists every defect with its row and column. An ambiguous amount or encoding is one, and so
    /// is a text over 1 MiB.
    pub fn from_csv(csv: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(csv.as_ref(), MAX_TEXT_BYTES, "a board in CSV")?;
        let text = text::decode(csv.as_ref())? + "\n" + END;
        let mut splits = Vec::from(SEPARATORS.map(|separator| {
            (separator, split(&drop_spaces_before_quotes(&text, separator.into()), separator))
        }));
        let headers = splits
            .iter()
            .enumerate()
            .filter_map(|(index, (_, (grid, _)))| Some((index, grid.header()?)));
        let Some((best, (header, _))) = headers.max_by_key(|&(_, (_, titles))| titles) else {
            return Err(table::no_header(splits.iter().flat_map(|(_, (grid, _))| grid.top_rows())));
        };
        let (separator, (mut grid, is_closed)) = splits.swap_remove(best);
        grid.too_far.take().map_or(Ok(()), Err)?;

        let (table, mut problems) = (Table::new(&grid, header), Problems::default());
        let mut report = |row: &Row, found: &str, expected: &str| {
            problems.report(
                &Place { line: row.number, words: format!("row {}", row.number) },
                found,
                expected,
            );
        };
        if let Some(row) = grid.rows.last().filter(|_| !is_closed) {
            report(row, "a quote that is never closed", "a closing \"");
        }
        let width = grid.rows[header].width.unwrap_or_default();
        // Some programs end every row but the header with a separator.
        let usual = table.body.iter().filter_map(|row| row.width).min().unwrap_or(0).max(width);
        let may_shift = separator == b',' && table.position("type") != Some(width - 1);
        let is_split = |row: &Row| may_shift && row.width > Some(usual) && has_split_number(row);
        for row in table
            .body
            .iter()
            .filter(|row| row.cells.iter().any(|&(at, _)| at >= width) || is_split(row))
        {
            report(
                row,
                "more cells than the header has",
                &format!("at most {width}: put quotes around a value that holds the separator"),
            );
        }
        table.read(problems)
    }
}

/// Whether two neighbours could be the halves of `1,000` or `1000,00`.
fn has_split_number(row: &Row) -> bool {
    row.cells.windows(2).any(|pair| {
        let digits =
            pair[1].1.text().map_or(0, |text| text.bytes().take_while(u8::is_ascii_digit).count());
        pair[0].0 + 1 == pair[1].0 && pair[0].1.amount().is_some() && (2..=3).contains(&digits)
    })
}

/// Drops the spaces before a quoted field, which would hide its quotes from the parser.
fn drop_spaces_before_quotes(text: &str, separator: char) -> String {
    let (mut tight, mut rest, ends) = (String::new(), text, [separator, '\n']);
    while !rest.is_empty() {
        let field = rest.trim_start_matches(' ');
        let quoted = quoted_length(field).filter(|&length| {
            field.len() == rest.len() || field[length..].trim_start_matches(' ').starts_with(ends)
        });
        let (field, skip) = quoted.map_or((rest, 0), |length| (field, length));
        let end = field[skip..].find(ends).map_or(field.len(), |at| skip + at + 1);
        tight.push_str(&field[..end]);
        rest = &field[end..];
    }
    tight
}

/// The length of the text in quotes that this begins with, if they are closed.
fn quoted_length(field: &str) -> Option<usize> {
    let mut length = 0;
    while let Some(inner) = field[length..].strip_prefix('"') {
        length += inner.find('"')? + 2;
    }
    (length != 0).then_some(length)
}

/// The text as split by one separator, and whether its last quote is closed.
fn split(text: &str, separator: u8) -> (Grid, bool) {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let (mut grid, mut number) = (Grid::default(), 0);
    for record in builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok) {
        // A record's position is before the empty lines that lead up to it, which are rows too.
        let byte = record.position().map_or(0, |at| at.byte() as usize);
        let skipped = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        if byte + skipped + END.len() == text.len() {
            return (grid, true);
        }
        number += skipped as u64 + 1;
        let filled =
            record.iter().map(str::trim).enumerate().filter(|(_, field)| !field.is_empty());
        let unguarded = |field: &str| {
            field.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(field).into()
        };
        let cells: Vec<_> = filled
            .take(MAX_COLUMNS + 1)
            .map(|(at, field)| (at, Cell::Text(unguarded(field))))
            .collect();
        match cells.last() {
            Some(&(last, _)) if !grid.admits(number, last) => break,
            Some(_) => {
                grid.rows.push(Row { number, cells, width: Some(record.len()), merges: Vec::new() })
            }
            None => {}
        }
    }
    (grid, false)
}
