//! What the readers share: a board as far as it could be read, and where each value stood.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use unicode_normalization::UnicodeNormalization;

use crate::{
    board::{Block, BlockType, Board, BoardBuilder, FortuneCard, MAX_WAIT, Pile, Theme},
    defect::{Defects, Part},
    files::{FileError, Problem, disk::MIB},
    money::Money,
    name,
    ruleset::Ruleset,
};

#[cfg(any(feature = "toml", feature = "csv"))]
pub const MAX_TEXT_BYTES: usize = MIB;
pub(super) const MAX_WORKBOOK_BYTES: usize = 16 * MIB;

/// Where a value stands in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: u64,
    /// In words: `row 4, column "Block Price"`.
    pub words: String,
}

/// Where the values of one block, card or set of rules stand, by the keys that defects use.
pub type Places = BTreeMap<String, Place>;

/// The types of block that have a list of rents or multipliers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RentList {
    Property,
    Street,
    Railroad,
    Utility,
}

/// One row of a table or one `[[blocks]]` of TOML. Each value is asked for by its key; one that
/// can't be read is reported by the record, and gives `None`.
pub trait Record {
    fn text(&mut self, key: &str) -> Option<String>;
    fn number(&mut self, key: &str) -> Option<i64>;
    /// The rents or multipliers of a type of block.
    fn rents(&mut self, list: RentList) -> Option<Vec<Money>>;
    fn report(&mut self, key: &str, found: &str, expected: &str);

    fn name(&mut self, key: &str) -> String {
        let name: String = self.text(key).unwrap_or_default().nfc().collect();
        if name.contains(char::REPLACEMENT_CHARACTER) {
            self.report(key, &name::quote(&name), "a name that no wrong encoding has garbled");
        }
        name
    }

    /// One of a few words, in any letter case. The `unlisted` are read too, but never suggested.
    fn keyword<W: Display, T: Copy>(
        &mut self,
        key: &str,
        listed: &[(W, T)],
        unlisted: &[(W, T)],
    ) -> Option<T> {
        let text = self.text(key)?;
        let word = fold_keyword(&text);
        let found = listed
            .iter()
            .chain(unlisted)
            .find(|(choice, _)| fold_keyword(&choice.to_string()) == word);
        if found.is_none() {
            let words: Vec<_> = listed.iter().map(|(word, _)| word.to_string()).collect();
            self.report(key, &name::quote(&text), &format!("one of {}", words.join(", ")));
        }
        found.map(|&(_, value)| value)
    }

    /// A count that the builder checks further, against `min..=max`.
    fn count<T: TryFrom<i64> + From<u8>>(&mut self, key: &str, min: u8, max: impl Display) -> T {
        let number = self.number(key).unwrap_or(1);
        T::try_from(number).unwrap_or_else(|_| {
            self.report(key, &number.to_string(), &format!("{min} to {max}"));
            T::from(1)
        })
    }

    /// The block, and whether its type could be read. Stand-ins fill any gaps, so that the rest
    /// of the board can still be checked.
    fn block(&mut self, ruleset: Ruleset) -> (Block, bool) {
        let name = &self.name("name");
        let Some(kind) = self.block_type(ruleset) else { return (Block::tax(name, 0), false) };
        let block = match kind {
            BlockType::Start => Block::start(name),
            BlockType::Parking => Block::parking(name),
            BlockType::Jail => Block::jail(name),
            BlockType::GoToJail => Block::go_to_jail(name),
            BlockType::Fortune if ruleset == Ruleset::Course => Block::fortune(name),
            BlockType::Fortune => Block::fortune_from(name, self.pile()),
            BlockType::Tax => Block::tax(name, self.number("amount").unwrap_or(0)),
            BlockType::Punish => Block::punish(name, self.count("turns", 1, MAX_WAIT)),
            BlockType::Railroad => {
                let (price, rents) = self.price_and_rents(RentList::Railroad);
                Block::railroad(name, price, &rents)
            }
            BlockType::Utility => {
                let (price, multipliers) = self.price_and_rents(RentList::Utility);
                Block::utility(name, price, &multipliers)
            }
            BlockType::Property => {
                let (price, rents) = self.price_and_rents(RentList::Property);
                Block::property(name, price, &rents, self.number("house_price").unwrap_or(0))
            }
            BlockType::Street => {
                let ((price, rents), group) =
                    (self.price_and_rents(RentList::Street), self.name("group"));
                Block::street(name, &group, price, &rents, self.number("house_price").unwrap_or(0))
            }
        };
        (block, true)
    }

    fn price_and_rents(&mut self, list: RentList) -> (Money, Vec<Money>) {
        (self.number("price").unwrap_or(0), self.rents(list).unwrap_or_default())
    }

    fn block_type(&mut self, ruleset: Ruleset) -> Option<BlockType> {
        let (own, foreign): (Vec<_>, _) = BlockType::ALL
            .map(|kind| (kind, kind))
            .into_iter()
            .partition(|(kind, _)| kind.is_of(ruleset));
        self.keyword("type", &own, &foreign)
    }

    fn pile(&mut self) -> Pile {
        self.keyword("pile", &Pile::BOTH.map(|pile| (pile, pile)), &[]).unwrap_or(Pile::Chance)
    }
}

/// A keyword as it is compared.
pub(super) fn fold_keyword(word: &str) -> String {
    name::fold_case(&word.nfkc().take(100).collect::<String>()).replace([' ', '_', '-'], "")
}

/// The problems of one file, at most one for each place.
#[derive(Default)]
pub struct Problems {
    list: Vec<Problem>,
    places: BTreeSet<Place>,
    /// What is doubtful, but doesn't stop the board from being read.
    pub warnings: Defects,
}

impl Problems {
    #[cfg(any(feature = "csv", feature = "xlsx"))]
    pub fn warn(&mut self, place: &str, found: impl ToString, expected: &str) {
        self.warnings.add(Part::Board, place, found, expected);
    }

    /// How many places of this line have a problem.
    #[cfg(any(feature = "csv", feature = "xlsx"))]
    pub fn on_line(&self, line: u64) -> usize {
        self.places.iter().filter(|place| place.line == line).count()
    }

    /// A problem that has no one place.
    pub fn add(&mut self, message: impl ToString) {
        self.list.push(Problem::new(None, message));
    }

    /// What was built, unless there is any problem.
    pub fn finish<T>(mut self, built: Option<T>) -> Result<T, FileError> {
        self.list.sort_by_key(|problem| problem.line);
        built.filter(|_| self.list.is_empty()).ok_or_else(|| FileError::new(self.list))
    }

    pub fn report(&mut self, place: &Place, found: &str, expected: &str) {
        if self.places.insert(place.clone()) {
            self.report_each(place, found, expected);
        }
    }

    /// For a place with several values, each of which may have a problem.
    pub fn report_each(&mut self, place: &Place, found: &str, expected: &str) {
        let message = format!("{}: found {found}, expected {expected}", place.words);
        self.list.push(Problem::new(Some(place.line), message));
    }
}

pub(super) struct DraftBlock {
    pub id: Option<i64>,
    pub block: Block,
    pub places: Places,
}

#[derive(Default)]
pub(super) struct Draft {
    pub problems: Problems,
    pub blocks: Vec<DraftBlock>,
    pub card_places: Vec<Places>,
    pub rule_places: Places,
    pub board_places: Places,
    pub theme: Theme,
    /// `None` keeps the rule set's own.
    pub deck: Option<Vec<FortuneCard>>,
}

impl Draft {
    /// Builds the board from the [ordered](Self::order_by_id) blocks, after `finish` has added any
    /// rules.
    pub fn build(
        mut self,
        ruleset: Ruleset,
        finish: impl FnOnce(BoardBuilder) -> BoardBuilder,
    ) -> Result<Board, FileError> {
        let blocks = self.blocks.iter().map(|draft| draft.block.clone());
        let mut builder = finish(BoardBuilder::of(ruleset, blocks));
        builder.file_warnings = core::mem::take(&mut self.problems.warnings);
        builder.theme = core::mem::take(&mut self.theme);
        match self.deck.take() {
            Some(deck) => builder = builder.deck(deck),
            None if ruleset == Ruleset::Classic => builder.warn_of_changed_cards(),
            None => {}
        }
        let built = builder.build();
        for defect in built.as_ref().err().map_or(&[][..], |error| error.defects()) {
            let places = match defect.part {
                Part::Block(index) => Some(&self.blocks[index].places),
                Part::Card(index) => self.card_places.get(index),
                Part::Rules => Some(&self.rule_places),
                Part::Board if matches!(&*defect.key, "title" | "currency" | "colours") => {
                    Some(&self.board_places)
                }
                Part::Board | Part::Position | Part::Player(_) => None,
            };
            match places.and_then(|places| places.get(&defect.key)) {
                Some(place) => self.problems.report(place, &defect.found, &defect.expected),
                None => self.problems.add(defect),
            }
        }
        self.problems.finish(built.ok())
    }

    /// Where blocks have ids, those give the order. They needn't start at 0 or be consecutive.
    pub fn order_by_id(&mut self) {
        if self.blocks.iter().all(|block| block.id.is_none()) {
            return;
        }
        let mut lines = BTreeMap::new();
        for DraftBlock { id, places, .. } in &self.blocks {
            let place = &places["id"];
            match id
                .map(|id| (id, lines.insert(id, place.words.split(',').next().unwrap_or_default())))
            {
                None => self.problems.report(place, "nothing", "an id, as other blocks have"),
                Some((id @ ..0, _)) => self.problems.report(place, &id.to_string(), "0 or more"),
                Some((id, Some(line))) => {
                    let found = format!("{id}, as on {line}");
                    self.problems.report(place, &found, "a different id for each block");
                }
                Some((_, None)) => {}
            }
        }
        // A block with no id has been reported. Put first or last, it causes no second defect.
        let stand_in =
            |block: &Block| if block.block_type() == BlockType::Start { 0 } else { i64::MAX };
        self.blocks
            .sort_by_key(|b| b.id.filter(|&id| id >= 0).unwrap_or_else(|| stand_in(&b.block)));
    }
}
