//! The table of settings. Everything else about a setting follows from its row: its getter on
//! `Rules`, its setter on `BoardBuilder`, its range check, and its key in text, TOML and JSON.

use super::{
    builder::BoardBuilder,
    setting::{Setting, SettingType, define_settings},
};
use crate::{
    defect::Defects,
    money::{MAX_AMOUNT, Money},
    ruleset::Ruleset,
};

// A row with no default for `course` is a setting of the classic game alone. `since` is the first
// version of saves and board files that has the key.
define_settings! {
    start_cash: Money, range 0..=MAX_AMOUNT, course 100_000, classic 1_500, since 1,
        "What each player begins with.";
    salary: Money, range 0..=MAX_AMOUNT, course 10_000, classic 200, since 1,
        "What the bank pays for passing or reaching Start.";
    turn_limit: Option<u64>, range 1..=Rules::MAX_TURN_LIMIT, course None, classic None, since 1,
        "After how many turns the highest net worth wins. With no limit, a game need not end.";
    jail_fine: Money, range 0..=MAX_AMOUNT, classic 50, since 2,
        "What leaving jail costs.";
    houses: u32, range 0..=256, classic 32, since 2,
        "How many houses there are.";
    hotels: u32, range 0..=256, classic 12, since 2,
        "How many hotels there are.";
    trade_offers: u32, range 0..=100, classic 5, since 2,
        "How many trades a player may offer in one turn. With 0 there is no trading.";
    auctions: bool, classic true, since 2,
        "Whether the bank auctions what is passed or left to it, or else keeps it for sale.";
    parking_pot: bool, classic false, since 2,
        "Whether taxes, fines and card payments go into a pot, for whoever reaches a parking block.";
    double_salary: bool, classic false, since 2,
        "Whether a forward move that ends on Start earns one more salary.";
    rent_in_jail: bool, classic true, since 2,
        "Whether an owner in jail is owed rent.";
}

impl Rules {
    /// The largest turn limit.
    pub const MAX_TURN_LIMIT: u64 = 1_000_000_000_000_000;

    /// Which game is played.
    #[must_use]
    #[inline]
    pub const fn ruleset(self) -> Ruleset {
        self.ruleset
    }

    pub(super) fn check(self, defects: &mut Defects) {
        for setting in Setting::of(self.ruleset) {
            setting.check(setting.value(self), defects);
        }
    }
}
