use super::{classic, course};
use crate::{
    driver::{Context, Policy},
    game::{Action, Decision, Game, Player},
};

/// A fast, strong bot that reasons from the board, deck and rules that it is given.
///
/// It values a property by the rent to expect from the exact landing odds, and cash by what it
/// could still buy and by the risk of a forced sale at half price. Then it takes whichever choice
/// leaves it the most. Its play may improve between releases.
///
/// In the classic game it also bids by what its rivals can pay, and judges a trade by what it does
/// to everyone's chances. It makes at most one offer a turn, and none for four rounds after a
/// refusal. Where the rules allow it, it counters an offer once with the price that would mend it, and tries
/// to sell something before it goes bankrupt. It never acts out of turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Investor;

impl Policy for Investor {
    fn revision(&self) -> Option<u32> {
        Some(3)
    }

    #[inline(always)]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        choose(cx.game(), cx.me(), cx.decision())
    }
}

#[inline(always)]
pub(crate) fn choose(game: &Game, me: &Player, decision: Decision) -> Action {
    match game.classic() {
        Some(game) => classic::investor::choose(game, me, decision),
        None => course::choose(game, decision),
    }
}
