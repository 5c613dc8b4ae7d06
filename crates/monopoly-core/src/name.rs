//! Users' text: which names are allowed, how they are matched, and how any text is quoted.

use alloc::{format, string::String, vec::Vec};

use crate::{
    defect::{Defects, Part},
    money::Grouped,
};

const MAX_CHARS: usize = 64;

/// Whether a character acts on a terminal or on the text around it, or can't stand in XML.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

pub(crate) fn check(name: &str, key: &str, part: Part, defects: &mut Defects) {
    check_up_to(MAX_CHARS, name, key, part, defects);
}

pub(crate) fn check_up_to(most: usize, text: &str, key: &str, part: Part, defects: &mut Defects) {
    if !(1..=most).contains(&text.chars().count()) || text.contains(is_control) {
        let expected = format!("1 to {most} characters, with no control characters");
        defects.add(part, key, quote(text), expected);
    }
}

/// Text with its control characters spelled out, and so safe to print.
pub(crate) fn escape(text: impl Iterator<Item = char>) -> String {
    let mut safe = String::new();
    for c in text {
        if is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// Text for a message: in quotes, safe to print, and cut if it is longer than any name.
pub(crate) fn quote(text: &str) -> String {
    let mut chars = text.chars();
    let shown = escape(chars.by_ref().take(MAX_CHARS));
    format!("\"{shown}{}\"", if chars.next().is_some() { "…" } else { "" })
}

/// Text as it is compared when someone types from memory: also without accents or punctuation.
pub(crate) fn fold_accents(text: &str) -> String {
    let ascii = text.chars().flat_map(|c| deunicode::deunicode_char(c).unwrap_or_default().chars());
    fold_case(&ascii.filter(|c| c.is_ascii_alphanumeric() || *c == ' ').collect::<String>())
}

/// The words of a name, without case or accents. An apostrophe doesn't end a word, and "and" is left
/// out as `&` is.
pub(crate) fn words(text: &str) -> Vec<String> {
    let ascii: String = text
        .chars()
        .flat_map(|c| deunicode::deunicode_char(c).unwrap_or_default().chars())
        .collect();
    let plain = ascii.replace('\'', "").to_ascii_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !["", "and"].contains(word)).map(String::from).collect()
}

/// A number with its noun: `1 turn`, `1,200 turns`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", Grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// Text as it is compared: without case or stray spaces. Turkish has two letters i, whose
/// capitals depend on the keyboard, so they count as one.
pub(crate) fn fold_case(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace(['İ', 'ı'], "i").to_lowercase()
}
