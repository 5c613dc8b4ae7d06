use crate::{
    defect::{Defects, Part},
    money::Money,
};

/// The settings of a game. Change them through [`Board::edit`](crate::Board::edit).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) start_cash: Money,
    pub(crate) salary: Money,
    pub(crate) turn_limit: Option<u64>,
}

impl Rules {
    pub(crate) const STANDARD: Self =
        Self { start_cash: 100_000, salary: 10_000, turn_limit: None };

    /// The largest turn limit.
    pub const MAX_TURN_LIMIT: u64 = 1_000_000_000_000_000;

    /// What each player begins with: 100,000 by default.
    #[must_use]
    pub const fn start_cash(self) -> Money {
        self.start_cash
    }

    /// What the bank pays for passing or reaching Start: 10,000 by default.
    #[must_use]
    pub const fn salary(self) -> Money {
        self.salary
    }

    /// After how many turns the highest net worth wins. There is no limit by default, and then a
    /// game need not end.
    #[must_use]
    pub const fn turn_limit(self) -> Option<u64> {
        self.turn_limit
    }

    pub(crate) fn check(self, defects: &mut Defects) {
        defects.check_amount(Part::Rules, "start_cash", self.start_cash);
        defects.check_amount(Part::Rules, "salary", self.salary);
        if let Some(limit) = self.turn_limit {
            defects.check_range(Part::Rules, "turn_limit", limit, 1..=Self::MAX_TURN_LIMIT);
        }
    }
}
