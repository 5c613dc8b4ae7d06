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
pub mod coach;
pub mod driver;
#[cfg(any(feature = "saves", feature = "toml", feature = "csv", feature = "xlsx"))]
pub mod files;
pub mod game;
pub mod learning;
pub mod narration;
pub mod picture;
pub mod session;
pub mod simulation;
#[cfg(feature = "proptest")]
pub mod strategies;

mod defect;
mod money;
mod name;
mod ruleset;
mod seat;
#[cfg(feature = "serde")]
mod serialized;
mod set;
mod table_rule;

// The most used names. The docs show each one in its module.
#[doc(no_inline)]
pub use dice_core::{self, Die, Seed, rand};

#[cfg(feature = "serde")]
#[doc(no_inline)]
pub use self::client::{EventRecord, Message};
#[cfg(all(feature = "saves", feature = "toml"))]
#[doc(no_inline)]
pub use self::files::GameFile;
#[cfg(feature = "toml")]
#[doc(no_inline)]
pub use self::files::PositionFile;
#[cfg(feature = "saves")]
#[doc(no_inline)]
pub use self::files::SaveFile;
#[doc(no_inline)]
pub use self::{
    analysis::Analysis,
    board::{Block, BlockId, Board, Effect, FortuneCard, Money, Pile, Preset, Ruleset},
    bots::Bot,
    client::{Question, View},
    coach::{Chances, Hint, Review, TradeVerdict},
    driver::{Context, Dice, Driver, Policy, Script, from_fn},
    game::{
        Action, ChanceOutcome, Decision, Event, Game, Player, PlayerType, Seat, Standing, Status,
        Trade,
    },
    learning::{Batch, Buffers, Environment},
    narration::{Narrator, News},
    session::{Controller, Session, Undo, Waiting},
    simulation::{Report, Simulation},
};
