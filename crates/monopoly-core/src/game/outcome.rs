use core::fmt;

use crate::seat::Seat;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// Who won. `None` is a draw, which only equal net worths can bring.
    pub winner: Option<Seat>,
    /// What ended the game.
    pub reason: EndReason,
}

/// What ended a game. It displays as in JSON: `last_solvent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum EndReason {
    /// Everyone else went bankrupt or resigned.
    LastSolvent,
    /// The last turn was played, and net worth decided.
    TurnLimit,
    /// Classic: [enough players](crate::board::Rules::bankruptcies_to_end) went bankrupt, and net worth
    /// decided.
    Bankruptcies,
    /// A reason of a later release, in an outcome that was read from JSON. No game of this release
    /// ends so.
    #[cfg_attr(feature = "serde", serde(other))]
    Unknown,
}

impl fmt::Display for EndReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["last_solvent", "turn_limit", "bankruptcies", "unknown"][*self as usize])
    }
}
