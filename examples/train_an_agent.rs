//! Steps the learning environment with an agent that buys what it can and otherwise acts at random.
//! For training from Python, see `examples/python`.
//!
//! Features needed: none.

use monopoly_core::{Board, Bot, Environment, Game, Seed, dice_core::random_index};

const BUY: usize = 2;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Game::new(&Board::classic(), 2)?;
    let mut environment = Environment::new(&start, &[None, Some(Bot::Random)], 0)?;
    let mut observation = vec![0.0; environment.observation_len()];
    println!("{} actions, and {} numbers to observe", environment.mask().len(), observation.len());

    let mut rng = Seed::new(1).rng(0);
    for episode in 0..5 {
        environment.reset(episode)?;
        let (mut steps, mut reward) = (0, 0.0);
        while let Some(seat) = environment.seat() {
            environment.observe(seat, &mut observation)?; // a real agent would choose by this
            let mask = environment.mask();
            let legal: Vec<_> = (0..mask.len()).filter(|&number| mask[number]).collect();
            let any = legal[random_index(&mut rng, legal.len()).expect("one is always legal")];
            reward += environment.step(if mask[BUY] { BUY } else { any })?.rewards[seat.index()];
            steps += 1;
        }
        println!("episode {episode}: a reward of {reward} after {steps} steps");
    }
    Ok(())
}
