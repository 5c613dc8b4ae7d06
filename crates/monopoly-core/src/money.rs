use core::fmt::{self, Write};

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
/// assert_eq!(format!("{:>8}", monopoly_core::Grouped(16000)), "  16,000");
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
