#![doc = include_str!("../README.md")]
#![no_std]
// A catch-all arm would let a forgotten variant compile.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

extern crate alloc;

mod die;
mod error;
mod game;
#[cfg(feature = "serde")]
mod json;
mod odds;
mod play;
mod player;
mod round;
mod round_type;
mod rules;
mod sampler;
mod scores;
mod seed;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use rand;
pub use rand_chacha::ChaCha8Rng;

pub use die::Die;
pub use error::Error;
pub use game::{Game, Turn};
pub use odds::Odds;
pub use play::Match;
pub use player::Player;
pub use round::{DiceRound, fill_rounds, rounds};
pub use round_type::RoundType;
pub use rules::Rules;
pub use sampler::{random_index, random_number};
pub use scores::Scores;
pub use seed::Seed;
