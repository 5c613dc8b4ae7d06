use core::fmt;

/// The normal distribution's 97.5th percentile.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// How often something happened, with the uncertainty of that. Displays as `51.3% (51.0-51.6%)`.
///
/// ```
/// use monopoly_core::{Board, Bot, Simulation};
///
/// let report = Simulation::new(&Board::classic()).bot(Bot::Investor).bot(Bot::Computer).run(50)?;
/// let (_, wins) = report.players().next().expect("two play");
/// assert!(wins.ci95().0 > 0.5, "the investor is surely the better");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rate {
    count: u64,
    games: u64,
}

impl Rate {
    /// `games` is at least 1, and at least `count`.
    pub(crate) const fn new(count: u64, games: u64) -> Self {
        Self { count, games }
    }

    /// In how many games it happened.
    #[must_use]
    pub const fn count(self) -> u64 {
        self.count
    }

    /// The share of the games in which it happened, from 0 to 1.
    #[must_use]
    pub fn share(self) -> f64 {
        self.count as f64 / self.games as f64
    }

    /// The low and high ends of the share's 95% Wilson interval.
    #[must_use]
    pub fn ci95(self) -> (f64, f64) {
        let games = self.games as f64;
        // By symmetry, so that both ends are exact when the count is 0 or every game.
        let low = |count: u64| {
            let (count, z2) = (count as f64, Z_95 * Z_95);
            let spread = Z_95 * libm::sqrt(count * (games - count) / games + z2 / 4.0);
            count * count / (games * (count + z2 / 2.0 + spread))
        };
        (low(self.count), 1.0 - low(self.games - self.count))
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.ci95();
        write!(f, "{:.1}% ({:.1}-{:.1}%)", 100.0 * self.share(), 100.0 * low, 100.0 * high)
    }
}
