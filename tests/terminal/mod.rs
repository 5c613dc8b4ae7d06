//! The `games` binary, from end to end.

mod classic;
mod coach;
mod dice;
mod drawing;
#[cfg(unix)]
mod evening;
mod playing;
#[cfg(unix)]
mod presets;
mod programs;
mod reports;
mod rivals;
pub mod run;
mod saving;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod stress;
mod usage;
