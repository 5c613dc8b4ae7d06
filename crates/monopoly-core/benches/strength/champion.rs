//! How the expert does against rivals that try to fleece it. `examples/trainer` has the league.

use std::time::Instant;

use monopoly_core::{
    Board, Bot, Policy, Preset, Simulation,
    bots::{Expert, Investor},
};

use crate::{Outcome, SEED, price_finder::PriceFinder, tricksters::Trickster};

/// Prints the first entry's wins, and the time of a game on one core.
fn row(name: &str, simulation: Simulation<'_>, games: u64) -> Outcome {
    let began = Instant::now();
    let report = simulation.seed(SEED).run(games)?;
    let (_, wins) = report.players().next().ok_or("no one played")?;
    println!(
        "| {name} | {games} | {wins} | {:.2} s |",
        began.elapsed().as_secs_f64() / games as f64
    );
    Ok(())
}

pub fn tricksters() -> Outcome {
    let board = Board::classic().with_preset(Preset::Official)?;
    Trickster::ALL.into_iter().try_for_each(|trickster| {
        row(
            &format!("{trickster:?}"),
            Simulation::new(&board).bot(Bot::Expert).player("trickster", || trickster),
            100,
        )
    })
}

/// The price finder's wins among investors, which shows that it works, and then among experts.
pub fn price_finder() -> Outcome {
    fn among<P: Policy + Copy + Send + Sync>(
        name: &str,
        rival: P,
        rivals: usize,
        games: u64,
    ) -> Outcome {
        let board = Board::classic();
        let finder = Simulation::new(&board).player("finder", move || PriceFinder(rival));
        let table = (0..rivals).fold(finder, |table, _| table.player(name, move || rival));
        row(&format!("the price finder among {rivals} {name}"), table, games)
    }
    among("investor", Investor, 3, 200)?;
    among("expert", Expert, 3, 400)?;
    among("expert", Expert, 5, 360)
}
