mod events;
mod holdings;
mod narrator;
mod news;
mod questions;
mod recap;
mod runs;

pub use narrator::Narrator;
pub(crate) use narrator::as_sentence;
pub use news::News;
pub use recap::TurnRecap;
