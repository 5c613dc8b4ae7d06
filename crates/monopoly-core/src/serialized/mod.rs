//! The forms in which values are serialized. Users store them, so they may only grow.
//!
//! Each is a plain struct of its own, whose name ends in `Data`, so that the engine's types are free
//! to change. Reading one back goes through the same checks as the builders. Posted offers, standing
//! orders and trade records are stored as they are, so their fields are part of the format.

mod board;
mod phase;
mod position;
mod rate;
mod report;
mod rules;
mod save;
mod set;
mod snapshot;
mod text;
mod trade;

pub use snapshot::Snapshot;

#[cfg(feature = "saves")]
pub(crate) use save::Header;
#[cfg(feature = "toml")]
pub(crate) use {board::BoardData, rules::RulesData};
