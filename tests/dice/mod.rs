//! The dice game.

mod frequencies;
mod odds;
mod sampler;
mod scoring;
