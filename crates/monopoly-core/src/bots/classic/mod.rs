//! What the bots know of the classic game.

pub mod yardstick;
