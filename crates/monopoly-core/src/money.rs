use core::fmt::{self, Write};

use crate::name;

/// An amount of money. Never negative in a game; signed so that a bot can subtract freely.
pub type Money = i64;

/// The largest price, rent, tax, card amount, salary or start cash.
pub const MAX_AMOUNT: Money = 1_000_000_000;

/// The most cash that a player can hold.
///
/// Money that would pass it stays with its payer, so even an endless game on extreme settings
/// can't overflow, and the net worths of eight players can be added up.
pub const MAX_CASH: Money = 1_000_000_000_000_000_000;

/// Displays an integer with commas between the thousands, as every message here does.
///
/// ```
/// assert_eq!(format!("{:>8}", monopoly_core::narration::Grouped(16000)), "  16,000");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grouped<T>(pub T);

impl<T: Copy + Into<i128>> fmt::Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value: i128 = self.0.into();
        let mut digits = alloc::string::String::new();
        write!(digits, "{}", value.unsigned_abs())?;
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, ',');
        }
        f.pad_integral(value >= 0, "", &digits)
    }
}

/// Reads a sum as people type it: `1500` or `1,500`, with or without a sign before it or after it.
/// The sign is `$` or the board's own, and any on a board that has none. An error says what was expected.
pub(crate) fn read_amount(text: &str, currency: Option<&str>) -> Result<Money, &'static str> {
    let (sign, digits) = split_sign(text, currency);
    let is_own = |own: &str| name::fold_case(own) == name::fold_case(sign);
    let mut groups = digits.split(',');
    let first = groups.next().filter(|first| first.starts_with(|c: char| c.is_ascii_digit()));
    match digits.replace(',', "").parse() {
        _ if !matches!(sign, "" | "$") && !currency.is_none_or(is_own) => {
            Err("a sum in this board's currency")
        }
        Ok(amount) if first.is_some() && groups.all(is_thousands) => Ok(amount),
        Ok(_) | Err(_) => Err("a whole sum, such as 1500 or 1,500"),
    }
}

/// Whether typed text has a currency sign, and so is meant as a sum.
pub(crate) fn has_sign(text: &str, currency: Option<&str>) -> bool {
    !split_sign(text, currency).0.is_empty()
}

pub(crate) fn is_thousands(group: &str) -> bool {
    group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit())
}

/// The sign, if there is one, and the rest. A board's own may be letters, which could also be part of
/// a name, so a sign counts only beside a number.
fn split_sign<'a>(text: &'a str, currency: Option<&str>) -> (&'a str, &'a str) {
    let (text, is_digit) = (text.trim(), |c: char| c.is_ascii_digit());
    let is_symbol = |c| matches!(c, '$' | '¢'..='¥' | '\u{20a0}'..='\u{20cf}');
    let is_sign = |sign: &str| {
        currency.is_some_and(|own| name::fold_case(own) == name::fold_case(sign))
            || (sign.chars().count() == 1 && sign.starts_with(is_symbol))
    };
    let (before, rest) = text.split_at(text.find(is_digit).unwrap_or(text.len()));
    let (number, after) = rest.split_at(rest.rfind(is_digit).map_or(0, |at| at + 1));
    match (before.trim(), after.trim()) {
        (sign, "") | ("", sign) if !number.is_empty() && is_sign(sign) => (sign, number),
        _ => text.strip_prefix('$').map_or(("", text), |rest| ("$", rest)),
    }
}
