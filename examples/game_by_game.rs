//! Looks at each game of a simulation, to find the quickest win. `games monopoly play` can show it.
//!
//! Features needed: none.

use monopoly_core::{Board, Bot, Simulation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let simulation = Simulation::new(&Board::classic()).seed(7).bot(Bot::Investor).bot(Bot::Greedy);
    let mut rows = Vec::new();
    simulation.run_observed(500, |row| rows.push(row))?;

    let quickest = rows.iter().min_by_key(|row| row.turns).ok_or("no game was played")?;
    println!(
        "Game {} ended by {} after {} turns. To watch it:",
        quickest.game, quickest.reason, quickest.turns
    );
    println!(
        "games monopoly --board classic --players investor,greedy --seed 7 --game {}",
        quickest.game
    );
    Ok(())
}
