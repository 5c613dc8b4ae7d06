#![doc = include_str!("../README.md")]
#![no_std]
// A catch-all arm would let a forgotten variant compile.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod analysis;
pub mod board;
pub mod bots;
pub mod client;
pub mod driver;
#[cfg(any(feature = "saves", feature = "toml", feature = "csv", feature = "xlsx"))]
pub mod files;
pub mod game;
pub mod learning;
pub mod narration;
pub mod session;
pub mod simulation;

mod defect;
mod money;
mod name;
mod ruleset;
mod seat;
#[cfg(feature = "serde")]
mod serialized;
mod set;

// Every name can be imported from the root too. The docs show each one in its module.
#[doc(no_inline)]
pub use dice_core::{self, Die, Seed, rand};

#[cfg(any(feature = "saves", feature = "toml", feature = "csv", feature = "xlsx"))]
#[doc(no_inline)]
pub use self::files::*;
#[doc(no_inline)]
pub use self::{
    analysis::*,
    board::*,
    bots::{Bot, UnknownBot},
    client::*,
    driver::*,
    game::*,
    learning::*,
    narration::*,
    session::*,
    simulation::*,
};
