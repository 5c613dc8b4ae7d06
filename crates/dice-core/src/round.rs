use core::{fmt, iter};

use rand::Rng;

use crate::{Die, Error, RoundType, Rules, sampler};

/// The points that a round can hold, all equally likely.
pub(crate) const POINTS: [u32; 10] = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

/// The three values drawn for a round. Displays as its `Type`, `DICE` and `POINTS` lines.
#[doc(alias = "printRoundInfo")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiceRound {
    dice: Die,
    points: u32,
    round_type: RoundType,
}

impl DiceRound {
    /// A round with chosen values.
    ///
    /// # Errors
    ///
    /// [`Error::Face`] unless `dice` is 1 to 6, and [`Error::Points`] unless `points` is one of
    /// 10, 20, … 100.
    pub fn new(dice: u8, points: u32, round_type: RoundType) -> Result<Self, Error> {
        let dice = Die::new(dice)?;
        if !POINTS.contains(&points) {
            return Err(Error::Points { found: points });
        }
        Ok(Self { dice, points, round_type })
    }

    /// Draws the die, the points and the type, in that order.
    #[inline]
    pub fn random<R: Rng + ?Sized>(rules: Rules, rng: &mut R) -> Self {
        Self {
            dice: Die::roll(rng),
            points: POINTS[sampler::below(rng, POINTS.len() as u64) as usize],
            round_type: rules.random_type(rng),
        }
    }

    /// The die.
    #[must_use]
    pub const fn dice(self) -> Die {
        self.dice
    }

    /// The points as drawn, whatever the type.
    #[must_use]
    pub const fn points(self) -> u32 {
        self.points
    }

    /// The type.
    #[must_use]
    pub const fn round_type(self) -> RoundType {
        self.round_type
    }

    /// The round's worth: what its player gains or loses.
    #[doc(alias = "getRoundPoints")]
    #[must_use]
    #[inline]
    pub fn round_points(self, rules: Rules) -> u32 {
        rules.worth(self.round_type, self.points)
    }
}

/// A REGULAR round of 10 points with a die of 1, to fill a slice with before [`fill_rounds`].
impl Default for DiceRound {
    fn default() -> Self {
        Self { dice: Die::FACES[0], points: POINTS[0], round_type: RoundType::Regular }
    }
}

impl fmt::Display for DiceRound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Type : {}\nDICE : {}\nPOINTS : {}", self.round_type, self.dice, self.points)
    }
}

/// Random rounds without end: those of [`fill_rounds`], without storing them.
pub fn rounds<R: Rng>(rules: Rules, mut rng: R) -> impl Iterator<Item = DiceRound> {
    iter::repeat_with(move || DiceRound::random(rules, &mut rng))
}

/// Overwrites every round of the slice with a random one.
///
/// ```
/// use dice_core::{DiceRound, Rules, Seed, fill_rounds, rounds};
///
/// let mut stored = [DiceRound::default(); 5];
/// fill_rounds(&mut stored, Rules::STANDARD, &mut Seed::new(3).rng(0));
/// assert!(rounds(Rules::STANDARD, Seed::new(3).rng(0)).take(5).eq(stored));
/// ```
#[doc(alias = "fillRounds")]
pub fn fill_rounds<R: Rng + ?Sized>(rounds: &mut [DiceRound], rules: Rules, rng: &mut R) {
    rounds.fill_with(|| DiceRound::random(rules, rng));
}
