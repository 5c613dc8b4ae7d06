//! Strategies for your own property tests. They need the `proptest` feature, and shrink to small cases.
//!
//! ```
//! use dice_core::strategies::{round, rules};
//! use proptest::prelude::*;
//!
//! proptest!(|(round in round(), rules in rules())| {
//!     prop_assert!(round.round_points(rules) <= 1_000);
//! });
//! ```

use proptest::{prelude::*, sample::select};

use crate::{DiceRound, Die, RoundType, Rules, round::POINTS};

/// Any face.
pub fn die() -> impl Strategy<Value = Die> {
    select(&Die::FACES)
}

/// Any round. It shrinks to a REGULAR one of 10 points, with a die of 1.
pub fn round() -> impl Strategy<Value = DiceRound> {
    let round_type = select(&[RoundType::Regular, RoundType::Double, RoundType::Bonus]);
    (die(), select(&POINTS), round_type)
        .prop_filter_map("a valid round", |(die, points, round_type)| {
            DiceRound::new(die.value(), points, round_type).ok()
        })
}

/// Any rules with weights of up to 100 each. They shrink to the standard ones.
pub fn rules() -> impl Strategy<Value = Rules> {
    let other = ([0..=100_u32, 0..=100, 0..=100], 0..=Rules::MAX_BONUS).prop_filter_map(
        "a weight above 0",
        |([bonus, double, regular], worth)| {
            Rules::STANDARD
                .with_weights(bonus, double, regular)
                .and_then(|it| it.with_bonus(worth))
                .ok()
        },
    );
    prop_oneof![1 => Just(Rules::STANDARD), 4 => other]
}
