//! Many games between bots, and what came of them.

mod batches;
mod counter;
mod error;
mod lengths;
mod playing;
mod progress;
mod rate;
mod report;
mod run;
mod tally;

pub use error::SimulationError;
pub use lengths::Lengths;
pub use rate::Rate;
pub(crate) use rate::Z_95;
pub use report::{GroupReport, MergeError, PropertyReport, Report};
pub use run::{Simulation, seating};
#[cfg(feature = "serde")]
pub(crate) use {
    lengths::bucket_range,
    report::merge_ranges,
    tally::{Completions, PropertyTotals, Tally},
};
