//! The table of settings. Everything else about a setting follows from its row: its getter on
//! `Rules`, its setter on `BoardBuilder`, its range check, and its key in text, TOML and JSON.

use super::{
    builder::BoardBuilder,
    deed::Deed,
    setting::{Setting, SettingType, define_settings},
};
use crate::{
    defect::Defects,
    money::{MAX_AMOUNT, Money},
    ruleset::Ruleset,
};

// A row with no default for `course` is a setting of the classic game alone.
define_settings! {
    start_cash: Money, range 0..=MAX_AMOUNT, course 100_000, classic 1_500,
        "What each player begins with.";
    salary: Money, range 0..=MAX_AMOUNT, course 10_000, classic 200,
        "What the bank pays for passing or reaching Start.";
    turn_limit: Option<u64>, range 1..=Rules::MAX_TURN_LIMIT, course None, classic None,
        "After how many turns the highest net worth wins. With no limit, a game need not end.";
    jail_fine: Money, range 0..=MAX_AMOUNT, classic 50,
        "What leaving jail costs.";
    houses: u32, range 0..=256, classic 32,
        "How many houses there are.";
    hotels: u32, range 0..=256, classic 12,
        "How many hotels there are.";
    trade_offers: u32, range 0..=100, classic 5,
        "How many trades a player may offer in one turn. With 0 there is no trading.";
    auctions: bool, classic true,
        "Whether the bank auctions what is passed or left to it, or else keeps it for sale.";
    parking_pot: bool, classic false,
        "Whether taxes, fines and card payments go into a pot, for whoever reaches a parking block.";
    double_salary: bool, classic false,
        "Whether a forward move that ends on Start earns one more salary.";
    rent_in_jail: bool, classic true,
        "Whether an owner in jail is owed rent.";
    opening_throw: bool, classic false,
        "Whether the players of a new game throw to see who moves first, or else seat 0 does.";
    dealt_deeds: u32, range 0..=8, classic 0,
        "How many properties the bank deals to each player of a new game, for free.";
    any_time: bool, classic false,
        "Whether the other players may build, mortgage and trade between the mover's throws.";
    counter_offers: u32, range 0..=10, classic 0,
        "How many times an offer may be answered with another offer.";
    trade_in_debt: bool, classic false,
        "Whether a debtor may offer trades to raise the cash.";
    open_auctions: bool, classic false,
        "Whether each bid brings back those who have passed, or else a pass is final.";
    least_bid: Money, range 1..=MAX_AMOUNT, classic 1,
        "The lowest bid of any auction.";
    building_auctions: bool, classic false,
        "Whether the bank's last house or hotel is auctioned when a rival could build it too.";
    equal_turns: bool, classic false,
        "Whether play goes on at the turn limit until the round is finished.";
    bankruptcies_to_end: u32, range 0..=7, classic 0,
        "After how many bankruptcies the highest net worth wins. With 0, that never ends a game.";
    hotel_after: u32, range 3..=4, classic 4,
        "How many houses a hotel replaces.";
    jail_throws: u32, range 1..=3, classic 3,
        "After how many failed throws a prisoner must pay the fine and leave.";
    lap_before_buying: bool, classic false,
        "Whether a player must get round to Start once before they may buy from the bank.";
    snake_eyes: Money, range 0..=MAX_AMOUNT, classic 0,
        "What the bank pays for a throw of two ones.";
    pot_seed: Money, range 0..=MAX_AMOUNT, classic 0,
        "What the bank puts into the pot at the start, and again whenever it is taken.";
    speed_die: bool, classic false,
        "Whether a player who has been round the board throws a third die, which speeds the game up.";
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

    /// Classic: the level of a street that has no room for another house.
    #[inline]
    pub(crate) const fn full_level(self) -> u8 {
        self.hotel_after as u8
    }

    /// Classic: the level that a street of this level gets by one more building.
    #[inline]
    pub(crate) const fn level_above(self, level: u8) -> u8 {
        if level == self.full_level() { Deed::HOTEL } else { level + 1 }
    }

    /// Classic: how many house prices a street of this level has cost.
    #[inline]
    pub(crate) const fn levels_paid(self, level: u8) -> u8 {
        if level == Deed::HOTEL { self.full_level() + 1 } else { level }
    }

    pub(super) fn check(self, defects: &mut Defects) {
        for setting in Setting::of(self.ruleset) {
            setting.check(setting.value(self), defects);
        }
    }
}
