//! What the bots know of the classic game.
//!
//! The investor puts a `worth` on what each player has, from the position's `economy` and the
//! player's `market`, and sets those against each other as its `outlook`. By that it decides on
//! `buying`, weighs each `deal` among its own `offers`, and answers those of others as their `judge`
//! and by `haggling`. `managing`, `cards` and the `last_building` need only the economy.

mod buying;
mod cards;
mod deal;
pub mod economy;
pub mod fixed_rules;
mod haggling;
pub mod investor;
pub mod judge;
mod last_building;
mod managing;
mod market;
mod moves;
pub mod offers;
mod outlook;
mod weights;
mod worth;
