//! What the bots know of the course game.

pub mod candidates;
pub mod investor;
