//! What the bots know of the classic game.
//!
//! The investor puts a `worth` on what each player has, from the board's `figures` and the
//! position's `economy`, and sets those against each other as its `outlook`. By that it decides on
//! `buying`, judges a `deal`, makes `offers` and answers them by `haggling`. `managing`, `cards` and
//! the `last_building` need only the economy.

mod buying;
mod cards;
pub mod deal;
pub mod economy;
pub mod fixed_rules;
mod haggling;
pub mod investor;
mod last_building;
mod managing;
mod moves;
pub mod offers;
mod outlook;
mod weights;
mod worth;
