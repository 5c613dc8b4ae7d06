//! Exact figures for a board, and advice for a position.
//!
//! An [`Analysis`] says how often each block is reached, and how soon each property and group earns its
//! cost back. It is worked out exactly, with no games played. A [`Hint`] ranks the choices of the
//! player who must decide, by playing each one out many times. Get one from
//! [`Session::hint`](crate::Session::hint) or [`Hint::new`].
//!
//! ```
//! use monopoly_core::{Board, analysis::Analysis};
//!
//! assert_eq!(Analysis::new(&Board::classic()).groups[0].name, "orange");
//! ```

mod exact;
mod hint;

pub use exact::{Analysis, BlockAnalysis, GroupAnalysis};
pub use hint::{Choice, Hint};

pub use crate::board::landing::JailPlan;
