//! Whole numbers as people type them into tables.

use alloc::{string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

/// What may stand beside a number, other than a currency's sign. None of them scales it, as `k`
/// would.
const UNITS: &str = "turn turns aed ars aud bgn brl cad chf clp cny cop czk dkk egp eur gbp hkd huf idr ils inr \
    isk jpy krw mxn myr ngn nok nzd php pkr pln rmb ron rsd rub sar sek sgd thb try twd uah usd vnd zar \
    dollar dollars euro euros pound pounds tl kr zł kč ft fr sfr lei rs rp rm din kn r s/ руб р грн лв 円 元 원";

/// A number that was read, with what its spelling says of the others in the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amount {
    pub value: i64,
    /// The mark of `16.000`, which was taken for thousands but could be a decimal point.
    pub doubtful_mark: Option<char>,
    /// The mark of `65.0` or `0.000`, which shows what this table's decimal point is.
    pub decimal_mark: Option<char>,
}

/// Reads `16000`, `16,000`, `16.000`, `16 000`, `1,25,000`, `16000.0`, `1.6E4` or `16000$`. A blank
/// or a lone dash is 0. Anything with a fraction, or with groups of other than three digits, is
/// `None`.
pub fn parse(text: &str) -> Option<Amount> {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let text = text.trim();
    let number = without_unit(text);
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

/// The text without one unit before or after it, and without the dash of `1500,-`.
fn without_unit(text: &str) -> &str {
    let is_of_number = |c: char| c.is_ascii_digit() || matches!(c, '-' | '−' | '–' | '—');
    let (Some(first), Some((last, end))) =
        (text.find(is_of_number), text.rmatch_indices(is_of_number).next())
    else {
        return text;
    };
    let (before, after) = (text[..first].trim(), text[last + end.len()..].trim());
    let number = &text[first..last + end.len()];
    let number = number
        .strip_suffix(['-', '–', '—'])
        .and_then(|rest| rest.strip_suffix(['.', ',']))
        .unwrap_or(number);
    if [before, after].into_iter().all(|unit| unit.is_empty() || is_unit(unit)) {
        number
    } else {
        text
    }
}

/// A known word, or a sign with any letters of its country before it, as in `R$`.
fn is_unit(text: &str) -> bool {
    let is_sign = |c| matches!(c, '$' | '£' | '¤' | '¥' | '฿' | '\u{20a0}'..='\u{20cf}');
    let word = text.strip_suffix(is_sign).unwrap_or(text.strip_suffix('.').unwrap_or(text));
    let is_country = word.len() < text.len()
        && !text.ends_with('.')
        && ["", "us", "a", "au", "c", "ca", "hk", "mx", "nt", "nz", "s"].contains(&word);
    is_country || UNITS.split(' ').any(|unit| unit == word)
}

/// A spreadsheet's number, if it is whole but for the rounding of a formula.
pub fn whole(number: f64) -> Option<Amount> {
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
    Some(Amount { value: grouped(integer)?, decimal_mark: Some(mark), ..Amount::default() })
}

/// Plain digits, or digits with one kind of mark between them: in threes, or as in India in twos
/// before the last three.
fn grouped(text: &str) -> Option<i64> {
    let Some(mark) = text.chars().find(|c| !c.is_ascii_digit()) else { return text.parse().ok() };
    let mut groups = text.split(mark);
    let first = groups.next()?;
    let fits = [',', '.', ' ', '\'', '’', '_'].contains(&mark)
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.next_back()?.len() == 3
        && (groups.clone().all(|group| group.len() == 3)
            || (mark == ',' && first.len() < 3 && groups.all(|group| group.len() == 2)));
    text.replace(mark, "").parse().ok().filter(|_| fits)
}
