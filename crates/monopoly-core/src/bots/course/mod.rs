//! What the bots know of the course game.

pub mod candidates;
mod figures;
pub mod investor;

pub(super) use figures::BoardFigures;
