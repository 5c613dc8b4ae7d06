//! Exact figures for a board, and a coach for a position or a game.
//!
//! | to learn | use |
//! |---|---|
//! | how often each block is reached, and how soon it earns its cost back | [`Analysis`] |
//! | who is winning | [`Chances`] |
//! | what a trade would do, and its fair price | [`TradeVerdict`] |
//! | what to do now | [`Hint`], or [`Session::hint`](crate::Session::hint) |
//! | who was lucky, and which mistakes mattered | [`Session::review`](crate::Session::review) |
//!
//! An analysis is exact, with no games played. The others come from a learned evaluator on boards with
//! the classic figures, and from playouts elsewhere. Each says which [`Method`] it used.
//!
//! ```
//! use monopoly_core::{Board, analysis::Analysis};
//!
//! assert_eq!(Analysis::new(&Board::classic()).groups[0].name, "orange");
//! ```

mod chances;
mod exact;
mod hint;
mod review;
mod reviewer;
mod verdict;

pub use chances::{Chances, Method};
pub use exact::{Analysis, BlockAnalysis, GroupAnalysis};
pub use hint::{Choice, Hint};
pub use review::{Mistake, PlayerReview, Review, TurnChances};
pub use verdict::TradeVerdict;

pub use crate::{board::landing::JailPlan, bots::planning::Plan};
