/// Why a value was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A die was given a face that it doesn't have.
    #[error("a die shows 1 to 6, not {found}")]
    Face {
        /// The value given.
        found: u8,
    },
    /// A round was given points that no round has.
    #[error("a round's points are 10, 20, … 100, not {found}")]
    Points {
        /// The value given.
        found: u32,
    },
    /// A range holds no number.
    #[error("no number lies from {min} to {max}: the minimum is above the maximum")]
    EmptyRange {
        /// The lower end given.
        min: i32,
        /// The upper end given.
        max: i32,
    },
    /// The type weights are all zero, or too large.
    #[error("the type weights must add up to between 1 and {max}, not {total}")]
    Weights {
        /// The sum of the weights given.
        total: u64,
        /// The largest sum allowed.
        max: u32,
    },
    /// The BONUS value is too large.
    #[error("a BONUS is worth at most {max}, not {found}")]
    Bonus {
        /// The value given.
        found: u32,
        /// The largest value allowed.
        max: u32,
    },
    /// Exact odds were asked for too long a game.
    #[error("exact odds go up to {max} rounds, not {found}")]
    TooManyRounds {
        /// The rounds asked for.
        found: u64,
        /// The most rounds served.
        max: u64,
    },
    /// Exact odds were asked for a lead that the score difference could overflow.
    #[error("a lead is at most {max} points either way, not {found}")]
    Lead {
        /// The lead given.
        found: i64,
        /// The largest lead served.
        max: i64,
    },
}
