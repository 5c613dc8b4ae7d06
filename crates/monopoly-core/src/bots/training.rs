//! What `examples/trainer` needs of the network. It is no part of the stable API.

pub use super::network::{HALF, Input, Network, ROWS, Shares, WIDTH, features::FEATURES};
use super::{
    network::features,
    planning::{Partner, Planner, quiet},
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

/// Gives the features of a classic game: first those that all share, and then each player's.
pub fn features(game: &Game, take: impl FnMut(Option<Seat>, &[Input])) {
    let game = quiet::classic(game);
    features::describe(game, &game.trade_records, take);
}

/// Everyone's chance in a classic game, by these weights.
#[must_use]
pub fn judge(network: Network<'_>, game: &Game) -> Shares {
    network.seeing(quiet::classic(game)).judge(game.clone())
}

/// The expert's answer to the decision that is due, by these weights and with this budget.
#[must_use]
pub fn choose(network: Network<'_>, game: &Game, budget: u64, may_offer: bool) -> Option<Action> {
    let partners = [(!may_offer).then_some(Partner::Unwilling); _];
    Some(Planner::new(network.seeing(game.classic()?), game)?.knowing(partners).choose(budget))
}

/// The investor's answer to the decision that is due, if no one traded.
#[must_use]
pub fn without_trading(game: &Game) -> Option<Action> {
    let (seat, decision) = game.due()?;
    Some(quiet::choose(game.classic()?, seat, decision))
}

/// Changes a classic game, and leaves no trace of that in how the players have behaved in trades.
pub fn off_the_record(game: &mut Game, change: impl FnOnce(&mut Game)) {
    let before = quiet::classic(game);
    let kept = (before.trade_records, before.refused_offers);
    change(game);
    if let Some(after) = game.classic_mut() {
        (after.trade_records, after.refused_offers) = kept;
    }
}
