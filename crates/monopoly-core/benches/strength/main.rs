//! How the investor does on boards that it wasn't tuned on, and how long the expert thinks.
//! docs/bots.md has the figures.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use monopoly_core::{
    Block, Board, BoardBuilder, Bot, Deed, Driver, Game, Money, Policy, Simulation,
    bots::{Expert, Investor},
    from_fn,
};

const SEED: u64 = 2026;

/// The compact board with each property's rents and house price changed.
fn compact_with(change: fn(&Deed) -> ([Money; 4], Money)) -> BoardBuilder {
    BoardBuilder::new(Board::compact().blocks().map(|(_, block)| match block.deed() {
        None => block.clone(),
        Some(deed) => Block::property(block.name(), deed.price(), &change(deed).0, change(deed).1),
    }))
}

fn rents(deed: &Deed, times: Money) -> [Money; 4] {
    std::array::from_fn(|houses| times * deed.rents()[houses])
}

fn main() -> Result<(), Box<dyn Error>> {
    let compact = Board::compact().edit();
    let boards = [
        ("compact", compact.clone(), 2),
        ("houses at a sixth of the price", compact_with(|d| (rents(d, 1), d.house_price() / 6)), 2),
        ("houses add no rent", compact_with(|d| ([d.rents()[0]; 4], d.house_price())), 2),
        ("start cash 25,000, salary 4,000", compact.clone().start_cash(25_000).salary(4_000), 2),
        ("rents times 8", compact_with(|d| (rents(d, 8), d.house_price())), 2),
        ("a tax of 30,000 added", compact.clone().insert(9, Block::tax("Levy", 30_000)), 2),
        ("compact, a table of 4", compact, 4),
    ];
    println!("| board | against `computer` | against `greedy` |\n|---|---|---|");
    for (name, builder, players) in boards {
        let board = builder.build()?;
        print!("| {name} |");
        for opponent in [Bot::Computer, Bot::Greedy] {
            let simulation = Simulation::new(&board).seed(SEED).bot(Bot::Investor);
            let report = (1..players).fold(simulation, |all, _| all.bot(opponent)).run(20_000)?;
            report.players().take(1).for_each(|(_, wins)| print!(" {wins} |"));
        }
        println!();
    }

    let (mut all, mut with_a_choice, mut time) = (0, 0, Duration::ZERO);
    let mut timed = from_fn(|cx| {
        let began = Instant::now();
        let action = Expert.decide(cx);
        time += began.elapsed();
        all += 1;
        with_a_choice += u32::from(cx.legal_actions().count() > 1);
        action
    });
    for seed in 0..40 {
        let mut game = Game::new(&Board::standard(), 2)?.bounded();
        Driver::seeded(seed).seat(&mut timed).seat(Investor).play(&mut game, &mut ())?;
    }
    drop(timed);
    println!("\nexpert: {:.2?} a decision", time / all);
    println!("expert: {:.2?} a decision with more than one legal action", time / with_a_choice);
    Ok(())
}
