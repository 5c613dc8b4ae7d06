//! Walking a TOML document by hand, because serde stops at the first defect.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::draft::{Place, Places, Problems, Record, RentList};
use crate::{
    files::{FileError, Problem},
    money::Money,
    name,
};

/// A longer list is refused unread, since its defects alone could fill the memory.
pub const MAX_ENTRIES: usize = 1_000;

pub type Value<'a> = Spanned<DeValue<'a>>;

/// Where each line of the text ends.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub fn of(&self, offset: usize) -> u64 {
        self.0.partition_point(|&end| end < offset) as u64 + 1
    }

    pub fn syntax_error(&self, text: &str, error: &toml::de::Error) -> FileError {
        let line = self.of(error.span().map_or(0, |span| span.start));
        let found = name::quote(text.lines().nth(line as usize - 1).unwrap_or_default());
        let message = format!("line {line}: {found} isn't valid TOML: {}", error.message());
        FileError::new(alloc::vec![Problem::new(Some(line), message)])
    }
}

/// A table being read. It remembers which keys were asked for, to report the others.
pub struct Table<'a, 'p> {
    table: &'a DeTable<'a>,
    line: u64,
    lines: &'a Lines,
    problems: &'p mut Problems,
    places: Places,
}

impl<'a, 'p> Table<'a, 'p> {
    pub fn new(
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
        // The keys of `colours` are the user's own text.
        let words = format!("line {line}, key {}", name::escape(key.chars().take(64)));
        self.places.insert(key.into(), Place { line, words });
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

    pub fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&mut Self, &str) -> Option<T>,
    ) -> Option<T> {
        self.note(key, None);
        self.table.get(key).and_then(|_| read(self, key))
    }

    pub fn optional_name(&mut self, key: &str) -> Option<String> {
        self.optional(key, |table, key| Some(table.name(key).trim().into()))
    }

    pub fn tables(&mut self, key: &str) -> Option<Vec<(&'a DeTable<'a>, usize)>> {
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

    pub fn table(&mut self, key: &str) -> Option<(&'a DeTable<'a>, usize)> {
        self.get(key, "a table", as_table)
    }

    /// The items of a list, which may be missing.
    pub fn list(&mut self, key: &str) -> &'a [Value<'a>] {
        let read = |table: &mut Self, key: &str| {
            table.get(key, "a list in square brackets", |value| value.get_ref().as_array())
        };
        let items = self.optional(key, read).map_or(&[][..], |items| items);
        if items.len() > MAX_ENTRIES {
            self.report(key, &format!("{} entries", items.len()), "at most 64");
            return &[];
        }
        items
    }

    /// A value of any type, which may be missing.
    pub fn value(&mut self, key: &str) -> Option<&'a Value<'a>> {
        self.note(key, self.table.get(key));
        self.table.get(key)
    }

    pub fn switch(&mut self, key: &str) -> Option<bool> {
        self.get(key, "true or false", |value| value.get_ref().as_bool())
    }

    pub fn is_text(&self, key: &str) -> bool {
        self.table.get(key).is_none_or(|value| value.get_ref().is_str())
    }

    /// Reports the keys that weren't asked for, unless it is unknown which belong here.
    pub fn finish(self, keys_are_known: bool) -> Places {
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

    fn rents(&mut self, kind: RentList) -> Option<Vec<Money>> {
        let (key, expected) = match kind {
            RentList::Property => ("rents", "a list of 4 amounts"),
            RentList::Street => ("rents", "a list of 6 amounts"),
            RentList::Utility => ("multipliers", "a list of 1 to 8 numbers"),
            RentList::Railroad => ("rents", "a list of 1 to 8 amounts"),
        };
        let list = self.get(key, expected, |value| value.get_ref().as_array())?;
        let rents = list.iter().enumerate().map(|(index, rent)| {
            self.read(&format!("{key}[{index}]"), Some(rent), WHOLE_NUMBER, as_number).unwrap_or(0)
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

#[expect(clippy::wildcard_enum_match_arm, reason = "the enum is another crate's")]
pub fn as_number(value: &Value<'_>) -> Option<i64> {
    match value.get_ref() {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
        // `16000.0` and `1e3` are plain, but `16.000` is 16 to TOML and likely 16,000 to its
        // author.
        DeValue::Float(number) => {
            let (text, value) = (number.as_str(), number.as_str().parse::<f64>().ok()?);
            let is_doubtful = value != 0.0
                && text
                    .split_once('.')
                    .is_some_and(|(whole, rest)| whole.len() <= 3 && rest == "000");
            (!is_doubtful && value.fract() == 0.0 && value.abs() < 9e15).then_some(value as i64)
        }
        _ => None,
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the enum is another crate's")]
pub fn describe(value: &Value<'_>) -> String {
    match value.get_ref() {
        DeValue::String(text) => format!("the text {}", name::quote(text)),
        DeValue::Integer(number) => name::quote(&number.to_string()),
        DeValue::Float(number) => name::quote(number.as_str()),
        other => format!("a value of type {}", other.type_str()),
    }
}
