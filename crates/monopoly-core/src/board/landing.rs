//! The Markov chain of one token, whose states are the blocks where a roll can end.

use alloc::{vec, vec::Vec};

use dice_core::Die;

use super::{
    block::{Block, Kind},
    block_id::BlockId,
    ring::Ring,
};
use crate::card::{Effect, FortuneCard};

/// Each squaring doubles the rolls looked ahead, so this is far more than any board needs.
const MAX_SQUARINGS: usize = 50;
const SETTLED: f64 = 1e-13;

/// Row `i` holds the chances of going from block `i` to each block.
type Matrix = Vec<Vec<f64>>;

/// The long-run chance that a roll, with any card that follows it, ends on each block.
///
/// Powers of the matrix are used rather than a linear solve, because they stay right on odd boards
/// where cards trap a token in one of several parts of the ring.
pub(super) fn landing_odds(ring: &Ring<Block>, deck: &[FortuneCard]) -> Vec<f64> {
    // Standing still half the time changes no long-run share, and lets a periodic chain settle.
    let mut matrix: Matrix = (0..ring.len())
        .map(|from| {
            let mut row = one_roll(ring, deck, BlockId(from as u8));
            row[from] += 1.0;
            normalized(row)
        })
        .collect();
    for _ in 0..MAX_SQUARINGS {
        let next = squared(&matrix);
        let change: f64 = next[0].iter().zip(&matrix[0]).map(|(a, b)| (a - b).abs()).sum();
        matrix = next;
        if change < SETTLED {
            break;
        }
    }
    // One true roll more leaves exactly 0 on the blocks where no roll ever ends.
    let rolls: Matrix =
        (0..ring.len()).map(|from| one_roll(ring, deck, BlockId(from as u8))).collect();
    times(&matrix[0], &rolls)
}

fn one_roll(ring: &Ring<Block>, deck: &[FortuneCard], from: BlockId) -> Vec<f64> {
    let mut row = vec![0.0; ring.len()];
    for die in Die::FACES {
        let reached = ring.forward(from, die.value().into()).to;
        if ring.get(reached.index()).is_none_or(|block| block.kind != Kind::Fortune) {
            row[reached.index()] += 1.0;
            continue;
        }
        for card in deck {
            let steps = if let Effect::TimeTravel(steps) = card.effect() { steps } else { 0 };
            for hop in [ring.forward(reached, steps), ring.backward(reached, steps)] {
                row[hop.to.index()] += 0.5 / deck.len() as f64;
            }
        }
    }
    normalized(row)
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
