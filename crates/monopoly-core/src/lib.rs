#![doc = include_str!("../README.md")]
#![no_std]
// A catch-all arm would let a forgotten variant compile.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod analysis;
mod board;
pub mod bots;
mod defect;
mod driver;
#[cfg(any(feature = "saves", feature = "toml", feature = "csv", feature = "xlsx"))]
pub mod files;
mod game;
mod hint;
mod money;
mod name;
mod narration;
#[cfg(feature = "serde")]
mod protocol;
mod ruleset;
mod seat;
#[cfg(feature = "serde")]
mod serialized;
mod session;
mod set;
mod simulation;
mod view;

#[doc(no_inline)]
pub use dice_core::{self, Die, Seed, rand};

pub use analysis::{Analysis, BlockAnalysis, GroupAnalysis};
pub use board::{
    Block, BlockId, BlockType, Board, BoardBuilder, CardId, Deed, Effect, FortuneCard, Group,
    JailPlan, LookupError, Pile, Rules, Setting, SettingValue,
};
pub use bots::bot::{Bot, UnknownBot};
pub use defect::{Defect, Part, SetupError};
pub use driver::{Chance, ChanceError, Context, Dice, Driver, PlayError, Policy, Script, from_fn};
#[cfg(feature = "saves")]
pub use files::SaveFile;
#[cfg(any(feature = "saves", feature = "toml", feature = "csv", feature = "xlsx"))]
pub use files::{FileError, Problem};
pub use game::{
    Action, Arrest, ChanceOutcome, Decision, Draw, EndReason, Event, Game, MenuItem, Observer,
    Outcome, ParseActionError, Player, PlayerType, PositionBuilder, Purpose, Reason, Refusal,
    Release, Standing, Status, Tradable, Trade, TradeEffect, UnknownAction,
};
pub use hint::{Choice, Hint};
pub use money::{Grouped, MAX_AMOUNT, MAX_CASH, Money};
pub use narration::{Narrator, News, TurnRecap};
pub use ruleset::Ruleset;
pub use seat::{MAX_PLAYERS, MIN_PLAYERS, Seat};
pub use session::{Controller, LineError, Session};
pub use simulation::{
    GroupReport, Lengths, MergeError, PropertyReport, Rate, Report, Simulation, SimulationError,
    seating,
};
pub use view::{PlayerView, PositionView, PropertyView, Question, View};
#[cfg(feature = "serde")]
pub use {
    protocol::{Message, Profile},
    serialized::EventRecord,
};
