//! Boards as CSV or TSV.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    columns::COLUMNS,
    draft::{MAX_TEXT_BYTES, Place, Problems},
    table::{self, Cell, Row},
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
    /// Reads a table of blocks, as spreadsheets save it. It gets the standard rules and deck.
    ///
    /// ```
    /// use monopoly_core::Board;
    ///
    /// let board = Board::from_csv("Block Name;Block Type;Block Rent\nGo;Start;\nToll;Tax;1.500")?;
    /// assert_eq!(board.blocks().find_map(|(_, block)| block.tax_amount()), Some(1_500));
    /// # Ok::<(), monopoly_core::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Lists every defect with its row and column. An ambiguous amount or encoding is one, and so is
    /// a text over 1 MiB.
    pub fn from_csv(csv: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(csv.as_ref(), MAX_TEXT_BYTES, "a board in CSV")?;
        let text = text::decode(csv.as_ref())? + "\n" + END;
        let tables = SEPARATORS.into_iter().filter_map(|separator| {
            let split = split(&text, separator);
            let (header, titles) = table::find_header(&split.rows)?;
            Some((titles, header, split))
        });
        let (_, header, split) =
            tables.max_by_key(|&(titles, ..)| titles).ok_or_else(table::no_header)?;
        split.read(header)
    }

    /// The blocks as a table to edit, which reads back equal. A table holds no rules or deck.
    ///
    /// A name that a spreadsheet would run as a formula gets a leading `'`, which reading removes.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "writing text to memory can't fail")]
    pub fn to_csv(&self) -> String {
        let rows = self.blocks().map(|(id, block)| {
            let deed = block.deed().copied().unwrap_or_default();
            let waits = block.wait_turns().map(i64::from);
            let rent = block.tax_amount().or(waits).unwrap_or(deed.rents()[0]);
            let guard = if is_formula(block.name()) { "'" } else { "" };
            let mut row = alloc::vec![id.to_string(), format!("{guard}{}", block.name())];
            let figures =
                [&[deed.price(), rent], &deed.rents()[1..], &[deed.house_price()]].concat();
            row.extend(figures.iter().map(ToString::to_string));
            row.push(block.block_type().to_string());
            row
        });
        let mut text = Vec::new();
        for row in [COLUMNS.map(|(title, _)| title.into()).to_vec()].into_iter().chain(rows) {
            // A spreadsheet set to semicolons would split an unquoted name there, into a new cell
            // that could be a formula.
            let risky = row.iter().any(|cell: &String| cell.contains(';'));
            let style =
                if risky { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary };
            let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(&mut text);
            writer.write_record(row).expect("memory takes any row");
        }
        String::from_utf8_lossy(&text).into()
    }
}

/// Whether a spreadsheet would run this text, with any leading `'` removed.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// The text as split by one separator.
struct Split {
    rows: Vec<Row>,
    /// For each row, how many cells it has, blank ones included.
    widths: Vec<usize>,
    too_far: Option<FileError>,
}

fn split(text: &str, separator: u8) -> Split {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut split = Split { rows: Vec::new(), widths: Vec::new(), too_far: None };
    for record in builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok) {
        // A record's position is before the empty lines that lead up to it.
        let (line, byte) = record.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
        let skipped = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        let (number, is_end) = (line + skipped as u64, byte + skipped + END.len() == text.len());
        let filled = record.iter().enumerate().filter(|(_, field)| !field.trim().is_empty());
        let cells: Vec<_> = filled
            .take(table::MAX_COLUMNS + 1)
            .map(|(at, field)| (at, Cell::Text(clean(field))))
            .collect();
        let Some(&(last, _)) = cells.last() else { continue };
        split.too_far = table::too_far(number, last).filter(|_| !is_end);
        if split.too_far.is_some() {
            break;
        }
        split.widths.push(if is_end { 0 } else { record.len() });
        split.rows.push(Row { number, cells });
    }
    split
}

/// A field without the quotes that a space after the separator hid from the parser, and without
/// the mark that kept it from being a formula.
fn clean(field: &str) -> String {
    let text = field.trim();
    let quoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let text = match quoted {
        Some(inner) if field.starts_with(' ') => inner.replace("\"\"", "\""),
        _ => text.into(),
    };
    text.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(&text).into()
}

impl Split {
    fn read(mut self, header: usize) -> Result<Board, FileError> {
        if let Some(error) = self.too_far {
            return Err(error);
        }
        let mut problems = Problems::default();
        let mut report = |row: &Row, found: &str, expected: &str| {
            let place = Place { line: row.number, words: format!("row {}", row.number) };
            problems.report(&place, found, expected);
        };
        if self.widths.last() == Some(&0) {
            self.rows.pop();
        } else if let Some(row) = self.rows.last() {
            report(row, "a quote that is never closed", "a closing \"");
        }
        let width = self.widths[header];
        let [header, rows @ ..] = &self.rows[header..] else { return Err(table::no_header()) };
        for row in rows.iter().filter(|row| row.cells.iter().any(|&(at, _)| at >= width)) {
            let expected =
                format!("at most {width}: put quotes around a value that holds the separator");
            report(row, "more cells than the header has", &expected);
        }
        table::read(header, rows, problems)
    }
}
