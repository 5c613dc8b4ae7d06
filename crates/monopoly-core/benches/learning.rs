//! Steps a second of the learning environment. docs/performance.md has the figures.

use divan::{Bencher, counter::ItemsCount};
use monopoly_core::{
    Batch, Board, Buffers, Environment, Game, Preset, Seed, dice_core::random_index,
};

const SIZE: usize = 256;
const STEPS: usize = 4_000;
/// On the classic board, the offers have the numbers from here on.
const FIRST_OFFER: usize = 17 + 4 * 28;

fn main() {
    divan::main();
}

/// Four agents pick at random among their legal actions below a number. The picks are made beforehand,
/// and the same games are then timed, with every observation and mask written.
fn play(bencher: Bencher<'_, '_>, board: &Board, below: usize) {
    let environment = Environment::new(&Game::new(board, 4).unwrap(), &[None; 4], 0).unwrap();
    let mut batch = Batch::new(&environment, SIZE, 1).unwrap();
    let mut buffers = Buffers {
        observations: &mut vec![0.0; SIZE * environment.observation_len()],
        masks: &mut vec![false; SIZE * environment.mask().len()],
        seats: &mut [0; SIZE],
        rewards: &mut [0.0; SIZE * 4],
        done: &mut [false; SIZE],
        truncated: &mut [false; SIZE],
    };
    let (mut rng, mut script) = (Seed::new(2).rng(0), Vec::new());
    for _ in 0..STEPS {
        let pick = |game: &Environment| {
            let legal: Vec<_> =
                (0..game.mask().len().min(below)).filter(|&number| game.mask()[number]).collect();
            legal[random_index(&mut rng, legal.len()).unwrap()]
        };
        let actions: Vec<_> = batch.environments().map(pick).collect();
        batch.step(&actions, &mut buffers).unwrap();
        script.push(actions);
    }
    bencher.counter(ItemsCount::new(SIZE * STEPS)).bench_local(|| {
        batch.reset(1, &mut buffers).unwrap();
        script.iter().for_each(|actions| batch.step(actions, &mut buffers).unwrap());
    });
}

#[divan::bench(sample_count = 9)]
fn classic(bencher: Bencher<'_, '_>) {
    play(bencher, &Board::classic(), usize::MAX);
}

/// Agents who never use up their offers are shown the whole menu at most steps.
#[divan::bench(sample_count = 9)]
fn classic_with_no_offer_made(bencher: Bencher<'_, '_>) {
    play(bencher, &Board::classic(), FIRST_OFFER);
}

#[divan::bench(sample_count = 9)]
fn official(bencher: Bencher<'_, '_>) {
    play(bencher, &Board::classic().with_preset(Preset::Official).unwrap(), usize::MAX);
}

#[divan::bench(sample_count = 9)]
fn course(bencher: Bencher<'_, '_>) {
    play(bencher, &Board::course(), usize::MAX);
}
