//! Text measured in terminal columns, which is neither bytes nor characters.

use monopoly_core::narration::Grouped;
pub use monopoly_core::narration::safe;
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
    if width(text) <= columns {
        text.into()
    } else {
        format!("{}…", split(text, columns.saturating_sub(1)).0)
    }
}

/// Unstyled text on at most this many lines. It is broken between words, and what doesn't fit is cut.
pub fn wrap(text: &str, columns: usize, most_lines: usize) -> Vec<String> {
    if width(text) <= columns || most_lines <= 1 {
        return vec![shorten(text, columns)];
    }
    let (head, tail) = split(text, columns);
    // Scripts with wide characters have no spaces, and may be broken anywhere.
    let is_wide = tail.chars().next().is_some_and(|c| c.to_string().width() > 1);
    let space = split(text, columns + 1).0.rfind(' ');
    let end = space.or(is_wide.then_some(head.len())).or(text.find(' ')).unwrap_or(text.len());
    let (first, rest) = (cut(&text[..end], columns), text[end..].trim_start());
    let rest = if rest.is_empty() { Vec::new() } else { wrap(rest, columns, most_lines - 1) };
    [vec![first], rest].concat()
}

/// As [`cut`], but at the end of a word if that is near.
pub fn shorten(text: &str, columns: usize) -> String {
    let space = split(text, columns + 1).0.rfind(' ').filter(|_| width(text) > columns);
    match space.map(|at| &text[..at]) {
        Some(words) if width(words) == columns => words.into(),
        Some(words) if width(words) + 3 >= columns => format!("{words}…"),
        _ => cut(text, columns),
    }
}

/// Items on as few lines as fit, with `gap` between those of a line.
pub fn flow(
    items: impl IntoIterator<Item = impl AsRef<str>>,
    gap: &str,
    columns: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if width(line) + width(gap) + width(item.as_ref()) <= columns => {
                line.extend([gap, item.as_ref()])
            }
            _ => lines.push(item.as_ref().into()),
        }
    }
    lines
}

/// Text broken at spaces, with the further lines of each paragraph indented.
pub fn fill(text: &str, columns: usize) -> String {
    let paragraph = |line: &str| {
        if width(line) <= columns {
            line.into()
        } else {
            let indent = &line[..line.len() - line.trim_start().len()];
            let words = flow(line.trim_start().split(' '), " ", columns - 2 - indent.len());
            format!("{indent}{}", words.join(&format!("\n{indent}  ")))
        }
    };
    text.split('\n').map(paragraph).collect::<Vec<_>>().join("\n")
}

/// A number with its noun: `1 turn`, `1,200 turns`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", Grouped(number), if number == 1 { "" } else { "s" })
}

/// The longest start that fits, and the rest. No letter is parted from its accents.
fn split(text: &str, columns: usize) -> (&str, &str) {
    let ends = text.grapheme_indices(true).map(|(at, grapheme)| at + grapheme.len());
    text.split_at(ends.take_while(|&end| text[..end].width() <= columns).last().unwrap_or(0))
}
