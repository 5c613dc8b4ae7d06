//! Speed of the dice game. docs/performance.md has the figures.

use dice_core::{Match, Odds, Rules, Seed, rand::Rng};
use divan::{black_box, counter::ItemsCount};

const ROUNDS: u64 = 1_000_000;

fn main() {
    divan::main();
}

/// The baseline: only the three words that a round is made from.
#[divan::bench(counter = ItemsCount::new(ROUNDS))]
fn three_raw_draws() -> u32 {
    let mut rng = Seed::new(black_box(1)).rng(0);
    (0..3 * ROUNDS).fold(0, |mix, _| mix ^ rng.next_u32())
}

#[divan::bench(counter = ItemsCount::new(ROUNDS))]
fn rounds_generated_and_scored() -> dice_core::Scores {
    Match::seeded(black_box(Rules::STANDARD), ROUNDS, black_box(1)).finish()
}

#[divan::bench(args = [50, 1_000, Odds::MAX_ROUNDS], max_time = 2)]
fn exact_odds(rounds: u64) -> Result<f64, dice_core::Error> {
    Ok(Odds::new(Rules::STANDARD, black_box(rounds), 0)?.tie())
}

/// Near the worst case: a large BONUS that shares no factor with the points.
#[divan::bench(sample_count = 1)]
fn exact_odds_of_2000_rounds_with_bonus_999() -> Result<f64, dice_core::Error> {
    Ok(Odds::new(Rules::STANDARD.with_bonus(999)?, black_box(2_000), 0)?.tie())
}
