//! A coach for a position or a game.
//!
//! | to learn | use |
//! |---|---|
//! | who is winning | [`Chances`] |
//! | what a trade would do, and its fair price | [`TradeVerdict`] |
//! | what to do now | [`Hint`], or [`Session::hint`](crate::Session::hint) |
//! | who was lucky, and which mistakes mattered | [`Session::review`](crate::Session::review) |
//!
//! The figures come from a learned evaluator, in either game and on any board.
//! The exact odds of a board are in [`analysis`](crate::analysis).

mod chances;
mod estimate;
mod hint;
mod reasons;
mod review;
mod reviewer;
mod verdict;
mod words;

pub use chances::{Chances, Method};
pub use estimate::Estimate;
pub use hint::{Choice, Hint};
pub use review::{Mistake, PlayerReview, Review, TurnChances};
pub use verdict::TradeVerdict;

pub use crate::bots::planning::Plan;
