//! Changing a board's rules.

use alloc::format;

use super::builder::BoardBuilder;
use crate::{defect::Part, money::Money, name, rules::Ruleset};

const KEYS: &str = "start_cash, salary, turn_limit";
const CLASSIC_KEYS: &str =
    ", jail_fine, houses, hotels, trade_offers, auctions, parking_pot, double_salary, rent_in_jail";

/// The settings. One of the classic game is a defect on a course board.
impl BoardBuilder {
    /// Sets what each player begins with.
    pub fn start_cash(mut self, amount: Money) -> Self {
        self.rules.start_cash = amount;
        self
    }

    /// Sets what the bank pays for passing or reaching Start.
    pub fn salary(mut self, amount: Money) -> Self {
        self.rules.salary = amount;
        self
    }

    /// Sets after how many turns the highest net worth wins, or with `None` lifts the limit.
    pub fn turn_limit(mut self, turns: Option<u64>) -> Self {
        self.rules.turn_limit = turns;
        self
    }

    /// Classic: sets what leaving jail costs.
    pub fn jail_fine(mut self, amount: Money) -> Self {
        self.rules.jail_fine = amount;
        self.classic_only("jail_fine")
    }

    /// Classic: sets how many houses there are, from 0 to 256.
    pub fn houses(mut self, stock: u32) -> Self {
        self.rules.houses = stock;
        self.classic_only("houses")
    }

    /// Classic: sets how many hotels there are, from 0 to 256.
    pub fn hotels(mut self, stock: u32) -> Self {
        self.rules.hotels = stock;
        self.classic_only("hotels")
    }

    /// Classic: sets how many trades a player may offer in one turn, from 0 (no trading) to 100.
    pub fn trade_offers(mut self, offers: u32) -> Self {
        self.rules.trade_offers = offers;
        self.classic_only("trade_offers")
    }

    /// Classic: sets whether the bank auctions what is passed or left to it, or keeps it for sale.
    pub fn auctions(mut self, on: bool) -> Self {
        self.rules.auctions = on;
        self.classic_only("auctions")
    }

    /// Classic: sets whether taxes, fines and card payments to the bank go into a pot, for whoever
    /// reaches a parking block.
    pub fn parking_pot(mut self, on: bool) -> Self {
        self.rules.parking_pot = on;
        self.classic_only("parking_pot")
    }

    /// Classic: sets whether a forward move that ends on Start earns one more salary.
    pub fn double_salary(mut self, on: bool) -> Self {
        self.rules.double_salary = on;
        self.classic_only("double_salary")
    }

    /// Classic: sets whether an owner in jail is owed rent.
    pub fn rent_in_jail(mut self, on: bool) -> Self {
        self.rules.rent_in_jail = on;
        self.classic_only("rent_in_jail")
    }

    /// Sets any of the above from text, by its name. A value is a whole number, `true` or `false`,
    /// and the turn limit may be `none`. A wrong name or value is a defect.
    ///
    /// ```
    /// let board = monopoly_core::Board::classic().edit().rule("jail_fine", "100").build()?;
    /// assert_eq!(board.rules().jail_fine(), 100);
    /// # Ok::<(), monopoly_core::SetupError>(())
    /// ```
    pub fn rule(mut self, key: &str, value: &str) -> Self {
        const NUMBER: &str = "a whole number, 0 or more";
        const SWITCH: &str = "true or false";

        let (key, value) = (name::fold_case(key).replace('-', "_"), name::fold_case(value));
        let typed = (&*key, &*value);
        match &*key {
            "start_cash" => self.parsed(typed, NUMBER, Self::start_cash),
            "salary" => self.parsed(typed, NUMBER, Self::salary),
            "turn_limit" if value == "none" => self.turn_limit(None),
            "turn_limit" => self.parsed(typed, "a whole number, or none", |board, turns| {
                board.turn_limit(Some(turns))
            }),
            "jail_fine" => self.parsed(typed, NUMBER, Self::jail_fine),
            "houses" => self.parsed(typed, NUMBER, Self::houses),
            "hotels" => self.parsed(typed, NUMBER, Self::hotels),
            "trade_offers" => self.parsed(typed, NUMBER, Self::trade_offers),
            "auctions" => self.parsed(typed, SWITCH, Self::auctions),
            "parking_pot" => self.parsed(typed, SWITCH, Self::parking_pot),
            "double_salary" => self.parsed(typed, SWITCH, Self::double_salary),
            "rent_in_jail" => self.parsed(typed, SWITCH, Self::rent_in_jail),
            _ => {
                let more = if self.rules.ruleset == Ruleset::Classic { CLASSIC_KEYS } else { "" };
                let expected = format!("one of {KEYS}{more}");
                self.bad_edits.add(Part::Rules, "setting", name::quote(&key), expected);
                self
            }
        }
    }

    fn parsed<T: core::str::FromStr>(
        mut self,
        (key, value): (&str, &str),
        expected: &str,
        set: impl FnOnce(Self, T) -> Self,
    ) -> Self {
        if let Ok(value) = value.parse() {
            return set(self, value);
        }
        self.bad_edits.add(Part::Rules, key, name::quote(value), expected);
        self
    }

    fn classic_only(mut self, key: &str) -> Self {
        if self.rules.ruleset != Ruleset::Classic {
            self.bad_edits.foreign(Part::Rules, key, "this setting", self.rules.ruleset);
        }
        self
    }
}
