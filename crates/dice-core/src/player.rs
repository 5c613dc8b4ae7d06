use core::fmt;

use rand::Rng;

use crate::{Die, sampler};

/// One of the two players. Displays as `P-1` or `P-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Player 1, who wants even dice.
    One,
    /// Player 2, who wants odd dice.
    Two,
}

impl Player {
    /// Either player, with equal chances.
    pub fn random<R: Rng + ?Sized>(rng: &mut R) -> Self {
        if sampler::below(rng, 2) == 0 { Self::One } else { Self::Two }
    }

    /// The player whose parity the die has.
    #[must_use]
    #[inline]
    pub const fn favoured_by(die: Die) -> Self {
        if die.value().is_multiple_of(2) { Self::One } else { Self::Two }
    }

    /// 1 or 2.
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "P-{}", self.number())
    }
}
