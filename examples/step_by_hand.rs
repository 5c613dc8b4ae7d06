//! Steps a game with no driver: asks two bots at each decision, and shows where they disagree.
//!
//! Features needed: none.

use monopoly_core::{
    Board, Dice, Game,
    bots::{Computer, Investor},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(&Board::classic(), 2)?.ending_within(20);
    let mut dice = Dice::seeded(42);
    while game.outcome().is_none() {
        let (played, advised) = (game.ask(Computer, &mut dice)?, game.ask(Investor, &mut dice)?);
        if played != advised {
            let (turn, choices) = (game.turns_played() + 1, game.legal_actions().len());
            println!(
                "Turn {turn}, {choices} choices: `{played}`, where the investor says `{advised}`"
            );
        }
        game.act(played, &mut ())?;
        game.resolve_from(&mut dice, &mut ())?;
    }
    Ok(())
}
