//! The columns of a table, and how their titles are recognized.

use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

use crate::name;

/// Each column's title, and the keys of a block that it holds.
pub(super) const COLUMNS: [(&str, &[&str]); 9] = [
    ("Block ID", &["id"]),
    ("Block Name", &["name"]),
    ("Block Price", &["price"]),
    ("Block Rent", &["rents[0]", "amount", "turns"]),
    ("Block Rent with 1 House", &["rents[1]"]),
    ("Block Rent with 2 House", &["rents[2]"]),
    ("Block Rent with 3 House", &["rents[3]"]),
    ("Block House Price", &["house_price"]),
    ("Block Type", &["type"]),
];

/// The column that holds a key.
pub(super) fn column_of(key: &str) -> usize {
    COLUMNS.iter().position(|(_, keys)| keys.contains(&key)).expect("every key has a column")
}

/// The column with this title, and whether the title has its leading "Block". Case, punctuation, a
/// plural and a remark in brackets don't matter.
pub(super) fn recognize(title: &str) -> Option<(usize, bool)> {
    let title = name::fold(&title.nfkc().take(100).collect::<String>());
    let title = title.split(['(', '[']).next()?.replace(|c: char| !c.is_alphanumeric(), "");
    let bare = title.strip_prefix("block");
    let short = bare.unwrap_or(&title);
    let column = match short.strip_suffix('s').unwrap_or(short) {
        "id" => "id",
        "name" => "name",
        "price" => "price",
        "rent" => "rents[0]",
        "rentwith1house" => "rents[1]",
        "rentwith2house" => "rents[2]",
        "rentwith3house" => "rents[3]",
        "houseprice" => "house_price",
        "type" => "type",
        _ => return None,
    };
    Some((column_of(column), bare.is_some()))
}
