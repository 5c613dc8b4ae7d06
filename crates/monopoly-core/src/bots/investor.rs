use super::{computer::Computer, course};
use crate::{
    driver::{Context, Policy},
    game::Action,
};

/// A fast, strong bot that reasons from the board, deck and rules that it is given.
///
/// It values a property by the rent to expect from the exact landing odds, and cash by what it
/// could still buy and by the risk of a forced sale at half price. Then it takes whichever choice
/// leaves it the most. Its play may improve between releases.
///
/// On a classic board it plays as [`Computer`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Investor;

impl Policy for Investor {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        if cx.game().classic().is_some() {
            return Computer.decide(cx);
        }
        course::investor::choose(cx.game(), cx.decision())
    }
}
