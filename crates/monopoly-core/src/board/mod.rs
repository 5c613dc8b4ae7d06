//! What stays the same during a game: the blocks, the cards and the rules.
//!
//! Begin with [`Board::classic`], the 40-square game, or [`Board::course`], the small game with one
//! die. To change a board, call [`Board::edit`], make your changes on the [`BoardBuilder`], and build.
//! A build that fails gives a [`SetupError`], which lists every [`Defect`] at once.
//!
//! ```
//! use monopoly_core::board::{Block, Board};
//!
//! let board = Board::classic().edit().salary(400).insert(5, Block::tax("Toll", 75)).build()?;
//! assert_eq!((board.blocks().len(), board.rules().salary()), (41, 400));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Block`] is one square, and a [`BlockId`] is its place in the ring. A block that can be owned
//! has a [`Deed`] with its price and rents. A [`FortuneCard`], such as a Chance or Community Chest card, is
//! a name and an [`Effect`]. The
//! [`Rules`] hold the value of each [`Setting`], and say which [`Ruleset`] the board is played by.
//! A [`Preset`] is a bundle of settings, such as the publisher's own rules.

mod block;
mod block_id;
mod builder;
mod builtin;
mod card;
mod deed;
mod derived;
mod group;
pub(crate) mod income;
pub(crate) mod landing;
mod layout;
mod lookup;

mod preset;
mod ring;
mod rules;
mod setting;
mod theme;
mod warnings;

#[cfg(feature = "serde")]
pub(crate) use block::Kind;
pub(crate) use block::MAX_WAIT;
pub use block::{Block, BlockType};
pub use block_id::BlockId;
pub(crate) use block_id::{BlockSet, MAX_BLOCKS};
pub use builder::BoardBuilder;
pub use card::{CardId, Effect, FortuneCard, Pile};
pub(crate) use card::{CardSet, MAX_CARDS};
#[cfg(feature = "toml")]
pub(crate) use card::{MAX_TIMES, MAX_TRAVEL};
pub use deed::Deed;
pub(crate) use deed::MAX_HOUSES;
pub use group::Group;

pub(crate) use landing::ThrowOdds;
pub use layout::Board;
pub use lookup::LookupError;

pub use preset::{Preset, UnknownPreset};
pub(crate) use ring::Hop;
pub use rules::Rules;
pub use setting::{Setting, SettingValue};
#[cfg(any(feature = "serde", feature = "csv", feature = "xlsx"))]
pub(crate) use theme::Theme;
pub(crate) use theme::Wording;
#[cfg(feature = "serde")]
pub(crate) use theme::parse_colour;

pub use crate::{
    defect::{Defect, Part, SetupError},
    money::{MAX_AMOUNT, Money},
    ruleset::Ruleset,
};
