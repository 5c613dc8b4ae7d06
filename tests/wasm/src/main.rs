//! Plays seeded games of every kind, and sums them up in one number. On this machine it prints the
//! number. As WebAssembly it can't print, so it is built with the number to expect.

use std::{error::Error, process::ExitCode};

use monopoly_core::{
    Board, Bot, Chances, Driver, Game, Preset,
    dice_core::{Match, Rules},
};

fn story() -> Result<String, Box<dyn Error>> {
    let mut story = format!("{:?}", Vec::from_iter(Match::seeded(Rules::STANDARD, 100, 1)));
    for board in
        [Board::course(), Board::classic(), Board::classic().with_preset(Preset::Official)?]
    {
        let mut game = Game::new(&board, Bot::ALL.len())?.bounded();
        let mut driver = Bot::ALL.iter().copied().fold(Driver::seeded(2026), Driver::seat);
        while game.outcome().is_none() && game.turns_played() < 200 {
            driver.play_turn(&mut game, &mut |event| story += &format!("{event:?}"))?;
            story += &format!("{:?}", Chances::by_network(&game));
        }
    }
    Ok(story)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let digest = story()?
        .bytes()
        .fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    println!("{digest}");
    let is_expected = option_env!("EXPECTED").is_none_or(|expected| expected == digest.to_string());
    Ok(if is_expected { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
