//! A measure of progress, on games of investors that are never learned from.

use monopoly_core::{
    Board, Bot, Driver, Game, Ruleset, Seat, Seed,
    bots::training::{self, Network},
};

use rand::Rng;

use crate::{boards, model::Model, openings};

const GAMES: u64 = 2_000;
/// One turn in this many is kept. It is prime, so that every seat's are.
const STRIDE: u64 = 13;
/// Later turns would let a few long games stand for most of the positions.
const MOST_TURNS: u64 = 500;

/// Each generated board has this many games.
const GAMES_A_BOARD: usize = 10;

/// Positions with who went on to win: of two and of four players on the rule set's own board, of two to six
/// on generated boards, and made-up ones of two to four on its own.
pub struct Validation([Vec<(Game, Seat)>; 4]);

impl Validation {
    pub fn new(ruleset: Ruleset, seed: Seed) -> Self {
        let (own, mut rng) = (boards::built_in(ruleset).remove(0), seed.rng(0));
        let [two, four] = [2, 4].map(|players| {
            (0..GAMES).flat_map(|_| positions(&own, players, rng.next_u64())).collect()
        });
        let mut unseen = Vec::new();
        for number in 0..GAMES as usize / GAMES_A_BOARD {
            let board = boards::generated(ruleset, &mut rng);
            for _ in 0..GAMES_A_BOARD {
                unseen.extend(positions(&board, 2 + number % 5, rng.next_u64()));
            }
        }
        let made_up = (0..5 * GAMES as usize).filter_map(|number| {
            let game = openings::made_up(&own, 2 + number % 3, &mut rng).bounded();
            let outcome = investors(&game, rng.next_u64()).play(&mut game.clone(), &mut ());
            Some((game, outcome.expect("investors play legally").winner?))
        });
        Self([two, four, unseen, made_up.collect()])
    }

    /// The mean of −ln(the winner's chance), for each kind of position.
    pub fn log_losses(&self, model: &Model) -> [f64; 4] {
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
    let mut game = Game::new(board, players).expect("any board seats 2 to 8").bounded();
    let mut driver = investors(&game, seed);
    let mut kept = Vec::new();
    loop {
        if game.turns_played() % STRIDE == seed % STRIDE && game.turns_played() < MOST_TURNS {
            kept.push(game.clone());
        }
        if let Some(outcome) = driver.play_turn(&mut game, &mut ()).expect("investors play legally")
        {
            return kept.into_iter().filter_map(|game| Some((game, outcome.winner?))).collect();
        }
    }
}

fn investors(game: &Game, seed: u64) -> Driver<'static> {
    game.players().iter().fold(Driver::seeded(seed), |driver, _| driver.seat(Bot::Investor))
}
