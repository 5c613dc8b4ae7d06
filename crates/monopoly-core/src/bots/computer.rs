use super::classic::fixed_rules::FixedRuleBot;
use crate::{
    driver::{Context, Policy},
    game::{Action, Decision, not_course},
    money::Money,
};

/// The opponent of the original exercise. Its choices for a given seed never change.
///
/// In the course game it buys a property that is cheaper than the board's average, and a dearer one
/// on a roll of 1 to 3. Once it owns a third of all properties, it builds on a roll of 1 to 3 when
/// it lands on its own. It rolls no die for what it can't afford. In debt it sells its dearest
/// property first, and a Free House goes on its dearest with room.
///
/// In the classic game it buys what it can, and bids, builds and redeems while that leaves it one
/// salary. It offers trades for the last street of a group, and sells anything else at face value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Computer;

impl Policy for Computer {
    #[inline(always)]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        if let Some(game) = cx.game().classic() {
            return FixedRuleBot::computer(game, cx.me()).choose(cx.decision());
        }
        let (board, me) = (cx.game().board(), cx.me());
        match cx.decision() {
            Decision::Offer { price, .. } if me.cash() >= price => {
                let cheap = price * (board.property_count() as Money) < board.total_price();
                if cheap || rolls_low(cx) { Action::Buy } else { Action::EndTurn }
            }
            Decision::OwnProperty { house_price, .. } if me.cash() >= house_price => {
                let landlord = 3 * me.properties().len() >= board.property_count();
                if landlord && rolls_low(cx) { Action::Build } else { Action::EndTurn }
            }
            Decision::Roll
            | Decision::Offer { .. }
            | Decision::JustBought { .. }
            | Decision::OwnProperty { .. }
            | Decision::FreeHouse
            | Decision::Debt { .. }
            | not_course!() => cx.default_action(),
        }
    }
}

#[inline(always)]
fn rolls_low(cx: &mut Context<'_>) -> bool {
    cx.roll_die().value() <= 3
}
