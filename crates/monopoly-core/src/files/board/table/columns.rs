//! The columns of a table, and how their titles are recognized.

use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

use crate::name;

/// Each column's title, and the keys of a block that it holds.
pub const COLUMNS: [(&str, &[&str]); 12] = [
    ("Block ID", &["id"]),
    ("Block Name", &["name"]),
    ("Block Price", &["price"]),
    ("Block Rent", &["rents[0]", "multipliers[0]", "amount", "turns"]),
    ("Block Rent with 1 House", &["rents[1]", "multipliers[1]"]),
    ("Block Rent with 2 House", &["rents[2]", "multipliers[2]"]),
    ("Block Rent with 3 House", &["rents[3]", "multipliers[3]"]),
    ("Block House Price", &["house_price"]),
    ("Block Type", &["type", "pile"]),
    ("Block Rent with 4 House", &["rents[4]", "multipliers[4]"]),
    ("Block Rent with Hotel", &["rents[5]", "multipliers[5]"]),
    ("Block Group", &["group"]),
];

/// The first this many are the course game's.
pub const COURSE_COLUMNS: usize = 9;

/// How surely a title means its column. Of several for one column, the surest is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Another word for it, which a course table may use for something else: `Position`.
    ClassicAlias,
    Alias,
    /// Without the leading "Block".
    Short,
    Full,
}

/// The column that holds a key.
pub fn column_of(key: &str) -> usize {
    COLUMNS.iter().position(|(_, keys)| keys.contains(&key)).expect("every key has a column")
}

pub fn holds_figures(column: usize) -> bool {
    !["id", "name", "type", "group"].contains(&COLUMNS[column].1[0])
}

/// The column with this title. Case, punctuation, a plural and a remark in brackets don't matter.
pub fn recognize(title: &str) -> Option<(usize, Fit)> {
    let title = name::fold_case(&title.nfkc().take(100).collect::<String>());
    let title = title.split(['(', '[']).next()?.replace(|c: char| !c.is_alphanumeric(), "");
    let without_block = title.strip_prefix("block");
    let (short, own) = (
        without_block.unwrap_or(&title),
        if without_block.is_some() { Fit::Full } else { Fit::Short },
    );
    let (key, fit) = match short.strip_suffix('s').unwrap_or(short) {
        key @ ("id" | "name" | "price" | "type" | "group") => (key, own),
        "rent" => ("rents[0]", own),
        "rentwith1house" => ("rents[1]", own),
        "rentwith2house" => ("rents[2]", own),
        "rentwith3house" => ("rents[3]", own),
        "rentwith4house" => ("rents[4]", own),
        "rentwithhotel" => ("rents[5]", own),
        "houseprice" => ("house_price", own),
        "rentbuild1" | "rent1house" | "1house" => ("rents[1]", Fit::Alias),
        "rentbuild2" | "rent2house" | "2house" => ("rents[2]", Fit::Alias),
        "rentbuild3" | "rent3house" | "3house" => ("rents[3]", Fit::Alias),
        "rentbuild4" | "rent4house" | "4house" => ("rents[4]", Fit::Alias),
        "rentbuild5" | "rentwith5house" | "rentwithahotel" | "rentwith1hotel" | "renthotel"
        | "hotelrent" | "hotel" => ("rents[5]", Fit::Alias),
        "pricebuild" | "housecost" => ("house_price", Fit::Alias),
        "space" => ("type", Fit::Alias),
        "color" | "colour" | "colorgroup" | "colourgroup" => ("group", Fit::Alias),
        "position" => ("id", Fit::ClassicAlias),
        _ => return None,
    };
    Some((column_of(key), fit))
}
