//! Tests a bot of your own on any board and in any position that play can reach. A failure shrinks
//! to a small game.
//!
//! Features needed: `proptest` on monopoly-core. It also uses proptest.

use monopoly_core::{
    Action, Game,
    strategies::{board, position},
};
use proptest::prelude::*;

/// The code under test. Try it without the check.
fn buy_everything(game: &Game) -> Option<Action> {
    if game.check(Action::Buy).is_ok() { Some(Action::Buy) } else { game.default_action() }
}

fn main() {
    proptest!(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(64) }, |(mut game in position(board()))| {
        if let Some(action) = buy_everything(&game) {
            prop_assert_eq!(game.act(action, &mut ()), Ok(()));
        }
    });
    println!("The bot never broke a rule.");
}
