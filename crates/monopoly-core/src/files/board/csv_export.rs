//! Writing boards as CSV.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::table::columns::{COLUMNS, COURSE_COLUMNS, column_of};
use crate::{
    board::{Block, BlockId, Board},
    files::FileError,
    name,
    ruleset::Ruleset,
};

const CLASSIC_ORDER: [&str; 12] = [
    "id",
    "name",
    "type",
    "group",
    "price",
    "rents[0]",
    "rents[1]",
    "rents[2]",
    "rents[3]",
    "rents[4]",
    "rents[5]",
    "house_price",
];

impl Board {
    /// The blocks as a table to edit. A table holds no settings, cards or theme. Needs the `csv` feature.
    ///
    /// A name that a spreadsheet would run as a formula gets a leading `'`, which reading removes.
    ///
    /// ```
    /// use monopoly_core::Board;
    ///
    /// assert_eq!(Board::from_csv(Board::classic().to_csv()?)?, Board::classic());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it wouldn't read back as the same blocks: a railroad or utility has just one rent, over six,
    /// or a last one of 0; a tax has a percent; a classic board has no block that shows it to be one;
    /// or a name has U+FFFD or accents that are separate characters.
    pub fn to_csv(&self) -> Result<String, FileError> {
        let csv = self.table_of_blocks();
        let why = match Self::from_csv(&csv) {
            Ok(read) => {
                match self.blocks().zip(read.blocks()).find(|(ours, theirs)| ours != theirs) {
                    Some(((id, block), _)) => {
                        format!("block {id}, {}, would change", name::quote(block.name()))
                    }
                    None if read.rules().ruleset() == self.rules().ruleset() => return Ok(csv),
                    None => "nothing would show that it is a classic one".into(),
                }
            }
            Err(error) => error.problems()[0].to_string(),
        };
        Err(FileError::message(format_args!("a table can't hold this board ({why}): use TOML")))
    }

    fn table_of_blocks(&self) -> String {
        let columns: Vec<_> = match self.rules().ruleset() {
            Ruleset::Course => COLUMNS[..COURSE_COLUMNS].to_vec(),
            Ruleset::Classic => CLASSIC_ORDER.map(|key| COLUMNS[column_of(key)]).into(),
        };
        let header: Vec<String> = columns.iter().map(|&(title, _)| title.into()).collect();
        let rows = self
            .blocks()
            .map(|(id, block)| columns.iter().map(|(_, keys)| cell(id, block, keys[0])).collect());
        let mut text = Vec::new();
        for row in [header].into_iter().chain(rows) {
            // A spreadsheet set to semicolons would split an unquoted name there, into a new cell
            // that could be a formula.
            let risky = row.iter().any(|cell| cell.contains(';'));
            let style =
                if risky { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary };
            let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(&mut text);
            writer.write_record(row).expect("memory takes any row");
        }
        String::from_utf8_lossy(&text).into()
    }
}

fn cell(id: BlockId, block: &Block, key: &str) -> String {
    let guarded = |text: &str| format!("{}{text}", if is_formula(text) { "'" } else { "" });
    let deed = block.deed().copied().unwrap_or_default();
    let figure = match key {
        "name" => return guarded(block.name()),
        "group" => return guarded(block.group().unwrap_or_default()),
        "type" => {
            return block.pile().map_or(block.block_type().to_string(), |pile| pile.to_string());
        }
        "id" => id.0.into(),
        "price" => deed.price(),
        "house_price" => deed.house_price(),
        "rents[0]" => {
            block.tax_amount().or(block.wait_turns().map(i64::from)).unwrap_or(deed.rents()[0])
        }
        _ => (0..)
            .zip(deed.rents())
            .find(|(at, _)| key == format!("rents[{at}]"))
            .map_or(0, |(_, &rent)| rent),
    };
    figure.to_string()
}

/// Whether a spreadsheet would run this text, with any leading `'` removed.
pub(super) fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
