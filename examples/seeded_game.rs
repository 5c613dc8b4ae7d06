//! Plays a seeded game of each kind, and then each again on a generator of your own.
//!
//! Features needed: none.

use dice_core::{ChaCha8Rng, Match, Rules};
use monopoly_core::{
    Board, Dice, Driver, Game,
    bots::{Computer, Greedy},
    rand::{Rng, SeedableRng},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scores = Match::seeded(Rules::STANDARD, 10, 42).finish();
    println!("Ten rounds of dice:\n{scores}");

    let mut game = Game::new(&Board::course(), 2)?;
    let outcome = Driver::seeded(42).seat(Computer).seat(Greedy).play(&mut game, &mut ())?;
    println!("Monopoly: {outcome:?} after {} turns", game.turns_played());

    // Any rand generator will do, even behind `dyn`.
    let rng: &mut dyn Rng = &mut ChaCha8Rng::seed_from_u64(7);
    let scores = Match::new(Rules::STANDARD, 10, &mut *rng).finish();
    let mut driver = Driver::new(Dice::from_rng(rng)).seat(Computer).seat(Greedy);
    let outcome = driver.play(&mut Game::new(&Board::compact(), 2)?, &mut ())?;
    println!("On our own generator: {:?} and {:?} won", scores.leader(), outcome.winner);
    Ok(())
}
