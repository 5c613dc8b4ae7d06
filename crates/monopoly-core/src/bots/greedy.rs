use super::classic::fixed_rules::FixedRuleBot;
use crate::{
    driver::{Context, Policy},
    game::{Action, Decision, not_course},
};

/// A yardstick that buys and builds all that its cash allows.
///
/// It never sells or trades by choice. In a debt of the course game it sells its cheapest property
/// first, and a Free House goes on its dearest with room. In the classic game it is otherwise
/// [`Computer`](super::Computer) with no reserve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Greedy;

impl Policy for Greedy {
    #[inline(always)]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        if let Some(game) = cx.game().classic() {
            return FixedRuleBot::greedy(game, cx.me()).choose(cx.decision());
        }
        let (board, me) = (cx.game().board(), cx.me());
        match cx.decision() {
            Decision::Offer { price, .. } if me.cash() >= price => Action::Buy,
            Decision::JustBought { house_price, .. }
            | Decision::OwnProperty { house_price, .. }
                if me.cash() >= house_price =>
            {
                Action::Build
            }
            Decision::Debt { .. } => {
                board.cheapest(me.owned()).map_or_else(|| cx.default_action(), Action::Sell)
            }
            Decision::Roll
            | Decision::Offer { .. }
            | Decision::JustBought { .. }
            | Decision::OwnProperty { .. }
            | Decision::FreeHouse
            | not_course!() => cx.default_action(),
        }
    }
}
