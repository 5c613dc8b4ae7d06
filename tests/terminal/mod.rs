//! The `games` binary, from end to end.

mod dice;
mod drawing;
mod playing;
mod reports;
pub mod run;
mod saving;
mod usage;
