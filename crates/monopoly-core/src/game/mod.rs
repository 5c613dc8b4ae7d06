//! The rules, as a pure state machine.
//!
//! The files here hold the public words and what every rule set shares: the `table`, and its
//! `holdings`. The phases of a turn and their rules are in a room of their own, `course`.

mod action;
pub(crate) mod course;
mod event;
mod holdings;
mod inputs;
mod limits;
mod listing;
mod observer;
mod outcome;
mod position;
mod refusal;
mod source;
mod state;
mod status;
mod table;

pub use action::{Action, ParseActionError};
pub use event::{Event, Reason};
pub use holdings::{Player, PlayerType};
pub use observer::Observer;
pub use outcome::{EndReason, Outcome};
pub use position::PositionBuilder;
pub use refusal::Refusal;
pub(crate) use source::Source;
pub use state::Game;
pub use status::{ChanceOutcome, Decision, Draw, Purpose, Status};
#[cfg(feature = "serde")]
pub(crate) use table::Debt;
