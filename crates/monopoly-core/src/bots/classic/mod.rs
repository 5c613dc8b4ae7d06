//! What the bots know of the classic game.
//!
//! The investor puts a `worth` on what each player has, from the board's `figures` and the
//! position's `economy`, and sets those against each other as its `chances`. By them it decides on
//! `buying`, judges a `deal` and makes `offers`. `managing` needs only the economy.

mod buying;
pub mod candidates;
mod chances;
mod deal;
mod economy;
mod figures;
pub mod fixed_rules;
pub mod investor;
mod managing;
mod offers;
mod weights;
mod worth;

pub(super) use figures::BoardFigures;
