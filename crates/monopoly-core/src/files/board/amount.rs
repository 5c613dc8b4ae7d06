//! Whole numbers as people type them into tables.

use alloc::{string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

/// Longer ones first, where one begins another.
const UNITS: [&str; 14] =
    ["turns", "turn", "try", "usd", "eur", "gbp", "tl", "$", "€", "£", "₺", "¥", "₹", "₽"];

/// A number that was read, with what its spelling says of the others in the table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Amount {
    pub value: i64,
    /// The mark of `16.000`, which was taken for thousands but could be a decimal point.
    pub doubtful_mark: Option<char>,
    /// The mark of `16000.000`, which shows that this table writes three decimals.
    pub three_decimals_mark: Option<char>,
}

/// Reads `16000`, `16,000`, `16.000`, `16 000`, `16000.0`, `1.6E4` or `16000$`. A blank or a lone
/// dash is 0. Anything with a fraction, or with groups of other than three digits, is `None`.
pub(super) fn parse(text: &str) -> Option<Amount> {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let text = text.trim();
    let bare = UNITS.iter().find_map(|unit| text.strip_prefix(unit).or(text.strip_suffix(unit)));
    let number = bare.unwrap_or(text).trim();
    if text.is_empty() || matches!(number, "-" | "–" | "—") {
        return Some(Amount::default());
    }
    if number.contains('e') {
        return whole(number.replace(',', ".").parse().ok()?);
    }
    match number.strip_prefix(['-', '−']) {
        Some(digits) => unsigned(digits).map(|amount| Amount { value: -amount.value, ..amount }),
        None => unsigned(number),
    }
}

/// A spreadsheet's number, if it is whole but for the rounding of a formula.
pub(super) fn whole(number: f64) -> Option<Amount> {
    let value = number.round();
    let fits = (number - value).abs() < 1e-6 && value.abs() < 1e18;
    fits.then(|| Amount { value: value as i64, ..Amount::default() })
}

fn unsigned(text: &str) -> Option<Amount> {
    let marks: Vec<char> = text.chars().filter(|c| !c.is_ascii_digit()).collect();
    if let Some(value) = grouped(text) {
        let doubtful_mark = if let [mark @ ('.' | ',')] = marks[..] { Some(mark) } else { None };
        return Some(Amount { value, doubtful_mark, ..Amount::default() });
    }
    let mark = *marks.last().filter(|mark| ['.', ','].contains(mark))?;
    let (integer, decimals) = text.split_once(mark)?;
    if decimals.is_empty() || decimals.contains(|digit| digit != '0') {
        return None;
    }
    let three_decimals_mark = (decimals.len() == 3).then_some(mark);
    Some(Amount { value: grouped(integer)?, three_decimals_mark, ..Amount::default() })
}

/// Plain digits, or digits in threes with one kind of mark between them.
fn grouped(text: &str) -> Option<i64> {
    let Some(mark) = text.chars().find(|c| !c.is_ascii_digit()) else { return text.parse().ok() };
    let mut groups = text.split(mark);
    let first = groups.next()?;
    let fits = [',', '.', ' ', '\'', '’', '_'].contains(&mark)
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3);
    text.replace(mark, "").parse().ok().filter(|_| fits)
}
