//! Edits a board, its deck and its rules, and asks whether the result is balanced.
//!
//! Features needed: none.

use monopoly_core::{Analysis, Block, Board, Effect, FortuneCard, Simulation, bots::Investor};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::compact()
        .edit()
        .remove(2)
        .insert(6, Block::fortune("Ferry"))
        .insert(12, Block::property("Adalar", 25_000, &[2_000, 9_000, 20_000, 50_000], 9_000))
        .deck([
            FortuneCard::new("Fog", Effect::TimeTravel(3)),
            FortuneCard::new("Tea for all", Effect::PayOpponent(2_000)),
        ])
        .salary(8_000)
        .build()?;

    // Exactly: does any property pay for itself much faster than the others?
    println!("Opponents' rolls to pay back a property with three houses:");
    for block in Analysis::new(&board).blocks {
        if let Some(Some(rolls)) = block.payback_rolls.last() {
            println!("{:>3} {:<11} {rolls:>3.0}", block.id, block.name);
        }
    }

    // By play: does moving first decide the game, and do games end?
    let equals = Simulation::new(&board).player("a", || Investor).player("b", || Investor);
    let report = equals.run(10_000)?;
    for (seat, wins) in report.seats().enumerate() {
        println!("Seat {seat} wins {wins}");
    }
    let median = report.lengths().quantile(0.5);
    println!("Median length {median} turns; at the turn limit {}", report.at_turn_limit());

    // A build reports every defect at once.
    let broken = board.edit().remove(0).insert(3, Block::punish("", 0)).salary(-1).build();
    println!("\nA broken board:\n{}", broken.unwrap_err());
    Ok(())
}
