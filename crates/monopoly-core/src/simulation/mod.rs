//! Many games between bots, to measure a bot or a board.
//!
//! A [`Simulation`] takes a board and the players, and rotates their seats from game to game. Its
//! [`Report`] gives each player's wins as a [`Rate`] with a 95% interval, the [`Lengths`] of the games,
//! and what each property earned.
//!
//! ```
//! use monopoly_core::{Board, Bot, simulation::Simulation};
//!
//! let report = Simulation::new(&Board::classic()).bot(Bot::Investor).bot(Bot::Computer).run(100)?;
//! for (name, wins) in report.players() {
//!     println!("{name} wins {wins}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To study the games one by one, have [`Simulation::run_observed`] hand over a [`GameRow`] for each.
//! With the `rayon` feature the games run on all cores, and the report stays the same.

mod batches;
mod counter;
mod error;
mod lengths;
mod playing;
mod rate;
mod report;
mod row;
mod run;
mod tally;

#[cfg(feature = "rayon")]
pub(crate) use batches::new_pool;
pub use error::SimulationError;
pub use lengths::Lengths;
pub use rate::Rate;
pub use report::{GroupReport, MergeError, PropertyReport, Report};
pub use row::GameRow;
pub use run::{Simulation, seating};
#[cfg(feature = "serde")]
pub(crate) use {
    lengths::bucket_range,
    report::{GroupCounts, merge_ranges},
    tally::{Completions, PropertyTotals, Tally},
};
