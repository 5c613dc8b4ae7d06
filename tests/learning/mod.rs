//! The environment for learning: its numbers, its observations, its episodes and its batches.

mod actions;
mod batches;
mod encodings;
mod episodes;
mod observations;
mod opponents;
mod snapshots;

use monopoly_core::{
    Environment, Game,
    dice_core::{ChaCha8Rng, random_index},
    game::PositionBuilder,
};

/// An environment with an agent in every seat.
fn agents_at(game: &Game) -> Environment {
    Environment::new(game, &vec![None; game.players().len()], 1).unwrap()
}

fn agents(position: PositionBuilder) -> Environment {
    agents_at(&position.build().unwrap())
}

fn legal(environment: &Environment) -> Vec<usize> {
    (0..environment.mask().len()).filter(|&number| environment.mask()[number]).collect()
}

fn any_legal(environment: &Environment, rng: &mut ChaCha8Rng) -> usize {
    let legal = legal(environment);
    legal[random_index(rng, legal.len()).unwrap()]
}

/// The number of a property's action in a row, on the classic board.
fn cell(row: usize, block: u8) -> usize {
    const PROPERTIES: [u8; 28] = [
        1, 3, 5, 6, 8, 9, 11, 12, 13, 14, 15, 16, 18, 19, 21, 23, 24, 25, 26, 27, 28, 29, 31, 32,
        34, 35, 37, 39,
    ];
    17 + 28 * row + PROPERTIES.iter().position(|&property| property == block).unwrap()
}
