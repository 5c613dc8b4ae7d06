use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::cmp::Ordering;

use crate::{Error, Player, RoundType, Rules, round::POINTS};

/// Tails below this are dropped: an `f64` soon can't hold them, and is very slow on the way.
const NEGLIGIBLE: f64 = 1e-290;

/// The exact distribution of the final score difference: player 1's score less player 2's.
///
/// Whoever plays a round, an even die moves the difference up by the round's worth and an odd die
/// moves it down. So it doesn't matter who starts, and the rounds are independent steps, which are
/// convolved. The only errors are `f64` rounding, and tails below 10⁻²⁹⁰, which are left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    rounds: u64,
    lead: i64,
    /// Every worth is a multiple of this.
    unit: u32,
    /// The chance of moving up by 0, 1, 2… units in all. Moving down mirrors it.
    gains: Vec<f64>,
}

impl Odds {
    /// The most rounds served.
    pub const MAX_ROUNDS: u64 = 5_000;

    /// The largest lead served, either way.
    pub const MAX_LEAD: i64 = 1_000_000_000_000_000_000;

    /// The odds with `rounds` left to play and player 1 ahead by `lead`, which may be negative.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyRounds`] above [`Self::MAX_ROUNDS`], and [`Error::Lead`] beyond
    /// [`Self::MAX_LEAD`].
    pub fn new(rules: Rules, rounds: u64, lead: i64) -> Result<Self, Error> {
        if rounds > Self::MAX_ROUNDS {
            return Err(Error::TooManyRounds { found: rounds, max: Self::MAX_ROUNDS });
        }
        if !(-Self::MAX_LEAD..=Self::MAX_LEAD).contains(&lead) {
            return Err(Error::Lead { found: lead, max: Self::MAX_LEAD });
        }
        let worths = worths(rules);
        let unit = worths.keys().copied().fold(0, gcd).max(1);
        let steps: Vec<_> =
            worths.iter().map(|(worth, chance)| ((worth / unit) as usize, chance / 2.0)).collect();
        let gains = (0..rounds).fold(vec![1.0], |gains, _| add_round(&gains, &steps));
        Ok(Self { rounds, lead, unit, gains })
    }

    /// The rounds left to play.
    #[must_use]
    pub const fn rounds(&self) -> u64 {
        self.rounds
    }

    /// How far player 1 is ahead before them.
    #[must_use]
    pub const fn lead(&self) -> i64 {
        self.lead
    }

    /// The chance that this player wins.
    #[must_use]
    pub fn win(&self, player: Player) -> f64 {
        match player {
            Player::One => total(self.distribution().rev(), Ordering::Greater),
            Player::Two => total(self.distribution(), Ordering::Less),
        }
    }

    /// The chance of a tie.
    #[must_use]
    pub fn tie(&self) -> f64 {
        total(self.distribution(), Ordering::Equal)
    }

    /// Every final difference that can happen, from the lowest up, with its chance.
    #[must_use]
    pub fn distribution(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> + '_ {
        let reach = self.gains.len() as i64 - 1;
        (-reach..=reach)
            .map(|units| {
                let chance = self.gains[units.unsigned_abs() as usize];
                (self.lead + units * i64::from(self.unit), chance)
            })
            .filter(|&(_, chance)| chance > 0.0)
    }
}

/// Adds up the chances on one side of zero. Both players' sums start from their own far end, so
/// that with no lead they are equal to the last bit.
fn total(distribution: impl Iterator<Item = (i64, f64)>, side: Ordering) -> f64 {
    let chances = distribution.filter(|(difference, _)| difference.cmp(&0) == side);
    chances.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
}

/// Each worth that a round can have, with its chance.
fn worths(rules: Rules) -> BTreeMap<u32, f64> {
    let mut worths = BTreeMap::new();
    for round_type in RoundType::ALL {
        for points in POINTS {
            *worths.entry(rules.worth(round_type, points)).or_default() +=
                rules.chance(round_type) / POINTS.len() as f64;
        }
    }
    worths.retain(|_, chance| *chance != 0.0);
    worths
}

/// The upper half of the distribution after one more round, which takes each of the `steps`
/// (a size and a chance) up or down.
fn add_round(gains: &[f64], steps: &[(usize, f64)]) -> Vec<f64> {
    let longest = steps.last().map_or(0, |&(size, _)| size);
    let mut next = vec![0.0; gains.len() + longest];

    // `before[longest + i]` is the chance of `i` units, far enough out that no step leaves it.
    let mut before: Vec<f64> =
        (1..=longest).rev().map(|i| gains.get(i).copied().unwrap_or(0.0)).collect();
    before.extend(gains);
    before.extend((0..longest).flat_map(|_| [0.0; 2]));

    for &(size, chance) in steps {
        let sources = before[longest - size..].iter().zip(&before[longest + size..]);
        for (sum, (below, above)) in next.iter_mut().zip(sources) {
            *sum += chance * (below + above);
        }
    }
    while next.pop_if(|chance| *chance < NEGLIGIBLE).is_some() {}
    next
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
