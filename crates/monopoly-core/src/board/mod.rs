//! What stays the same during a game: the ring of blocks, the deck and the rules.

mod block;
mod block_id;
mod builder;
mod builtin;
mod card;
mod deed;
mod derived;
mod group;
mod landing;
mod layout;
mod lookup;

mod ring;
mod rules;
mod setting;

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
pub use landing::JailPlan;
pub(crate) use landing::ThrowOdds;
pub use layout::Board;
pub use lookup::LookupError;

pub(crate) use ring::Hop;
pub use rules::Rules;
pub use setting::{Setting, SettingValue};
