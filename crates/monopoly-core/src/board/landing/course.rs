//! The course game's chain, whose states are the blocks where a roll can end.

use alloc::{vec, vec::Vec};

use dice_core::Die;

use super::{Matrix, normalized};
use crate::board::{BlockId, Board, Effect};

pub(super) fn rolls(board: &Board) -> Matrix {
    board.blocks().map(|(from, _)| one_roll(board, from)).collect()
}

fn one_roll(board: &Board, from: BlockId) -> Vec<f64> {
    let mut row = vec![0.0; board.length()];
    for die in Die::FACES {
        let reached = board.forward(from, die.value().into()).to;
        if !board.is_fortune(reached) {
            row[reached.index()] += 1.0;
            continue;
        }
        for card in board.deck() {
            let steps = if let Effect::TimeTravel(steps) = card.effect() { steps } else { 0 };
            for hop in [board.forward(reached, steps), board.backward(reached, steps)] {
                row[hop.to.index()] += 0.5 / board.deck().len() as f64;
            }
        }
    }
    normalized(row)
}
