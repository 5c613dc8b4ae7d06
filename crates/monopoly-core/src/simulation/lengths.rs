use alloc::vec::Vec;

use super::rate::Z_95;

/// Lengths keep this many leading binary digits, which bounds the memory of any run.
const DIGITS: u32 = 12;

/// How many turns the games took.
///
/// The total and the mean are exact. So are the quantiles and the histogram up to 4,096 turns;
/// longer games are rounded down there, by less than 0.05%.
///
/// ```
/// use monopoly_core::{Board, Bot, Simulation};
///
/// let report = Simulation::new(&Board::classic()).bot(Bot::Investor).bot(Bot::Computer).run(50)?;
/// let lengths = report.lengths();
/// println!("{:.0} turns on average, and half within {}", lengths.mean(), lengths.quantile(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    /// Games by bucket. The last is never 0.
    counts: Vec<u64>,
    pub(crate) turns: u64,
}

impl Lengths {
    /// The turns of all the games together.
    #[must_use]
    pub const fn total(&self) -> u64 {
        self.turns
    }

    /// The mean turns of a game.
    #[must_use]
    pub fn mean(&self) -> f64 {
        self.turns as f64 / self.games() as f64
    }

    /// The low and high ends of the mean's 95% interval.
    #[must_use]
    pub fn mean_ci95(&self) -> (f64, f64) {
        let (mean, games) = (self.mean(), self.games() as f64);
        let squares: f64 = self
            .histogram()
            .map(|(turns, games)| games as f64 * (turns as f64 - mean) * (turns as f64 - mean))
            .sum();
        let error = Z_95 * libm::sqrt(squares / (games - 1.0).max(1.0) / games);
        (mean - error, mean + error)
    }

    /// The least length that this share of the games didn't exceed: 0.5 gives the median, 0 the
    /// shortest game and 1 the longest. A share outside 0 to 1 counts as the nearer end.
    #[must_use]
    pub fn quantile(&self, share: f64) -> u64 {
        let games = self.games();
        let wanted = (libm::ceil(share * games as f64) as u64).min(games);
        let mut seen = 0;
        let reached = self.histogram().find(|&(_, games)| {
            seen += games;
            seen >= wanted
        });
        reached.map_or(0, |(turns, _)| turns)
    }

    /// Each length that occurred, shortest first, with its number of games.
    pub fn histogram(&self) -> impl Iterator<Item = (u64, u64)> + Clone {
        let buckets = self.counts.iter().enumerate();
        buckets.filter(|&(_, &games)| games != 0).map(|(bucket, &games)| (shortest(bucket), games))
    }

    pub(crate) fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// Counts games in the histogram only.
    #[inline]
    pub(crate) fn count(&mut self, turns: u64, games: u64) {
        let bucket = bucket(turns);
        if bucket >= self.counts.len() {
            self.counts.resize(bucket + 1, 0);
        }
        self.counts[bucket] += games;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.histogram().for_each(|(turns, games)| self.count(turns, games));
        self.turns += other.turns;
    }
}

/// The lengths that are counted as one with this.
#[cfg(feature = "serde")]
pub(crate) fn bucket_range(turns: u64) -> (u64, u64) {
    let low = shortest(bucket(turns));
    (low, low | (u64::MAX >> DIGITS).unbounded_shr(turns.leading_zeros()))
}

/// Like a float: the count of digits dropped, then the digits kept.
fn bucket(turns: u64) -> usize {
    let dropped = (u64::BITS - turns.leading_zeros()).saturating_sub(DIGITS);
    ((dropped as usize) << (DIGITS - 1)) + (turns >> dropped) as usize
}

fn shortest(bucket: usize) -> u64 {
    let dropped = (bucket >> (DIGITS - 1)).saturating_sub(1);
    ((bucket - (dropped << (DIGITS - 1))) as u64) << dropped
}
