use core::fmt;

use crate::set::member;

/// The fewest players of a game.
pub const MIN_PLAYERS: usize = 2;

/// The most players of a game.
pub const MAX_PLAYERS: usize = 8;

/// A player, by their place at the table, from 0. Seat 0 moves first, unless the game has an
/// [opening throw](crate::board::Rules::opening_throw).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seat(pub u8);

impl Seat {
    /// The seat's number, for indexing a list of players.
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The index of a seat known to be valid, in a form that needs no bounds check.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.index() % MAX_PLAYERS
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

member!(Seat);
