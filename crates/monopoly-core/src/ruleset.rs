use core::fmt;

/// The double of a turn that isn't moved.
pub(crate) const TOO_MANY_DOUBLES: u8 = 3;
pub(crate) const MEAN_THROW: u8 = 7;
/// The mean number of throws in a classic turn, doubles included.
pub(crate) const THROWS_A_TURN: f64 = 1.19;

/// Which game a board is for. Displays as in board files: `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ruleset {
    /// One die, up to three houses on any property, and sales to the bank.
    Course,
    /// Two dice, jail, colour groups, hotels, mortgages, auctions and trades.
    Classic,
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Course => "course",
            Self::Classic => "classic",
        })
    }
}
