use alloc::boxed::Box;

use super::context::Context;
use crate::{
    game::{Action, Game},
    seat::Seat,
};

/// A bot. Write a struct, or pass a closure to [`from_fn`].
///
/// ```
/// use monopoly_core::{Action, Context, Decision, Policy};
///
/// /// Buys whatever leaves it 20,000, and never builds.
/// struct Careful;
///
/// impl Policy for Careful {
///     fn decide(&mut self, cx: &mut Context<'_>) -> Action {
///         match cx.decision() {
///             Decision::Offer { price, .. } if cx.me().cash() - price >= 20_000 => Action::Buy,
///             _ => cx.default_action(),
///         }
///     }
/// }
/// ```
pub trait Policy {
    /// Answers one decision. A turn may bring several, one after the other.
    fn decide(&mut self, cx: &mut Context<'_>) -> Action;

    /// Is shown the end of a game that it played in this seat, for a bot that learns. By default it
    /// does nothing.
    fn game_over(&mut self, game: &Game, seat: Seat) {
        let _ = (game, seat);
    }

    /// A number that changes whenever this bot's play does, if it has one. A simulation's report
    /// records it, and won't be merged with that of another revision.
    fn revision(&self) -> Option<u32> {
        None
    }
}

impl<P: Policy + ?Sized> Policy for &mut P {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        (**self).decide(cx)
    }

    fn game_over(&mut self, game: &Game, seat: Seat) {
        (**self).game_over(game, seat);
    }

    fn revision(&self) -> Option<u32> {
        (**self).revision()
    }
}

impl<P: Policy + ?Sized> Policy for Box<P> {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        (**self).decide(cx)
    }

    fn game_over(&mut self, game: &Game, seat: Seat) {
        (**self).game_over(game, seat);
    }

    fn revision(&self) -> Option<u32> {
        (**self).revision()
    }
}

/// A policy from a closure.
///
/// ```
/// use monopoly_core::{Action, from_fn};
///
/// let buyer = from_fn(|cx| if cx.is_legal(Action::Buy) { Action::Buy } else { cx.default_action() });
/// ```
pub fn from_fn(decide: impl FnMut(&mut Context<'_>) -> Action) -> impl Policy {
    FromFn(decide)
}

struct FromFn<F>(F);

impl<F: FnMut(&mut Context<'_>) -> Action> Policy for FromFn<F> {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        self.0(cx)
    }
}
