use dice_core::random_index;

use crate::{
    driver::{Context, Policy},
    game::Action,
};

/// A yardstick that picks uniformly among the listed actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Random;

impl Policy for Random {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let mut actions = cx.legal_actions();
        let index = random_index(cx.rng(), actions.clone().count());
        index.and_then(|index| actions.nth(index)).unwrap_or_else(|| cx.default_action())
    }
}
