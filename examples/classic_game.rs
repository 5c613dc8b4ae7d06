//! Plays a seeded classic game with a house rule, and tells its trades and bankruptcies.
//!
//! Features needed: none.

use monopoly_core::{
    Board, Driver, Event, Game, Narrator,
    bots::{Computer, Investor},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::classic().edit().parking_pot(true).build()?;
    let mut game = Game::new(&board, 3)?;
    let mut events = Vec::new();
    Driver::seeded(42).seat(Computer).seat(Computer).seat(Investor).play(&mut game, &mut events)?;

    let narrator = Narrator::new(&board, ["Ada", "Bo", "Cy"]);
    for event in events {
        if let Event::Proposed { .. }
        | Event::Accepted { .. }
        | Event::Bankrupt { .. }
        | Event::GameOver { .. } = event
        {
            println!("{}", narrator.tell(event));
        }
    }
    Ok(())
}
