//! What `examples/trainer` needs of the network. It is no part of the stable API.

pub use super::network::{CashScale, GoodPlayers, HALF, Input, LAYER_ROWS, Network, Shares, WIDTH};
use super::{
    expert, network,
    planning::{Partner, quiet},
};
use crate::{
    game::{Action, Game},
    ruleset::Ruleset,
    seat::Seat,
};

/// The rows that a rule set's features take.
#[must_use]
pub const fn feature_rows(ruleset: Ruleset) -> usize {
    match ruleset {
        Ruleset::Course => network::course::FEATURES,
        Ruleset::Classic => network::classic::FEATURES,
    }
}

/// A rule set's features that move with someone's cash.
#[must_use]
pub const fn cash_scales(ruleset: Ruleset) -> &'static [CashScale] {
    match ruleset {
        Ruleset::Course => network::course::CASH_SCALES,
        Ruleset::Classic => network::classic::CASH_SCALES,
    }
}

/// Whether the mover is about to throw, which is when the network judges a position.
#[must_use]
pub fn is_before_throw(game: &Game) -> bool {
    quiet::is_before_throw(game.status())
}

/// Gives the features of a game: first those that all share, and then each player's.
pub fn features(game: &Game, is_good: GoodPlayers, take: impl FnMut(Option<Seat>, &[Input])) {
    network::describe(game, None, is_good, take);
}

/// Everyone's chance, by these weights.
#[must_use]
pub fn judge(network: Network<'_>, game: &Game) -> Shares {
    network.seeing(game).judge(game.clone())
}

/// The expert's answer to the decision that is due, by these weights and with this budget.
#[must_use]
pub fn choose(network: Network<'_>, game: &Game, budget: u64, may_offer: bool) -> Option<Action> {
    let partners = [(!may_offer).then_some(Partner::Unwilling); _];
    Some(expert::planner(network.seeing(game), game)?.knowing(partners).choose(budget))
}

/// The investor's answer to the decision that is due, if no one traded.
#[must_use]
pub fn without_trading(game: &Game) -> Option<Action> {
    let (seat, decision) = game.due()?;
    Some(quiet::choose(game, seat, decision))
}

/// Changes a game, and leaves no trace of that in how the players have behaved in trades.
pub fn off_the_record(game: &mut Game, change: impl FnOnce(&mut Game)) {
    let kept = game.classic().map(|before| (before.trade_records, before.refused_offers));
    change(game);
    if let Some((after, kept)) = game.classic_mut().zip(kept) {
        (after.trade_records, after.refused_offers) = kept;
    }
}
