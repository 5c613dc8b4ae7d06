//! Keeps a dice game between requests, as text.
//!
//! Features needed: `serde`, on either crate. It also uses serde_json.

use dice_core::{Match, Rules};

fn main() -> Result<(), serde_json::Error> {
    let mut stored = serde_json::to_string(&Match::seeded(Rules::STANDARD, 3, 42))?;
    loop {
        // Each request loads the game, plays a round and stores it again.
        let mut game: Match = serde_json::from_str(&stored)?;
        let Some((player, turn)) = game.next_player().zip(game.next()) else {
            println!("{:?} won", game.scores().leader());
            return Ok(());
        };
        println!("{player} is next.\n{turn}\n");
        stored = serde_json::to_string(&game)?;
    }
}
