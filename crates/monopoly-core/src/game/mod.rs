//! The rules, as a pure state machine.
//!
//! The files here hold the public words and what every rule set shares: the `table`, and its
//! `holdings`. The phases of a turn and their rules are in a module for each rule set: `course` and
//! `classic`. Neither knows the other.

mod action;
mod answers;
pub(crate) mod classic;
pub(crate) mod course;
mod debug;
mod event;
mod figures;
mod holdings;
mod inputs;
mod limits;
mod listing;
mod menu;
mod observer;
mod outcome;
mod parse;
mod plans;
mod position;
mod refusal;
mod resigning;
mod standings;
mod state;
mod status;
mod table;
mod trade;
mod trade_preview;
mod unknown;

pub use action::Action;
pub(crate) use answers::Answers;
pub use event::{Arrest, Event, Reason, Release};
pub use holdings::{Player, PlayerType};
pub use menu::MenuItem;
pub use observer::Observer;
pub use outcome::{EndReason, Outcome};
pub use parse::ParseActionError;
pub(crate) use parse::first_word;
pub use position::PositionBuilder;
pub use refusal::Refusal;
pub use standings::Standing;
pub use state::Game;
#[cfg(feature = "serde")]
pub(crate) use state::State;
pub use status::{ChanceOutcome, Decision, Draw, Purpose, Status};
pub(crate) use status::{not_classic, not_course};
#[cfg(feature = "serde")]
pub(crate) use table::Debt;
pub use trade::Trade;
pub use trade_preview::{Tradable, TradeEffect};
pub use unknown::UnknownAction;
