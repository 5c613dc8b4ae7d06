use core::fmt;

use rand::Rng;

use crate::{Error, sampler};

/// What a six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    /// Every face, from 1 to 6.
    pub const FACES: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// A die that shows `value`.
    ///
    /// # Errors
    ///
    /// [`Error::Face`] unless `value` is 1 to 6.
    pub const fn new(value: u8) -> Result<Self, Error> {
        match value {
            1..=6 => Ok(Self(value)),
            found => Err(Error::Face { found }),
        }
    }

    /// Rolls a fair die, by the method of [`random_number`](crate::random_number).
    #[inline]
    pub fn roll<R: Rng + ?Sized>(rng: &mut R) -> Self {
        Self(1 + sampler::below(rng, 6) as u8)
    }

    /// The number shown, 1 to 6.
    #[must_use]
    #[inline]
    pub const fn value(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
