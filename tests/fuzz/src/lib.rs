//! What the targets expect of any input: no panic, errors that are safe to print, and values that
//! work.

use std::fmt::Display;

use monopoly_core::{Board, Bot, Driver, Game};

pub fn check_error(error: impl Display) {
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
}

pub fn check_board(read: Result<Board, impl Display>) {
    match read {
        Ok(board) => {
            assert_eq!(Board::from_toml(board.to_toml()).unwrap(), board);
            let _ = board.to_csv().map_err(check_error);
            play_on(&Game::new(&board, 3).unwrap());
        }
        Err(error) => check_error(error),
    }
}

/// A position that was accepted can be played on, and stored again.
pub fn play_on(game: &Game) {
    let bots = [Bot::Investor, Bot::Computer, Bot::Random].into_iter().cycle();
    let mut driver = bots.take(game.players().len()).fold(Driver::seeded(1), Driver::seat);
    let mut game = game.clone();
    for _ in 0..8 {
        driver.play_turn(&mut game, &mut ()).unwrap();
    }
    assert_eq!(serde_json::from_value::<Game>(serde_json::to_value(&game).unwrap()).unwrap(), game);
}
