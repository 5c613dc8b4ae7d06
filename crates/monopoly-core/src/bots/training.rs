//! What `examples/trainer` needs of the network. It is no part of the stable API.

pub use super::network::{HALF, Input, Network, ROWS, Shares, WIDTH, features::FEATURES};
use super::{
    network::features,
    planning::{Planner, quiet},
};
use crate::{
    game::{Action, Game},
    seat::Seat,
};

/// Whether the mover is about to throw, which is when the network judges a position.
#[must_use]
pub fn is_before_throw(game: &Game) -> bool {
    quiet::is_before_throw(game.status())
}

/// Gives the features of each player who is still in a classic game.
pub fn features(game: &Game, take: impl FnMut(Seat, &[Input])) {
    features::each_player(quiet::classic(game), take);
}

/// Everyone's chance in a classic game, by these weights.
#[must_use]
pub fn judge(network: Network<'_>, game: &Game) -> Shares {
    network.judge(game.clone())
}

/// The expert's answer to the decision that is due, by these weights and with this budget.
#[must_use]
pub fn choose(network: Network<'_>, game: &Game, budget: u64) -> Option<Action> {
    Some(Planner::new(network, game)?.choose(budget))
}
