//! Boards as TOML. The document is walked by hand, because serde stops at the first defect.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::draft::{Draft, DraftBlock, MAX_TEXT_BYTES, Place, Places, Problems, Record};
use crate::{
    board::Board,
    card::{Effect, FortuneCard, MAX_TRAVEL},
    files::{FileError, Problem, disk, text},
    money::{Grouped, Money},
    name,
    rules::Rules,
    shapes::BoardShape,
};

const VERSION: i64 = 1;

/// A longer list is refused unread, since its defects alone could fill the memory.
const MAX_ENTRIES: usize = 1_000;

const PREAMBLE: &str = "\
# A Monopoly board. The blocks stand in ring order, Start first. The rules and the deck are optional.
# Block types: start, property (price, rents, house_price), tax (amount), punish (turns), fortune.
# Card effects: free_house, time_travel (steps), pay_bank, pay_opponent, collect (each with amount).
";

type Value<'a> = Spanned<DeValue<'a>>;

/// TOML board files. These need the `toml` feature.
impl Board {
    /// Reads the blocks, and the rules and deck where they are given.
    ///
    /// ```
    /// let board = monopoly_core::Board::from_toml(r#"
    ///     rules.salary = 200
    ///     blocks = [{ name = "Go", type = "start" }, { name = "Toll", type = "tax", amount = 500 }]
    /// "#)?;
    /// assert_eq!(board.blocks().len(), 2);
    /// # Ok::<(), monopoly_core::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Lists every defect with its line and key. An unknown key is one, and so is a text over 1 MiB.
    pub fn from_toml(toml: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(toml.as_ref(), MAX_TEXT_BYTES, "a board in TOML")?;
        let text = text::decode(toml.as_ref())?;
        let lines = Lines(text.match_indices('\n').map(|(at, _)| at).collect());
        let root = DeTable::parse(&text).map_err(|error| lines.syntax_error(&text, &error))?;
        read(root.get_ref(), &lines)
    }

    /// The whole board as a file to edit, which reads back equal.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "a valid board has only what TOML can hold")]
    pub fn to_toml(&self) -> String {
        let body = toml::to_string(&BoardShape::new(self, false)).expect("a board fits TOML");
        format!("{PREAMBLE}version = {VERSION}\n\n{body}")
    }
}

fn read(root: &DeTable<'_>, lines: &Lines) -> Result<Board, FileError> {
    let mut draft = Draft::default();
    let mut top = Table::new(root, 1, lines, &mut draft.problems);
    if let Some(found) = top.optional("version", Table::number).filter(|&found| found != VERSION) {
        return Err(FileError::whole(format_args!(
            "this board has version {found}, and this release reads only version {VERSION}"
        )));
    }
    let blocks = top.tables("blocks").unwrap_or_default();
    let cards = top.optional("deck", Table::tables);
    let rules = top.optional("rules", |top, key| top.get(key, "a table", as_table));
    top.finish(true);

    for (table, at) in blocks {
        let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
        let id = record.optional("id", Table::number);
        let (block, known) = record.block();
        draft.blocks.push(DraftBlock { id, block, places: record.finish(known) });
    }

    let mut deck = cards.is_some().then(Vec::new);
    for (table, at) in cards.unwrap_or_default() {
        let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
        let (name, effect) = (record.name(), record.effect());
        deck.get_or_insert_default()
            .push(FortuneCard::new(&name, effect.unwrap_or(Effect::FreeHouse)));
        draft.card_places.push(record.finish(effect.is_some()));
    }

    let Rules { mut start_cash, mut salary, mut turn_limit } = Rules::STANDARD;
    if let Some((table, at)) = rules {
        let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
        start_cash = record.optional("start_cash", Table::number).unwrap_or(start_cash);
        salary = record.optional("salary", Table::number).unwrap_or(salary);
        let max = Grouped(Rules::MAX_TURN_LIMIT);
        turn_limit = record.optional("turn_limit", |record, key| Some(record.count(key, max)));
        draft.rule_places = record.finish(true);
    }

    draft.build(|builder| {
        let builder = builder.start_cash(start_cash).salary(salary).turn_limit(turn_limit);
        if let Some(deck) = deck { builder.deck(deck) } else { builder }
    })
}

/// Where each line of the text ends.
struct Lines(Vec<usize>);

impl Lines {
    fn of(&self, offset: usize) -> u64 {
        self.0.partition_point(|&end| end < offset) as u64 + 1
    }

    fn syntax_error(&self, text: &str, error: &toml::de::Error) -> FileError {
        let line = self.of(error.span().map_or(0, |span| span.start));
        let found = name::quote(text.lines().nth(line as usize - 1).unwrap_or_default());
        let message = format!("line {line}: {found} isn't valid TOML: {}", error.message());
        FileError::new(alloc::vec![Problem::new(Some(line), message)])
    }
}

/// A table being read. It remembers which keys were asked for, to report the others.
struct Table<'a, 'p> {
    table: &'a DeTable<'a>,
    line: u64,
    lines: &'a Lines,
    problems: &'p mut Problems,
    places: Places,
}

impl<'a, 'p> Table<'a, 'p> {
    fn new(
        table: &'a DeTable<'a>,
        line: u64,
        lines: &'a Lines,
        problems: &'p mut Problems,
    ) -> Self {
        Self { table, line, lines, problems, places: Places::new() }
    }

    /// Notes that a key is known, and where it stands or is missing.
    fn note(&mut self, key: &str, value: Option<&Value<'_>>) {
        let line = value.map_or(self.line, |value| self.lines.of(value.span().start));
        self.places.insert(key.into(), Place { line, words: format!("line {line}, key {key}") });
    }

    fn get<T>(
        &mut self,
        key: &str,
        expected: &str,
        read: fn(&'a Value<'a>) -> Option<T>,
    ) -> Option<T> {
        self.read(key, self.table.get(key), expected, read)
    }

    fn read<T>(
        &mut self,
        key: &str,
        value: Option<&'a Value<'a>>,
        expected: &str,
        read: fn(&'a Value<'a>) -> Option<T>,
    ) -> Option<T> {
        self.note(key, value);
        let result = value.and_then(read);
        if result.is_none() {
            self.report(key, &value.map_or("nothing".into(), describe), expected);
        }
        result
    }

    fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&mut Self, &str) -> Option<T>,
    ) -> Option<T> {
        self.note(key, None);
        self.table.get(key).and_then(|_| read(self, key))
    }

    fn tables(&mut self, key: &str) -> Option<Vec<(&'a DeTable<'a>, usize)>> {
        let expected = format!("a list of tables, each under [[{key}]]");
        let read =
            |value: &'a Value<'a>| value.get_ref().as_array()?.iter().map(as_table).collect();
        let tables: Vec<_> = self.get(key, &expected, read)?;
        if tables.len() > MAX_ENTRIES {
            self.report(key, &format!("{} entries", tables.len()), "at most 64");
            return None;
        }
        Some(tables)
    }

    fn effect(&mut self) -> Option<Effect> {
        type Read = fn(&mut Table<'_, '_>) -> Effect;
        let effects: [(_, Read); 5] = [
            ("free_house", |_| Effect::FreeHouse),
            ("time_travel", |card| Effect::TimeTravel(card.count("steps", MAX_TRAVEL))),
            ("pay_bank", |card| Effect::PayBank(card.number("amount").unwrap_or(0))),
            ("pay_opponent", |card| Effect::PayOpponent(card.number("amount").unwrap_or(0))),
            ("collect", |card| Effect::Collect(card.number("amount").unwrap_or(0))),
        ];
        self.keyword("effect", &effects).map(|read| read(self))
    }

    /// Reports the keys that weren't asked for, unless it is unknown which belong here.
    fn finish(self, keys_are_known: bool) -> Places {
        let known: Vec<_> =
            self.places.keys().map(|key| &**key).filter(|key| !key.contains('[')).collect();
        for key in
            self.table.keys().filter(|key| keys_are_known && !known.contains(&&**key.get_ref()))
        {
            let (line, found) = (self.lines.of(key.span().start), name::quote(key.get_ref()));
            let place = Place { line, words: format!("line {line}, key {found}") };
            self.problems.report(&place, "an unknown key", &format!("one of {}", known.join(", ")));
        }
        self.places
    }
}

const WHOLE_NUMBER: &str = "a whole number, such as 16000 or 16_000";

impl Record for Table<'_, '_> {
    fn text(&mut self, key: &str) -> Option<String> {
        self.get(key, "text in quotes", |value| value.get_ref().as_str().map(String::from))
    }

    fn number(&mut self, key: &str) -> Option<i64> {
        self.get(key, WHOLE_NUMBER, as_number)
    }

    fn rents(&mut self) -> Option<Vec<Money>> {
        let list = self.get("rents", "a list of 4 amounts", |value| value.get_ref().as_array())?;
        let rents = list.iter().enumerate().map(|(index, rent)| {
            self.read(&format!("rents[{index}]"), Some(rent), WHOLE_NUMBER, as_number).unwrap_or(0)
        });
        Some(rents.collect())
    }

    fn report(&mut self, key: &str, found: &str, expected: &str) {
        self.problems.report(&self.places[key], found, expected);
    }
}

/// A table, and the offset where it begins.
fn as_table<'a>(value: &'a Value<'a>) -> Option<(&'a DeTable<'a>, usize)> {
    Some((value.get_ref().as_table()?, value.span().start))
}

fn as_number(value: &Value<'_>) -> Option<i64> {
    match value.get_ref() {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
        // `16000.0` is plain, but `16.000` is 16 to TOML and likely 16,000 to its author.
        DeValue::Float(number) => number.as_str().strip_suffix(".0")?.parse().ok(),
        _ => None,
    }
}

fn describe(value: &Value<'_>) -> String {
    match value.get_ref() {
        DeValue::String(text) => format!("the text {}", name::quote(text)),
        DeValue::Integer(number) => name::quote(&number.to_string()),
        DeValue::Float(number) => name::quote(number.as_str()),
        other => format!("a value of type {}", other.type_str()),
    }
}
