use core::fmt;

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

/// Some of a board's blocks, in one word. Iterates by rising id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BlockSet(u64);

impl BlockSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub fn contains(self, block: BlockId) -> bool {
        self.0.unbounded_shr(block.0.into()) & 1 == 1
    }

    #[inline]
    pub fn with(self, block: BlockId) -> Self {
        Self(self.0 | 1 << block.slot())
    }

    #[inline]
    pub fn without(self, block: BlockId) -> Self {
        Self(self.0 & !(1 << block.slot()))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn first(self) -> Option<BlockId> {
        self.iter().next()
    }

    #[inline]
    pub fn last(self) -> Option<BlockId> {
        self.0.checked_ilog2().map(|id| BlockId(id as u8))
    }

    #[inline]
    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(self) -> Members {
        Members(self)
    }
}

impl FromIterator<BlockId> for BlockSet {
    fn from_iter<I: IntoIterator<Item = BlockId>>(blocks: I) -> Self {
        blocks.into_iter().fold(Self::EMPTY, Self::with)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Members(BlockSet);

impl Iterator for Members {
    type Item = BlockId;

    #[inline]
    fn next(&mut self) -> Option<BlockId> {
        let Self(BlockSet(bits)) = self;
        let first = BlockId(bits.trailing_zeros() as u8);
        *bits &= bits.checked_sub(1)?;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Members {}
