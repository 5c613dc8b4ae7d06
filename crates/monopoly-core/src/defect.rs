//! What can be wrong with a board or a position that is being built.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, ops::RangeInclusive};

use crate::{
    money::{Grouped, MAX_AMOUNT, Money},
    ruleset::Ruleset,
    seat::Seat,
};

/// Why a board, a position or a table of players can't be built: every defect, one to a line.
///
/// ```
/// use monopoly_core::{Board, board::Part};
///
/// let error = Board::classic().edit().salary(-1).houses(999).build().unwrap_err();
/// assert!(error.defects().iter().map(|defect| (defect.part, &*defect.key)).eq([
///     (Part::Rules, "salary"),
///     (Part::Rules, "houses"),
/// ]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Lines(.defects))]
pub struct SetupError {
    defects: Vec<Defect>,
}

impl SetupError {
    /// Everything that is wrong. Never empty.
    #[must_use]
    pub fn defects(&self) -> &[Defect] {
        &self.defects
    }

    /// For a part of a stored position that contradicts the rest.
    pub(crate) fn unreachable(key: &str) -> Self {
        let mut defects = Defects::default();
        let found = "one that this position can't be in";
        defects.add(Part::Position, key, found, "one that play can reach");
        Self { defects: defects.0 }
    }
}

/// One wrong value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defect {
    /// What it belongs to.
    pub part: Part,
    /// Its name there, as in a board file: `price`, `rents[2]`.
    pub key: String,
    /// The value, worded for people.
    pub found: String,
    /// What would be right, worded for people.
    pub expected: String,
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.part {
            Part::Board | Part::Position => {}
            Part::Rules => write!(f, "rules, ")?,
            Part::Block(index) => write!(f, "block {index}, ")?,
            Part::Card(index) => write!(f, "card {index}, ")?,
            Part::Player(seat) => write!(f, "seat {seat}, ")?,
        }
        write!(f, "{}: found {}, expected {}", self.key, self.found, self.expected)
    }
}

/// Where a [`Defect`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The board or its deck as a whole.
    Board,
    /// The rules.
    Rules,
    /// The block at this place in the ring, from 0.
    Block(usize),
    /// The card at this place in the deck, from 0.
    Card(usize),
    /// The position as a whole.
    Position,
    /// One player of a position.
    Player(Seat),
}

/// Collects the defects of one build.
#[derive(Clone, Debug, Default)]
pub(crate) struct Defects(Vec<Defect>);

impl Defects {
    pub fn add(&mut self, part: Part, key: &str, found: impl ToString, expected: impl ToString) {
        let (found, expected) = (found.to_string(), expected.to_string());
        self.0.push(Defect { part, key: key.into(), found, expected });
    }

    pub fn check_range<T>(&mut self, part: Part, key: &str, found: T, range: RangeInclusive<T>)
    where
        T: Copy + PartialOrd + Into<i128>,
    {
        if !range.contains(&found) {
            let expected = format!("{} to {}", Grouped(*range.start()), Grouped(*range.end()));
            self.add(part, key, Grouped(found), expected);
        }
    }

    pub fn check_count(&mut self, part: Part, key: &str, found: usize, min: usize, max: usize) {
        self.check_range(part, key, found as u64, min as u64..=max as u64);
    }

    pub fn check_amount(&mut self, part: Part, key: &str, found: Money) {
        self.check_range(part, key, found, 0..=MAX_AMOUNT);
    }

    /// For something that only the other rule set has.
    pub fn foreign(&mut self, part: Part, key: &str, found: impl fmt::Display, ruleset: Ruleset) {
        let other = if ruleset == Ruleset::Course { Ruleset::Classic } else { Ruleset::Course };
        let found = format!("{found}, which is of the {other} rule set");
        self.add(part, key, found, format!("one of this board's ruleset, {ruleset}"));
    }

    pub fn into_list(self) -> Vec<Defect> {
        self.0
    }

    pub fn finish(self) -> Result<(), SetupError> {
        if self.0.is_empty() { Ok(()) } else { Err(SetupError { defects: self.0 }) }
    }
}

/// Displays each item on a line of its own.
pub(crate) struct Lines<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for Lines<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            write!(f, "{}{item}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}
