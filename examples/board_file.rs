//! Loads a board file, the one named on the command line or else `harbour.toml`, and plays on it.
//!
//! Features needed: `toml` on monopoly-core, and `csv` or `xlsx` for tables.

use monopoly_core::{Board, Bot, Simulation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let loaded = match std::env::args_os().nth(1) {
        Some(path) => Board::load(path),
        None => Board::from_toml(include_str!("harbour.toml")),
    };
    // The error's `Display` has a line for each defect, with its place in the file.
    let board = loaded.inspect_err(|error| eprintln!("{error}")).map_err(|_| "no valid board")?;

    let report = Simulation::new(&board).bot(Bot::Investor).bot(Bot::Greedy).run(10_000)?;
    println!("{} blocks, {:.0} turns a game", board.blocks().len(), report.lengths().mean());
    for (name, wins) in report.players() {
        println!("{name}: {wins}");
    }
    Ok(())
}
