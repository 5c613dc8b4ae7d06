//! Plays on a board with its own currency, colours and cards, which stands in `fjords.toml`.
//!
//! Features needed: `toml`.

use monopoly_core::{Board, Bot, Driver, Game, Narrator, Preset};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::from_toml(include_str!("fjords.toml"))?.with_preset(Preset::Official)?;
    println!(
        "{}, with {} each",
        board.title().unwrap_or("Monopoly"),
        board.money(board.rules().start_cash())
    );
    for group in board.groups() {
        let [red, green, blue] = group.colour();
        println!("The {} streets are #{red:02x}{green:02x}{blue:02x}.", group.name());
    }

    // The narrator takes its names, its currency and the cards' texts from the board.
    let narrator = Narrator::new(&board, ["Ingrid", "Nils"]);
    let mut game = Game::new(&board, 2)?.ending_within(24);
    let mut driver = Driver::seeded(4).seat(Bot::Investor).seat(Bot::Investor);
    driver.play(&mut game, &mut |event| println!("{}", narrator.tell(event)))?;
    Ok(())
}
