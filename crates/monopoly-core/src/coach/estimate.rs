use core::fmt;

use crate::simulation::Rate;

/// A chance of winning, with its interval if it was counted in games that were played to the end.
///
/// It displays as `54.2%` or as `54.2% (52.0-56.4%)`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Estimate {
    share: f64,
    ci95: Option<(f64, f64)>,
}

impl Estimate {
    pub(super) const fn judged(share: f64) -> Self {
        Self { share, ci95: None }
    }

    pub(super) fn counted(wins: Rate) -> Self {
        Self { share: wins.share(), ci95: Some(wins.ci95()) }
    }

    /// The chance, from 0 to 1.
    #[must_use]
    pub const fn share(self) -> f64 {
        self.share
    }

    /// Its 95% interval. A figure of the network has none, since no count could show its error.
    #[must_use]
    pub const fn ci95(self) -> Option<(f64, f64)> {
        self.ci95
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}%", 100.0 * self.share)?;
        self.ci95
            .map_or(Ok(()), |(low, high)| write!(f, " ({:.1}-{:.1}%)", 100.0 * low, 100.0 * high))
    }
}
