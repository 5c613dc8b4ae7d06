//! The rules, as a pure state machine.
//!
//! `state` holds the data. `choices` says what a player may do and `deciding` does it; `moving`
//! takes the dice and cards; `paying` moves money; `turns` passes the turn and ends the game.

mod action;
mod choices;
mod deciding;
mod event;
mod limits;
mod moving;
mod observer;
mod outcome;
mod paying;
mod phase;
mod player;
mod position;
#[cfg(feature = "serde")]
mod reachable;
mod refusal;
mod state;
mod status;
mod turns;

pub use action::{Action, ParseActionError};
pub use event::{Event, Reason};
pub use observer::Observer;
pub use outcome::{EndReason, Outcome};
#[cfg(feature = "serde")]
pub(crate) use phase::Debt;
pub(crate) use phase::Phase;
pub use player::{Player, PlayerType};
pub use position::PositionBuilder;
pub use refusal::Refusal;
pub use state::Game;
pub use status::{ChanceOutcome, Decision, Draw, Purpose, Status};
