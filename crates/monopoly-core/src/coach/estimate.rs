use core::fmt;

/// A chance of winning, as the network judges it. It displays as `54.2%`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Estimate {
    pub(super) share: f64,
}

impl Estimate {
    /// The chance, from 0 to 1.
    #[must_use]
    pub const fn share(self) -> f64 {
        self.share
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}%", 100.0 * self.share)
    }
}
