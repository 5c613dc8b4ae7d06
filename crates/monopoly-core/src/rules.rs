use core::fmt;

use crate::{
    defect::{Defects, Part},
    money::Money,
};

pub(crate) const MAX_STOCK: u32 = 256;
pub(crate) const MAX_OFFERS: u32 = 100;
/// The throws that a prisoner gets.
pub(crate) const JAIL_THROWS: u8 = 3;
/// The double of a turn that isn't moved.
pub(crate) const TOO_MANY_DOUBLES: u8 = 3;
pub(crate) const MEAN_THROW: u8 = 7;

/// Which game a board is for. Displays as in board files: `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Ruleset {
    /// One die, up to three houses on any property, and sales to the bank.
    Course,
    /// Two dice, jail, colour groups, hotels, mortgages, auctions and trades.
    Classic,
}

/// The settings of a game. Change them through [`Board::edit`](crate::Board::edit).
///
/// On a course board, the settings of the classic game are 0 or false.
///
/// ```
/// let rules = monopoly_core::Board::classic().edit().parking_pot(true).build()?.rules();
/// assert_eq!((rules.salary(), rules.parking_pot()), (200, true));
/// # Ok::<(), monopoly_core::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) ruleset: Ruleset,
    pub(crate) start_cash: Money,
    pub(crate) salary: Money,
    pub(crate) turn_limit: Option<u64>,
    pub(crate) jail_fine: Money,
    pub(crate) houses: u32,
    pub(crate) hotels: u32,
    pub(crate) trade_offers: u32,
    pub(crate) auctions: bool,
    pub(crate) parking_pot: bool,
    pub(crate) double_salary: bool,
    pub(crate) rent_in_jail: bool,
}

impl Rules {
    const STANDARD: Self = Self {
        ruleset: Ruleset::Course,
        start_cash: 100_000,
        salary: 10_000,
        turn_limit: None,
        jail_fine: 0,
        houses: 0,
        hotels: 0,
        trade_offers: 0,
        auctions: false,
        parking_pot: false,
        double_salary: false,
        rent_in_jail: false,
    };

    const CLASSIC: Self = Self {
        ruleset: Ruleset::Classic,
        start_cash: 1_500,
        salary: 200,
        jail_fine: 50,
        houses: 32,
        hotels: 12,
        trade_offers: 5,
        auctions: true,
        rent_in_jail: true,
        ..Self::STANDARD
    };

    /// A rule set's defaults.
    pub(crate) const fn of(ruleset: Ruleset) -> Self {
        match ruleset {
            Ruleset::Course => Self::STANDARD,
            Ruleset::Classic => Self::CLASSIC,
        }
    }

    /// The largest turn limit.
    pub const MAX_TURN_LIMIT: u64 = 1_000_000_000_000_000;

    /// Which game is played.
    #[must_use]
    #[inline]
    pub const fn ruleset(self) -> Ruleset {
        self.ruleset
    }

    /// What each player begins with: by default 100,000, or 1,500 in the classic game.
    #[must_use]
    #[inline]
    pub const fn start_cash(self) -> Money {
        self.start_cash
    }

    /// What the bank pays for passing or reaching Start: by default 10,000, or 200 in the classic
    /// game.
    #[must_use]
    #[inline]
    pub const fn salary(self) -> Money {
        self.salary
    }

    /// After how many turns the highest net worth wins. There is no limit by default, and then a
    /// game need not end.
    #[must_use]
    #[inline]
    pub const fn turn_limit(self) -> Option<u64> {
        self.turn_limit
    }

    /// Classic: what leaving jail costs. 50 by default.
    #[must_use]
    #[inline]
    pub const fn jail_fine(self) -> Money {
        self.jail_fine
    }

    /// Classic: how many houses there are. 32 by default.
    #[must_use]
    #[inline]
    pub const fn houses(self) -> u32 {
        self.houses
    }

    /// Classic: how many hotels there are. 12 by default.
    #[must_use]
    #[inline]
    pub const fn hotels(self) -> u32 {
        self.hotels
    }

    /// Classic: how many trades a player may offer in one turn. 5 by default.
    #[must_use]
    #[inline]
    pub const fn trade_offers(self) -> u32 {
        self.trade_offers
    }

    /// Classic: whether the bank auctions what is passed or left to it. True by default.
    #[must_use]
    #[inline]
    pub const fn auctions(self) -> bool {
        self.auctions
    }

    /// Classic: whether taxes, fines and card payments to the bank go into a pot, for whoever
    /// reaches a parking block. False by default.
    #[must_use]
    #[inline]
    pub const fn parking_pot(self) -> bool {
        self.parking_pot
    }

    /// Classic: whether a forward move that ends on Start earns one more salary. False by default.
    #[must_use]
    #[inline]
    pub const fn double_salary(self) -> bool {
        self.double_salary
    }

    /// Classic: whether an owner in jail is owed rent. True by default.
    #[must_use]
    #[inline]
    pub const fn rent_in_jail(self) -> bool {
        self.rent_in_jail
    }

    pub(crate) fn check(self, defects: &mut Defects) {
        defects.check_amount(Part::Rules, "start_cash", self.start_cash);
        defects.check_amount(Part::Rules, "salary", self.salary);
        if let Some(limit) = self.turn_limit {
            defects.check_range(Part::Rules, "turn_limit", limit, 1..=Self::MAX_TURN_LIMIT);
        }
        defects.check_amount(Part::Rules, "jail_fine", self.jail_fine);
        defects.check_range(Part::Rules, "houses", self.houses, 0..=MAX_STOCK);
        defects.check_range(Part::Rules, "hotels", self.hotels, 0..=MAX_STOCK);
        defects.check_range(Part::Rules, "trade_offers", self.trade_offers, 0..=MAX_OFFERS);
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Course => "course",
            Self::Classic => "classic",
        })
    }
}
