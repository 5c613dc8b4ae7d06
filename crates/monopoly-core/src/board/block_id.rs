use core::fmt;

use crate::set::{Set, member};

pub(crate) const MAX_BLOCKS: usize = 64;

/// A block, by its place in the ring. Start is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BlockId(pub u8);

impl BlockId {
    /// Where every player begins.
    pub const START: Self = Self(0);

    /// The block's number, for indexing a list of blocks.
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The index of a block known to be valid, in a form that needs no bounds check.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.index() % MAX_BLOCKS
    }

    /// A block known to be valid, in a form that lets the compiler know so too.
    #[inline]
    pub(crate) const fn masked(self) -> Self {
        Self(self.slot() as u8)
    }
}

impl fmt::Display for BlockId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(crate) type BlockSet = Set<BlockId>;

member!(BlockId);
