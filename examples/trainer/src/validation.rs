//! A measure of progress, on games of investors that are never learned from.

use monopoly_core::{
    Board, Bot, Driver, Game, Seat, Seed,
    bots::training::{self, Network},
};

use rand::Rng;

use crate::model::Model;

const GAMES: u64 = 3_000;
/// One turn in this many is kept. It is prime, so that every seat's are.
const STRIDE: u64 = 13;

/// Positions of two and of four players, each with who went on to win.
pub struct Validation([Vec<(Game, Seat)>; 2]);

impl Validation {
    pub fn new(seed: Seed) -> Self {
        let (board, mut rng) = (Board::classic(), seed.rng(0));
        Self([2, 4].map(|players| {
            (0..GAMES).flat_map(|_| positions(&board, players, rng.next_u64())).collect()
        }))
    }

    /// The mean of −ln(the winner's chance), for two players and for four.
    pub fn log_losses(&self, model: &Model) -> [f64; 2] {
        let bytes = model.to_bytes();
        let network = Network::from_bytes(&bytes).expect("a model has the library's layout");
        let loss = |(game, winner): &(Game, Seat)| {
            -f64::from(training::judge(network, game)[winner.index()]).ln()
        };
        self.0
            .each_ref()
            .map(|positions| positions.iter().map(loss).sum::<f64>() / positions.len() as f64)
    }
}

fn positions(board: &Board, players: usize, seed: u64) -> Vec<(Game, Seat)> {
    let mut game = Game::new(board, players).expect("the classic game seats these").bounded();
    let mut driver =
        (0..players).fold(Driver::seeded(seed), |driver, _| driver.seat(Bot::Investor));
    let mut kept = Vec::new();
    loop {
        if game.turns_played() % STRIDE == seed % STRIDE {
            kept.push(game.clone());
        }
        if let Some(outcome) = driver.play_turn(&mut game, &mut ()).expect("investors play legally")
        {
            return kept.into_iter().filter_map(|game| Some((game, outcome.winner?))).collect();
        }
    }
}
