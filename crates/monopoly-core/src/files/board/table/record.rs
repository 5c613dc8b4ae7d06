//! Reading one row as a block.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::{
    Table,
    columns::{COLUMNS, column_of},
    grid::{Cell, Row},
};
use crate::{
    board::{BlockType, Pile},
    files::board::draft::{DraftBlock, Place, Places, Problems, Record, RentList, fold_keyword},
    money::{Grouped, Money},
    name,
    ruleset::Ruleset,
};

/// A type of block, with the pile that its word names.
pub type Type = (BlockType, Option<Pile>);

pub fn type_named(text: &str) -> Option<Type> {
    Some(match &*fold_keyword(text) {
        "go" => (BlockType::Start, None),
        "station" | "railway" => (BlockType::Railroad, None),
        "freeparking" => (BlockType::Parking, None),
        "chance" => (BlockType::Fortune, Some(Pile::Chance)),
        "chest" | "communitychest" => (BlockType::Fortune, Some(Pile::Chest)),
        word => {
            (BlockType::ALL.into_iter().find(|kind| fold_keyword(&kind.to_string()) == word)?, None)
        }
    })
}

pub struct RowRecord<'a, 'p> {
    table: &'a Table<'a>,
    row: &'a Row,
    problems: &'p mut Problems,
    places: Places,
    pile: Option<Pile>,
}

impl<'a, 'p> RowRecord<'a, 'p> {
    pub fn new(table: &'a Table<'a>, row: &'a Row, problems: &'p mut Problems) -> Self {
        Self { table, row, problems, places: Places::new(), pile: None }
    }

    pub fn read(mut self) -> DraftBlock {
        let id = self.optional("id").and_then(|_| self.figure("id"));
        let (block, known) = self.block(self.table.ruleset);
        if known {
            self.check_unused();
        }
        DraftBlock { id, block, places: self.places }
    }

    /// The cell of a key, whose column then counts as used.
    fn optional(&mut self, key: &str) -> Option<&'a Cell> {
        let row = if self.table.position(key).is_some() { self.row } else { self.table.header };
        self.places.insert(key.into(), self.table.place(row.number, column_of(key)));
        self.table.cell(self.row, key)
    }

    /// The same, for one that must be there. If its column is missing, its problems all fall on the
    /// header.
    fn needed(&mut self, key: &str) -> Option<&'a Cell> {
        let cell = self.optional(key);
        match (self.table.position(key), self.row.width) {
            (None, _) => self.report(key, "no such column", "it in the header"),
            (Some(at), Some(width)) if at >= width => {
                let found = format!("a row that ends after {}", name::count(width, "cell"));
                self.report(key, &found, "this one too: a cell is missing, or the file was cut");
            }
            _ => {}
        }
        cell
    }

    /// The amount of a key. A blank is 0.
    fn figure(&mut self, key: &str) -> Option<i64> {
        let Some(cell) = self.optional(key) else { return Some(0) };
        if cell.value().is_none() {
            self.report(key, &cell.describe(), "a whole number, such as 16000 or 16,000");
        }
        cell.value()
    }

    /// A classic tax may stand under the price, the rent or both. If they differ, the rent holds.
    fn tax(&mut self) -> Option<i64> {
        if self.table.cell(self.row, "price").is_none() {
            self.needed("amount");
        }
        match (self.figure("price")?, self.figure("amount")?) {
            (0, amount) => Some(amount),
            (price, rent) if rent == 0 || rent == price => {
                let place: Place = self.places["price"].clone();
                self.places.insert("amount".into(), place);
                Some(price)
            }
            (price, rent) => {
                let found = format!(
                    "a tax of {}, beside a price of {}, which is ignored",
                    Grouped(rent),
                    Grouped(price)
                );
                self.problems.warn(
                    &self.places["amount"].words,
                    found,
                    "one amount, or two that are the same",
                );
                Some(rent)
            }
        }
    }

    /// A figure in a column that the block's type doesn't use is likely in the wrong one.
    fn check_unused(&mut self) {
        for (column, at) in self.table.figures() {
            let used = COLUMNS[column].1.iter().any(|&key| self.places.contains_key(key));
            // `000` is the rest of a `1,000` that had no quotes.
            let is_wrong =
                |cell: &&Cell| !used && (cell.value() != Some(0) || cell.text() == Some("000"));
            if let Some(cell) = self.row.cell(at).filter(is_wrong) {
                let expected = "0 or a blank, as this type of block doesn't use the column (a tax or a wait goes under \"Block Rent\")";
                self.problems.report(
                    &self.table.place(self.row.number, column),
                    &cell.describe(),
                    expected,
                );
            }
        }
    }
}

impl Record for RowRecord<'_, '_> {
    fn block_type(&mut self, ruleset: Ruleset) -> Option<BlockType> {
        let text = self.text("type")?;
        let known = type_named(&text).and_then(|found @ (kind, pile)| {
            if ruleset == Ruleset::Course {
                Some(found)
            } else if kind == BlockType::Property {
                Some((BlockType::Street, None))
            } else {
                let is_course_only =
                    matches!(kind, BlockType::Punish | BlockType::Fortune) && pile.is_none();
                (!is_course_only).then_some(found)
            }
        });
        if known.is_none() {
            let expected = match ruleset {
                Ruleset::Course => "one of start, property, tax, punish, fortune, parking",
                Ruleset::Classic => {
                    "one of start, street, railroad, utility, tax, chance, chest, jail, go_to_jail, parking, \
                    since its other rows make this a classic board"
                }
            };
            self.report("type", &name::quote(&text), expected);
        }
        self.pile = known?.1;
        Some(known?.0)
    }

    fn pile(&mut self) -> Pile {
        self.pile.unwrap_or(Pile::Chance)
    }

    fn text(&mut self, key: &str) -> Option<String> {
        match self.needed(key) {
            Some(Cell::Text(text)) if key == "group" && fold_keyword(text) == "none" => {
                self.report(key, &name::quote(text), "the street's group");
                None
            }
            Some(Cell::Text(text)) => Some(text.clone()),
            Some(Cell::Number(number)) => Some(number.to_string()),
            Some(Cell::Other(what)) => {
                self.report(key, what, "text");
                None
            }
            None => Some(String::new()),
        }
    }

    fn number(&mut self, key: &str) -> Option<i64> {
        if key == "amount" && self.table.ruleset == Ruleset::Classic {
            return self.tax();
        }
        self.needed(key);
        self.figure(key)
    }

    fn rents(&mut self, kind: RentList) -> Option<Vec<Money>> {
        let (key, needed) = match kind {
            RentList::Property => ("rents", 4),
            RentList::Street => ("rents", 6),
            RentList::Utility => ("multipliers", 1),
            RentList::Railroad => ("rents", 1),
        };
        let mut rent = |at| {
            let key = format!("{key}[{at}]");
            if at < needed { self.number(&key) } else { self.figure(&key) }.unwrap_or(0)
        };
        let mut rents: Vec<_> = (0..if needed == 1 { 6 } else { needed }).map(&mut rent).collect();
        while rents.len() > needed && rents.pop_if(|rent| *rent == 0).is_some() {}
        Some(match (kind, &rents[..]) {
            (RentList::Railroad, &[rent]) => {
                [1, 2, 4, 8].map(|times| rent.saturating_mul(times)).into()
            }
            (RentList::Utility, &[times]) => vec![times, times.saturating_mul(5) / 2],
            (RentList::Property | RentList::Street | RentList::Railroad | RentList::Utility, _) => {
                rents
            }
        })
    }

    fn report(&mut self, key: &str, found: &str, expected: &str) {
        self.problems.report(&self.places[key], found, expected);
    }
}
