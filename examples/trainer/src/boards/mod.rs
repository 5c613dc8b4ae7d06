//! The boards and rules that are learned from.

mod classic;
mod course;

use monopoly_core::{Board, Money, Ruleset};
use rand::{Rng, RngExt};

/// The rule set's own board, and then its variants that have a name.
pub fn built_in(ruleset: Ruleset) -> Vec<Board> {
    if ruleset == Ruleset::Course {
        vec![Board::course(), Board::compact()]
    } else {
        classic::built_in()
    }
}

/// A board with a layout, figures and rules of its own. None is a variant of a built-in one.
pub fn generated(ruleset: Ruleset, rng: &mut impl Rng) -> Board {
    if ruleset == Ruleset::Course { course::generated(rng) } else { classic::generated(rng) }
}

/// A factor of at most this many doublings either way, and more often near 1.
pub fn factor(rng: &mut impl Rng, doublings: f64) -> f64 {
    (doublings * (rng.random::<f64>() - rng.random::<f64>())).exp2()
}

fn amount(value: f64) -> Money {
    (value as Money).max(2)
}
