//! Tests a rule from a chosen position, with every die and card forced.
//!
//! Features needed: none.

use dice_core::{DiceRound, Player, RoundType, Rules};
use monopoly_core::{Board, Driver, Event, Game, Narrator, Script, Seat, bots::Computer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = Board::course();
    let (ada, bo) = (Seat(0), Seat(1));
    let mut game = Game::builder(&board, 2)
        .cash(ada, 1_000)
        .place(ada, board.find("Bills")?)
        .property(ada, board.find("Tuzla")?, 0)
        .property(bo, board.find("Sarıyer")?, 0)
        .place(bo, board.find("Kadıköy")?)
        .build()?;

    // Ada rolls 3, draws Time Travel and rolls 1: forward to Bo's Sarıyer, for more than her cash.
    // Bo rolls 1 to Beşiktaş, and then a 2 to decide whether to buy it.
    let script = Script::new().dice([3, 1, 1]).cards(["Time Travel"]).bot_dice([2]);
    let mut driver = Driver::new(script).seat(Computer).seat(Computer);
    let mut events = Vec::new();
    driver.play_turn(&mut game, &mut events)?;
    driver.play_turn(&mut game, &mut events)?;

    assert!(events.iter().any(|event| matches!(event, Event::Sold { proceeds: 8_250, .. })));
    assert_eq!(game.players()[ada.index()].cash(), 1_000 + 8_250 - 1_750);
    assert_eq!(game.owner(board.find("Beşiktaş")?), Some(bo));
    let narrator = Narrator::new(&board, ["Ada", "Bo"]);
    events.iter().for_each(|&event| println!("{}", narrator.tell(event)));

    // A script that runs out is an error, not a made-up die.
    println!("\nOne turn more: {}", driver.play_turn(&mut game, &mut ()).unwrap_err());

    // In the dice game, choose the starter and each round.
    let mut dice = dice_core::Game::new(Rules::STANDARD, Player::Two);
    let turn = dice.play(DiceRound::new(4, 90, RoundType::Double)?);
    assert_eq!(turn.scores.of(Player::Two), -180);
    println!("\n{turn}");
    Ok(())
}
