//! Turns a second, through the public simulation. docs/performance.md has the figures.

use std::num::NonZeroUsize;

use divan::{Bencher, black_box, counter::ItemsCount};
use monopoly_core::{
    Action, BlockType, Board, Bot, ChanceOutcome, Die, Game, Hint, Seed, Simulation,
};

const GAMES: u64 = 20_000;

fn main() {
    divan::main();
}

fn simulate(bencher: Bencher<'_, '_>, bot: Bot, threads: usize) {
    let threads = NonZeroUsize::new(threads).unwrap();
    let simulation = Simulation::new(&Board::standard()).bot(bot).bot(bot).threads(threads);
    let turns = || simulation.run(GAMES).unwrap().lengths().total();
    bencher.counter(ItemsCount::new(turns())).bench_local(turns);
}

#[divan::bench(args = [Bot::Computer, Bot::Greedy, Bot::Investor, Bot::Random], sample_count = 20)]
fn one_thread(bencher: Bencher<'_, '_>, bot: Bot) {
    simulate(bencher, bot, 1);
}

#[divan::bench(sample_count = 20)]
fn two_threads_of_computer(bencher: Bencher<'_, '_>) {
    simulate(bencher, Bot::Computer, 2);
}

/// The baseline: what no engine can do without. Two tokens roll round 24 blocks, and each block
/// takes one of four branches that the CPU can't foresee. There is no money and no decision.
#[divan::bench(counter = ItemsCount::new(1_000_000_u32))]
fn baseline_bare_moves() -> [u8; 2] {
    let kinds: Vec<_> = Board::standard().blocks().map(|(_, block)| block.block_type()).collect();
    let (mut rng, mut places) = (Seed::new(1).rng(0), [0; 2]);
    for turn in 0..1_000_000 {
        let place = &mut places[turn % 2];
        *place = (*place + Die::roll(&mut rng).value()) % 24;
        match kinds[usize::from(*place)] {
            BlockType::Property => _ = black_box(0_u8),
            BlockType::Tax => _ = black_box(0_u16),
            BlockType::Fortune => _ = black_box(0_u32),
            _ => {}
        }
    }
    places
}

#[divan::bench(args = [2, 8], sample_count = 5)]
fn hint_on_the_first_offer(bencher: Bencher<'_, '_>, players: usize) {
    let mut game = Game::new(&Board::standard(), players).unwrap();
    game.act(Action::Roll, &mut ()).unwrap();
    game.resolve(ChanceOutcome::Die(Die::FACES[0]), &mut ()).unwrap();
    bencher.bench(|| Hint::new(&game));
}
