//! How strong the bots are, and how well the coach judges. docs/bots.md and docs/coach.md have the
//! figures. Name parts after `--` to run only those.

mod champion;
mod judging;
mod price_finder;
mod tricksters;

use std::{
    error::Error,
    time::{Duration, Instant},
};

use monopoly_core::{
    Block, Board, Bot, Driver, Game, Money, Preset, Simulation,
    board::{BoardBuilder, Deed},
    bots::{Expert, Investor},
};
use tricksters::Trickster;

type Outcome = Result<(), Box<dyn Error>>;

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

/// The classic board with each street changed, from its place among them and its deed.
fn classic_with(change: fn(usize, &Deed) -> (Money, Vec<Money>, Money)) -> BoardBuilder {
    let board = Board::classic();
    let streets =
        board.blocks().filter_map(|(id, block)| Some((id, block, block.group()?, block.deed()?)));
    streets.enumerate().fold(board.edit(), |edited, (index, (id, block, group, deed))| {
        let (price, rents, house) = change(index, deed);
        edited.replace(id.index(), Block::street(block.name(), group, price, &rents, house))
    })
}

/// Prints the investor's wins on each board, at a table of so many.
fn table<const N: usize>(boards: [(&str, BoardBuilder, usize); N], games: u64) -> Outcome {
    println!("| board | against `computer` | against `greedy` |\n|---|---|---|");
    for (name, builder, players) in boards {
        let board = builder.build()?;
        print!("| {name} |");
        for opponent in [Bot::Computer, Bot::Greedy] {
            let simulation = Simulation::new(&board).seed(SEED).bot(Bot::Investor);
            let report = (1..players).fold(simulation, |all, _| all.bot(opponent)).run(games)?;
            report.players().take(1).for_each(|(_, wins)| print!(" {wins} |"));
        }
        println!();
    }
    println!();
    Ok(())
}

/// Prints how long the expert takes for a whole turn of the game, its bids in others' turns
/// included.
fn time_the_expert(board: &Board, players: usize) -> Outcome {
    let mut times = Vec::new();
    for seed in 0..6 {
        let mut game = Game::new(board, players)?.bounded();
        let mut driver =
            (1..players).fold(Driver::seeded(seed).seat(Expert), |driver, _| driver.seat(Investor));
        while game.outcome().is_none() {
            let began = Instant::now();
            driver.play_turn(&mut game, &mut ())?;
            times.push(began.elapsed());
        }
    }
    let (mean, most) =
        (times.iter().sum::<Duration>() / times.len() as u32, times.iter().max().ok_or("no turn")?);
    println!(
        "expert, {}, {players} players: {mean:.1?} a turn, and at most {most:.1?}",
        board.rules().ruleset()
    );
    Ok(())
}

fn other_boards() -> Outcome {
    let compact = Board::compact().edit();
    let course_boards = [
        ("compact", compact.clone(), 2),
        ("houses at a sixth of the price", compact_with(|d| (rents(d, 1), d.house_price() / 6)), 2),
        ("houses add no rent", compact_with(|d| ([d.rents()[0]; 4], d.house_price())), 2),
        ("start cash 25,000, salary 4,000", compact.clone().start_cash(25_000).salary(4_000), 2),
        ("rents times 8", compact_with(|d| (rents(d, 8), d.house_price())), 2),
        ("a tax of 30,000 added", compact.clone().insert(9, Block::tax("Levy", 30_000)), 2),
        ("compact, a table of 4", compact, 4),
    ];
    table(course_boards, 20_000)?;

    let classic = || Board::classic().edit();
    let half =
        BoardBuilder::classic(Board::classic().blocks().take(21).map(|(_, block)| block.clone()));
    let classic_boards = [
        ("a pot, and double salary", classic().parking_pot(true).double_salary(true), 2),
        ("no auctions", classic().auctions(false), 2),
        ("no trades", classic().trade_offers(0), 2),
        ("start cash 600, salary 100", classic().start_cash(600).salary(100), 2),
        (
            "12 houses, no hotels, no rent in jail",
            classic().houses(12).hotels(0).rent_in_jail(false),
            2,
        ),
        ("only the first 21 blocks", half, 2),
        (
            "houses at three times the price",
            classic_with(|_, d| (d.price(), d.rents().into(), 3 * d.house_price())),
            2,
        ),
        (
            "street prices in falling order",
            classic_with(|at, d| (400 - 16 * at as Money, d.rents().into(), d.house_price())),
            2,
        ),
        ("a table of 8", classic(), 8),
    ];
    table(classic_boards, 4_000)
}

/// Prints the investor's wins against each trickster, with and without the whole rulebook.
fn tricksters() -> Outcome {
    println!("| trickster | classic | `official` |\n|---|---|---|");
    for trickster in Trickster::ALL {
        print!("| {trickster:?} |");
        for board in [Board::classic(), Board::classic().with_preset(Preset::Official)?] {
            let simulation = Simulation::new(&board).seed(SEED).bot(Bot::Investor);
            let report = simulation.player("trickster", || trickster).run(4_000)?;
            report.players().take(1).for_each(|(_, wins)| print!(" {wins} |"));
        }
        println!();
    }
    println!();
    Ok(())
}

fn expert_times() -> Outcome {
    time_the_expert(&Board::course(), 2)?;
    [2, 8].into_iter().try_for_each(|players| time_the_expert(&Board::classic(), players))
}

/// Runs the parts that are named after `--`, or all of them.
fn main() -> Outcome {
    let named: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn() -> _); _] = [
        ("boards", other_boards),
        ("tricksters", tricksters),
        ("expert", expert_times),
        ("expert-tricksters", champion::tricksters),
        ("price-finder", champion::price_finder),
        ("accuracy", judging::accuracy),
        ("calibration", judging::calibration),
        ("reviews", judging::reviews),
    ];
    let is_wanted = |name| named.is_empty() || named.iter().any(|it| it == name);
    parts.into_iter().filter(|&(name, _)| is_wanted(name)).try_for_each(|(_, run)| run())
}
