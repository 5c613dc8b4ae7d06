//! Turns a second, through the public simulation. docs/performance.md has the figures.

use std::num::NonZeroUsize;

use divan::{Bencher, black_box, counter::ItemsCount};
use monopoly_core::{
    Action, Analysis, Block, Board, Bot, ChanceOutcome, Chances, Controller, Dice, Die, Driver,
    Game, Hint, Pile, Preset, Seed, Session, Simulation, analysis::JailPlan, board::BlockType,
    bots::Computer,
};

const BOTS: [Bot; 4] = [Bot::Computer, Bot::Greedy, Bot::Investor, Bot::Random];

fn main() {
    divan::main();
}

/// Two players of the course game, or four of the classic one.
fn simulate(bencher: Bencher<'_, '_>, board: &Board, bot: Bot, threads: usize) {
    let (players, games) = if board.groups().is_empty() { (2, 20_000) } else { (4, 10_000) };
    // The slower bots play fewer, so that a sample takes under a second.
    let games = match bot {
        Bot::Random => games / 50,
        Bot::Greedy | Bot::Investor => games / 4,
        _ => games,
    };
    let simulation = (0..players).fold(Simulation::new(board), |table, _| table.bot(bot));
    let simulation = simulation.threads(NonZeroUsize::new(threads).unwrap());
    let turns = || simulation.run(games).unwrap().lengths().total();
    bencher.counter(ItemsCount::new(turns())).bench_local(turns);
}

#[divan::bench(args = BOTS, sample_count = 9)]
fn course(bencher: Bencher<'_, '_>, bot: Bot) {
    simulate(bencher, &Board::course(), bot, 1);
}

#[divan::bench(args = BOTS, sample_count = 9)]
fn classic(bencher: Bencher<'_, '_>, bot: Bot) {
    simulate(bencher, &Board::classic(), bot, 1);
}

#[divan::bench(args = [Bot::Computer, Bot::Investor], sample_count = 9)]
fn official(bencher: Bencher<'_, '_>, bot: Bot) {
    simulate(bencher, &Board::classic().with_preset(Preset::Official).unwrap(), bot, 1);
}

#[divan::bench(sample_count = 9)]
fn course_computer_on_two_threads(bencher: Bencher<'_, '_>) {
    simulate(bencher, &Board::course(), Bot::Computer, 2);
}

#[divan::bench(sample_count = 9)]
fn classic_computer_on_two_threads(bencher: Bencher<'_, '_>) {
    simulate(bencher, &Board::classic(), Bot::Computer, 2);
}

#[divan::bench(sample_count = 9)]
fn building_and_analyzing_64_classic_blocks() -> Analysis {
    let longer = (0..24).fold(Board::classic().edit(), |board, at| {
        board.insert(2 * at + 1, Block::fortune_from("Chance", Pile::Chance))
    });
    Analysis::with_jail_plan(&longer.build().unwrap(), JailPlan::Stay)
}

/// Four `computer` play the classic game by `act` and `resolve`, as a search would step it. With
/// `LISTED`, the legal actions are written into a list at every decision too.
#[divan::bench(consts = [false, true], sample_count = 21)]
fn classic_steps_with_actions_listed<const LISTED: bool>(bencher: Bencher<'_, '_>) {
    let (start, mut actions) = (Game::new(&Board::classic(), 4).unwrap().bounded(), Vec::new());
    let mut decisions = || {
        let mut count = 0_u64;
        for seed in 0..500 {
            let (mut game, mut dice) = (start.clone(), Dice::seeded(seed));
            while game.outcome().is_none() {
                if LISTED {
                    actions.clear();
                    actions.extend(game.legal_actions());
                    black_box(&actions);
                }
                game.act(game.ask(Computer, &mut dice).unwrap(), &mut ()).unwrap();
                game.resolve_from(&mut dice, &mut ()).unwrap();
                count += 1;
            }
        }
        count
    };
    bencher.counter(ItemsCount::new(decisions())).bench_local(decisions);
}

/// The baseline: what no engine can do without. Two tokens roll round 24 blocks, and each block
/// takes one of four branches that the CPU can't foresee. There is no money and no decision.
#[divan::bench(counter = ItemsCount::new(1_000_000_u32))]
fn baseline_bare_moves() -> [u8; 2] {
    let kinds: Vec<_> = Board::course().blocks().map(|(_, block)| block.block_type()).collect();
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
fn course_hint_on_the_first_offer(bencher: Bencher<'_, '_>, players: usize) {
    let mut game = Game::new(&Board::course(), players).unwrap();
    game.act(Action::Roll, &mut ()).unwrap();
    game.resolve(ChanceOutcome::Die(Die::FACES[0]), &mut ()).unwrap();
    bencher.bench(|| Hint::new(&game));
}

/// Hints at every stage of a game of two, which is the slowest table. Read the slowest sample.
#[divan::bench(args = BOTS, sample_count = 12, sample_size = 1)]
fn classic_hint_against(bencher: Bencher<'_, '_>, rival: Bot) {
    let mut games = (0..).filter_map(|seed| {
        let mut game = Game::new(&Board::classic(), 2).unwrap();
        let mut driver = Driver::seeded(seed).seat(Bot::Computer).seat(Bot::Computer);
        (0..seed % 12 * 8).for_each(|_| _ = driver.play_turn(&mut game, &mut ()));
        game.outcome()
            .is_none()
            .then(|| Session::new(game, &[Controller::Bot(rival); 2], 0).unwrap())
    });

    bencher.with_inputs(|| games.next().unwrap()).bench_local_refs(|session| session.hint());
}

/// Every position of ten games, for as long as all four players are in.
#[divan::bench(sample_count = 9)]
fn judging_positions_of_four(bencher: Bencher<'_, '_>) {
    let mut positions = Vec::new();
    for seed in 0..10 {
        let mut game = Game::new(&Board::classic(), 4).unwrap();
        let mut driver = (0..4).fold(Driver::seeded(seed), |driver, _| driver.seat(Bot::Investor));
        while game.turns_played() < 200 && game.players().iter().all(|player| !player.is_bankrupt())
        {
            positions.push(game.clone());
            driver.play_turn(&mut game, &mut ()).unwrap();
        }
    }
    let judge = || positions.iter().map(Chances::by_network).map(|it| it.shares()[0]).sum::<f64>();
    bencher.counter(ItemsCount::new(positions.len())).bench_local(judge);
}
