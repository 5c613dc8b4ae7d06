use rand::Rng;

use crate::{Error, RoundType, sampler};

/// How often each type of round comes up, and what a BONUS is worth. Always valid.
///
/// ```
/// let rules = dice_core::Rules::STANDARD.with_weights(20, 30, 50)?.with_bonus(200)?;
/// assert_eq!(rules.chance(dice_core::RoundType::Double), 0.3);
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) weights: [u32; 3],
    bonus: u32,
}

impl Rules {
    /// 20% BONUS, 20% DOUBLE and 60% REGULAR, with a BONUS worth 100.
    pub const STANDARD: Self = Self { weights: [20, 20, 60], bonus: 100 };

    /// The largest sum of the three weights.
    pub const MAX_TOTAL_WEIGHT: u32 = 1_000_000;

    /// The largest BONUS value. The work of exact odds grows with it.
    pub const MAX_BONUS: u32 = 1_000;

    /// These rules with other type weights, which needn't add up to 100.
    ///
    /// # Errors
    ///
    /// [`Error::Weights`] if they add up to 0, or to more than [`Self::MAX_TOTAL_WEIGHT`].
    pub fn with_weights(self, bonus: u32, double: u32, regular: u32) -> Result<Self, Error> {
        let rules = Self { weights: [bonus, double, regular], ..self };
        let (total, max) = (rules.total_weight(), Self::MAX_TOTAL_WEIGHT);
        if !(1..=max.into()).contains(&total) {
            return Err(Error::Weights { total, max });
        }
        Ok(rules)
    }

    /// These rules with another BONUS value.
    ///
    /// # Errors
    ///
    /// [`Error::Bonus`] above [`Self::MAX_BONUS`].
    pub const fn with_bonus(self, bonus: u32) -> Result<Self, Error> {
        if bonus > Self::MAX_BONUS {
            return Err(Error::Bonus { found: bonus, max: Self::MAX_BONUS });
        }
        Ok(Self { bonus, ..self })
    }

    /// What a BONUS round is worth.
    #[must_use]
    pub const fn bonus(self) -> u32 {
        self.bonus
    }

    /// The chance that a round has this type.
    #[must_use]
    pub fn chance(self, round_type: RoundType) -> f64 {
        f64::from(self.weights[round_type as usize]) / self.total_weight() as f64
    }

    #[inline]
    fn total_weight(self) -> u64 {
        self.weights.into_iter().map(u64::from).sum()
    }

    #[inline]
    pub(crate) fn random_type<R: Rng + ?Sized>(self, rng: &mut R) -> RoundType {
        let [bonus, double, _] = self.weights;
        let ticket = sampler::below(rng, self.total_weight());
        // Counting the thresholds passed avoids a branch that no CPU can predict.
        RoundType::ALL[usize::from(ticket >= bonus) + usize::from(ticket >= bonus + double)]
    }

    #[inline]
    pub(crate) fn worth(self, round_type: RoundType, points: u32) -> u32 {
        [self.bonus, 2 * points, points][round_type as usize]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
