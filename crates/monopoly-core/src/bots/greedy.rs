use crate::{
    driver::{Context, Policy},
    game::{Action, Decision},
};

/// A yardstick that buys and builds all that its cash allows.
///
/// It never sells by choice. In debt it sells its cheapest property first, and a Free House goes on
/// its dearest with room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Greedy;

impl Policy for Greedy {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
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
            _ => cx.default_action(),
        }
    }
}
