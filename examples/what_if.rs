//! Takes a position from the middle of a game, changes one thing, and compares the chances.
//!
//! Features needed: none.

use monopoly_core::{Board, Bot, Chances, Driver, Game, Seat};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (board, me) = (Board::classic(), Seat(0));
    let mut game = Game::new(&board, 2)?;
    let mut driver = Driver::seeded(42).seat(Bot::Computer).seat(Bot::Computer);
    while game.turns_played() < 20 {
        driver.play_turn(&mut game, &mut ())?;
    }

    let richer = game.edit().cash(me, game.players()[0].cash() + 500);
    let orange = board
        .find_all("orange")?
        .into_iter()
        .fold(game.edit(), |it, street| it.property(me, street, 0));
    for (case, position) in
        [("As it is", game.edit()), ("With 500 more", richer), ("With orange", orange)]
    {
        println!("{case}: {:.0}%", 100.0 * Chances::new(&position.build()?).of(me));
    }
    Ok(())
}
