//! What stays the same during a game: the ring of blocks, the deck and the rules.

mod block;
mod block_id;
mod builder;
mod builtin;
mod deed;
mod landing;
mod layout;
mod lookup;
mod notes;
mod ring;

#[cfg(feature = "serde")]
pub(crate) use block::Kind;
pub(crate) use block::MAX_WAIT;
pub use block::{Block, BlockType};
pub use block_id::BlockId;
pub(crate) use block_id::{BlockSet, MAX_BLOCKS};
pub use builder::BoardBuilder;
pub use deed::Deed;
pub(crate) use deed::MAX_HOUSES;
pub use layout::Board;
pub use lookup::LookupError;
pub(crate) use notes::Notes;
pub(crate) use ring::Hop;
