//! Asks the coach who is winning, what a trade would do, and what to do next.
//!
//! Features needed: `toml`, for the position file.

use monopoly_core::{Board, Chances, Hint, Narrator, PositionFile, Seat, Trade, TradeVerdict};

const TABLE: &str = r#"
players = [
    { name = "Ada", cash = 900, owns = ["St. James", "Tennessee", "Illinois"] },
    { name = "Bo", cash = 700, owns = ["New York", "Kentucky", "Indiana"] },
    { name = "Cy", cash = 1200, owns = ["brown", "Reading", "Boardwalk"] },
]
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::classic();
    let PositionFile { game, names, .. } = PositionFile::from_toml(TABLE, &board)?;
    println!("By the {}:", Chances::new(&game).method());

    let swap = Trade::with(Seat(1))
        .give(board.find_loosely("Illinois")?)
        .take(board.find_loosely("New York")?);
    let verdict = TradeVerdict::new(&game, swap)?;
    for (seat, name) in (0..).map(Seat).zip(&names) {
        let [before, after] =
            [verdict.before, verdict.after].map(|chances| 100.0 * chances.of(seat));
        println!("{name} has {before:.0}%, and {after:.0}% after the swap.");
    }
    if let Some(cash) = verdict.fair_cash {
        println!("It would be fair if Ada paid {}.", board.money(cash));
    }

    let (narrator, hint) =
        (Narrator::new(&board, &names), Hint::new(&game).ok_or("no decision is due")?);
    let best = &hint.choices()[0];
    println!("Ada's best is to {}. {}", narrator.plan(best), narrator.reason(&game, best));
    Ok(())
}
