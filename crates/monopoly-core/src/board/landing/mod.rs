//! Where a token ends up in the long run, from its Markov chain.

mod classic;
mod course;

use alloc::{vec, vec::Vec};

pub use classic::JailPlan;
pub(crate) use classic::ThrowOdds;

use super::layout::Board;
use crate::ruleset::Ruleset;

/// Each squaring doubles the steps looked ahead, so this is far more than any board needs.
const MAX_SQUARINGS: usize = 50;
const SETTLED: f64 = 1e-13;

/// Row `i` holds the chances of going from state `i` to each state.
type Matrix = Vec<Vec<f64>>;

/// The long-run chance that a roll, with any card that follows it, ends on each block.
pub(super) fn landing_odds(board: &Board) -> Vec<f64> {
    match board.rules().ruleset() {
        Ruleset::Course => long_run(&course::rolls(board)),
        Ruleset::Classic => {
            let ThrowOdds { mut landing, in_jail, .. } = ThrowOdds::new(board, JailPlan::Leave);
            if let Some(jail) = board.jail() {
                landing[jail.index()] += in_jail;
            }
            landing
        }
    }
}

/// The long-run share of each state of a chain that begins in state 0.
///
/// Powers of the matrix are used rather than a linear solve, because they stay right on odd boards
/// where cards trap a token in one of several parts of the ring.
fn long_run(steps: &Matrix) -> Vec<f64> {
    // Standing still half the time changes no long-run share, and lets a periodic chain settle.
    let mut matrix = steps.clone();
    for (from, row) in matrix.iter_mut().enumerate() {
        row[from] += 1.0;
        *row = normalized(core::mem::take(row));
    }
    for _ in 0..MAX_SQUARINGS {
        let next = squared(&matrix);
        let change: f64 = next[0].iter().zip(&matrix[0]).map(|(a, b)| (a - b).abs()).sum();
        matrix = next;
        if change < SETTLED {
            break;
        }
    }
    // One true step more leaves exactly 0 on the states where no step ever ends.
    times(&matrix[0], steps)
}

fn squared(matrix: &Matrix) -> Matrix {
    matrix.iter().map(|row| times(row, matrix)).collect()
}

fn times(row: &[f64], matrix: &Matrix) -> Vec<f64> {
    let mut product = vec![0.0; row.len()];
    for (weight, other) in row.iter().zip(matrix) {
        product.iter_mut().zip(other).for_each(|(sum, chance)| *sum += weight * chance);
    }
    normalized(product)
}

fn normalized(mut row: Vec<f64>) -> Vec<f64> {
    let total: f64 = row.iter().sum();
    row.iter_mut().for_each(|chance| *chance /= total);
    row
}
