//! What the bots know of the classic game.
//!
//! The investor puts a `worth` on what each player has, from the board's `figures` and the
//! position's `economy`, and sets those against each other as its `chances`. By them it decides on
//! `buying`, judges a `deal`, makes `offers` and answers them by `haggling`. `managing`, `cards` and
//! the `last_building` need only the economy.

mod buying;
pub mod candidates;
mod cards;
mod chances;
mod deal;
mod economy;
mod figures;
pub mod fixed_rules;
mod haggling;
pub mod investor;
mod last_building;
mod managing;
mod offers;
mod weights;
mod worth;

pub(super) use figures::BoardFigures;
