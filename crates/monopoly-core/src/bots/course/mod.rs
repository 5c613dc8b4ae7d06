//! What the bots know of the course game.

pub mod candidates;
mod economy;
pub mod investor;
