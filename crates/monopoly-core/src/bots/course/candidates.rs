//! Which actions are worth a search.

use alloc::vec::Vec;

use crate::{
    board::MAX_HOUSES,
    game::{Action, Decision, Game, not_course},
    money::Money,
};

/// The legal actions, less the sales that can't help: before the roll, since a sale can as well
/// wait for the need; and on a property, unless the cash falls short of what could be spent there
/// and sales can make up for it.
pub fn sensible_actions(game: &Game, decision: Decision) -> Vec<Action> {
    let (cash, here) = (game.table().mover().cash(), game.table().mover().place());
    let deed = game.board().deed_of(here);
    let wanted = match decision {
        Decision::Debt { amount, .. } => amount..=amount,
        Decision::Offer { price, .. } => price..=deed.cost(MAX_HOUSES),
        Decision::JustBought { house_price, .. } => {
            house_price..=deed.cost(MAX_HOUSES) - deed.cost(game.houses(here))
        }
        Decision::OwnProperty { house_price, .. } => house_price..=house_price,
        Decision::Roll | Decision::FreeHouse | not_course!() => 0..=0,
    };
    let proceeds = |action| {
        let Action::Sell(block) = action else { return None };
        Some(game.board().deed_of(block).proceeds(game.houses(block)))
    };
    let raisable = cash + game.legal_actions().filter_map(proceeds).sum::<Money>();
    let sales_help = cash < *wanted.end() && raisable >= *wanted.start();
    game.legal_actions().filter(|&action| sales_help || proceeds(action).is_none()).collect()
}
