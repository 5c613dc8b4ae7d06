//! A game in progress as plain data, for servers and saves.

mod controller;
mod history;
mod line;
mod live;
mod people;
mod stand_in;

pub use controller::Controller;
#[cfg(feature = "serde")]
pub(crate) use history::Step;
pub use line::LineError;
pub use live::Session;
