//! What the bots know of the classic game.
//!
//! The investor puts a `worth` on what each player has, from the board's `economy`, and sets those
//! against each other as its `chances`. By them it decides on `buying` and `dealing`. `managing`
//! needs only the economy.

mod buying;
pub mod candidates;
mod chances;
mod dealing;
mod economy;
pub mod investor;
mod managing;
mod weights;
mod worth;
pub mod yardstick;
