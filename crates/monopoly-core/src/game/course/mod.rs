//! The course game: one die, three houses, and sales to the bank.
//!
//! `choices` says what a player may do, `refusals` why they may not, and `deciding` does it. `moving`
//! takes the dice and cards, `paying` settles debts, `turns` passes the turn, and `flow` plays a
//! whole one.
//!
//! Each `_in` method is given the game's own phase, so that a caller who knows it as a constant
//! gets code for that phase alone. That is what their `inline(always)` is for.

mod choices;
mod deciding;
mod flow;
mod moving;
mod paying;
mod phase;
mod refusals;
mod restoring;
mod state;
mod turns;

pub(super) use flow::{any_step, play};
pub(crate) use phase::Phase;
pub(crate) use state::Course;
