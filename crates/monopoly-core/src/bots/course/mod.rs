//! What the bots know of the course game.

mod economy;
pub mod investor;
