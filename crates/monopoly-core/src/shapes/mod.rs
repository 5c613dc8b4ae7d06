//! The shapes in which values are serialized. They are stored by users, so they may only grow.
//!
//! Each is a plain struct of its own, so that the engine's types are free to change, and each comes
//! back in through the same checks as the builders.

mod board;
mod event;
mod hint;
mod phase;
mod position;
mod report;
mod save;
mod set;
mod trade;
mod view;
mod words;

#[cfg(feature = "toml")]
pub(crate) use board::{BoardShape, RulesShape, version_for};
pub use event::EventRecord;
#[cfg(feature = "saves")]
pub(crate) use save::Header;
