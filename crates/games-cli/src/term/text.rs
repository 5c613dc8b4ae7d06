//! Text measured in terminal columns, which is neither bytes nor characters.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The columns that text takes, without its styles.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn left(text: &str, columns: usize) -> String {
    format!("{text}{}", padding(text, columns))
}

pub fn right(text: &str, columns: usize) -> String {
    format!("{}{text}", padding(text, columns))
}

fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

/// Unstyled text, cut with `…` if it is wider than `columns`.
pub fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns { text.into() } else { format!("{}…", split(text, columns - 1).0) }
}

/// Unstyled text on one line, or else on two, broken at a space where it can be.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    if width(text) <= columns {
        return vec![text.into()];
    }
    let space = split(text, columns + 1).0.rfind(' ');
    let (first, rest) = space.map_or_else(|| split(text, columns), |at| text.split_at(at));
    vec![first.into(), cut(rest.trim_start(), columns)]
}

/// The longest start that fits, and the rest. No letter is parted from its accents.
fn split(text: &str, columns: usize) -> (&str, &str) {
    let ends = text.grapheme_indices(true).map(|(at, grapheme)| at + grapheme.len());
    text.split_at(ends.take_while(|&end| text[..end].width() <= columns).last().unwrap_or(0))
}

/// Text from outside, such as a path, with any control characters spelled out.
pub fn safe(text: impl std::fmt::Display) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.to_string().chars().map(spell).collect()
}
