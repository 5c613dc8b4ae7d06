//! Users' text: which names are allowed, how they are matched, and how any text is quoted.

use alloc::{format, string::String, vec::Vec};

use crate::{
    defect::{Defects, Part},
    money::Grouped,
    seat::Seat,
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

/// Text from outside, such as a path, with any character spelled out that would act on a terminal,
/// turn a line round or spoil XML.
pub fn safe(text: impl core::fmt::Display) -> String {
    escape(format!("{text}").chars())
}

/// Text for a message: in quotes, safe to print, and cut if it is longer than any name.
pub(crate) fn quote(text: &str) -> String {
    let mut chars = text.chars();
    let shown = escape(chars.by_ref().take(MAX_CHARS));
    format!("\"{shown}{}\"", if chars.next().is_some() { "…" } else { "" })
}

/// Text as it is compared when someone types from memory: also without accents or punctuation.
fn fold_accents(text: &str) -> String {
    let ascii = text.chars().flat_map(|c| deunicode::deunicode_char(c).unwrap_or_default().chars());
    fold_case(&ascii.filter(|c| c.is_ascii_alphanumeric() || *c == ' ').collect::<String>())
}

/// The words of a name, without case or accents. An apostrophe doesn't end a word, and "and" is left
/// out as `&` is.
fn words(text: &str) -> Vec<String> {
    let ascii: String = text
        .chars()
        .flat_map(|c| deunicode::deunicode_char(c).unwrap_or_default().chars())
        .collect();
    let plain = ascii.replace('\'', "").to_ascii_lowercase().replace(" r.r", " rr");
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

/// The places of the names that typed text fits best. A number fits none, since a wrong id mustn't be
/// taken for the start of "42nd Street".
pub(crate) fn best_fits(text: &str, names: impl Iterator<Item = impl AsRef<str>>) -> Vec<usize> {
    let is_number = fold_accents(text).bytes().all(|byte| byte.is_ascii_digit());
    let fits: Vec<_> =
        names.map(|name| Fit::of(text, name.as_ref()).filter(|_| !is_number)).collect();
    let best = fits.iter().flatten().min();
    (0..fits.len()).filter(|&at| best.is_some() && fits[at].as_ref() == best).collect()
}

/// Whether typed text is this whole name, or its plural.
pub(crate) fn is_whole(text: &str, name: &str) -> bool {
    let (text, name) = (words(text).concat(), words(name).concat());
    !name.is_empty() && matches!(text.strip_prefix(&name), Some("" | "s"))
}

/// The one player whom typed text means, by name or by seat.
pub(crate) fn find_player(names: &[String], text: &str) -> Option<Seat> {
    let folded = fold_case(text);
    let is_exact = |(seat, name): (usize, &String)| {
        [fold_case(name), format!("#{seat}"), format!("{seat}")].contains(&folded)
    };
    let fits = best_fits(text, names.iter());
    let index =
        names.iter().enumerate().position(is_exact).or_else(|| (fits.len() == 1).then(|| fits[0]));
    index.map(|index| Seat(index as u8))
}

/// How typed text matches a name, from the best way to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// `st charles place`
    Whole,
    /// `st char`
    Beginning,
    /// `runnerup` for "Runner-up", where only the name has the punctuation.
    RunTogether,
    /// `penn rail`
    BeginningsOfWords,
    /// `charles`
    LaterWords,
    /// `reading rr`, `marvin gdns`
    Abbreviated,
}

impl Fit {
    fn of(text: &str, name: &str) -> Option<Self> {
        // In a list, a comma parts two names unless a name has one itself.
        if text.contains(',') && !name.contains(',') {
            return None;
        }
        let is_one_run = text.split_whitespace().all(|word| words(word).len() <= 1);
        let (typed, words) = (words(text), words(name));
        let begins =
            |run: &[String]| run.iter().zip(&typed).all(|(word, start)| word.starts_with(start));
        let first_word =
            words.windows(typed.len().max(1)).position(begins).filter(|_| !typed.is_empty());
        if first_word.is_some() && typed == words {
            Some(Self::Whole)
        } else if first_word == Some(0) && words.starts_with(&typed[..typed.len() - 1]) {
            Some(Self::Beginning)
        } else if is_one_run && fold_accents(name).starts_with(&fold_accents(text)) {
            Some(Self::RunTogether)
        } else if let Some(at) = first_word {
            Some(if at == 0 { Self::BeginningsOfWords } else { Self::LaterWords })
        } else {
            let is_cut_from = |(short, word): (&String, &String)| {
                let mut letters = word.chars();
                short.get(..1) == word.get(..1) && short.chars().all(|c| letters.any(|it| it == c))
            };
            let fits =
                typed.len() == words.len() && typed.len() > 1 && words[0].starts_with(&typed[0]);
            (fits && typed.iter().zip(&words).all(is_cut_from)).then_some(Self::Abbreviated)
        }
    }
}
