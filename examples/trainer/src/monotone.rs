//! Keeping the weights such that more cash never lowers a player's chance.
//!
//! Each unit has a direction: it rises or falls as a player gets better off, or it doesn't see cash at all.
//! The weights along a cash scale are ordered to match, and each weight between two units has the sign that
//! matches. More cash can then only raise a player's own score, and lower that of a single rival.

use monopoly_core::{
    Ruleset,
    bots::training::{self, CashScale, HALF, WIDTH},
};

use crate::model::{Model, Row};

/// The first units of the first layer don't see cash, so their weights can have any sign.
const BLIND_UNITS: usize = HALF;

/// The nearest weights that keep the rule.
pub fn project(model: &mut Model, ruleset: Ruleset) {
    keep_order(model, ruleset);
    keep_signs(model, |_| 0.0);
}

/// As [`project`], for random weights, half of which it would waste.
pub fn prepare(model: &mut Model, ruleset: Ruleset) {
    keep_order(model, ruleset);
    keep_signs(model, |weight| -weight);
}

const fn first_direction(unit: usize) -> f32 {
    if unit < BLIND_UNITS { 0.0 } else { second_direction(unit) }
}

const fn second_direction(unit: usize) -> f32 {
    if unit.is_multiple_of(2) { 1.0 } else { -1.0 }
}

fn keep_order(model: &mut Model, ruleset: Ruleset) {
    let (features, ..) = model.layers();
    for scale in training::cash_scales(ruleset) {
        let (rows, sign) = match scale {
            CashScale::Helps(rows) => (&mut features[rows.clone()], 1.0),
            CashScale::Harms(rows) => (&mut features[rows.clone()], -1.0),
        };
        rows.iter_mut().for_each(|row| row[..BLIND_UNITS].fill(0.0));
        (BLIND_UNITS..WIDTH).for_each(|unit| sort_out(rows, unit, sign * first_direction(unit)));
    }
}

/// Makes one unit's weights go from 0 in one direction, by pooling neighbours that are out of order.
fn sort_out(rows: &mut [Row], unit: usize, direction: f32) {
    let mut pools: Vec<(f32, usize)> = Vec::with_capacity(rows.len());
    for row in rows.iter() {
        let (mut sum, mut count) = (direction * row[unit], 1);
        while let Some((more, others)) = pools.pop_if(|it| it.0 / it.1 as f32 > sum / count as f32)
        {
            (sum, count) = (sum + more, count + others);
        }
        pools.push((sum, count));
    }
    let means =
        pools.iter().flat_map(|&(sum, count)| std::iter::repeat_n(sum / count as f32, count));
    rows.iter_mut().zip(means).for_each(|(row, mean)| row[unit] = direction * mean.max(0.0));
}

fn keep_signs(model: &mut Model, mend: impl Fn(f32) -> f32) {
    let keep = |weight: &mut f32, sign: f32| {
        *weight = if *weight * sign < 0.0 { mend(*weight) } else { *weight };
    };
    let (_, units, last) = model.layers();
    for second in 0..HALF {
        for (first, row) in units.iter_mut().enumerate() {
            let sign = first_direction(first) * second_direction(second);
            keep(&mut row[second], sign);
            keep(&mut row[HALF + second], -sign);
        }
        keep(&mut last[HALF + second], second_direction(second));
    }
}

#[cfg(test)]
mod tests {
    use monopoly_core::{Seat, Seed};
    use rand::RngExt;

    use super::*;
    use crate::{boards, openings};

    /// This fails if the library's list of cash scales misses a row, or has one the wrong way round.
    #[test]
    fn with_any_weights_that_keep_the_rule_more_cash_never_lowers_a_chance() {
        let mut rng = Seed::new(1).rng(0);
        for ruleset in [Ruleset::Classic, Ruleset::Course].repeat(150) {
            let mut model = Model::random(ruleset, &mut rng);
            project(&mut model, ruleset);
            let game = openings::made_up(&boards::generated(ruleset, &mut rng), 2, &mut rng);
            let game = game.ending_within(rng.random_range(2..400));
            let (seat, start) = (Seat(rng.random_range(0..2)), game.board().rules().start_cash());
            let chance = |step: i64| {
                let game = game.edit().cash(seat, start * step.pow(3) / 1_000).build().unwrap();
                model.forward(&game, [true; _]).chances[seat.index()]
            };
            for step in 0..40 {
                assert!(chance(step + 1) > chance(step) - 1e-6, "{ruleset}, step {step}");
            }
        }
    }
}
