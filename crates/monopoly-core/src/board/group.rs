use alloc::{string::String, vec::Vec};

use super::{
    block::Block,
    block_id::{BlockId, BlockSet, MAX_BLOCKS},
};
use crate::name;

pub(super) const MAX_STREETS: usize = 8;

/// Classic: a colour group, the streets that one player must own to build on them.
///
/// ```
/// use monopoly_core::{BlockId, Board};
///
/// let board = Board::classic();
/// let brown = &board.groups()[0];
/// assert!(brown.name() == "brown" && brown.streets().eq([BlockId(1), BlockId(3)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    name: String,
    pub(crate) streets: BlockSet,
}

impl Group {
    /// The group's name, as its first street spells it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its 1 to 8 streets, by rising id.
    #[must_use]
    pub fn streets(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.streets.iter()
    }

    pub(crate) fn first(&self) -> BlockId {
        self.streets.first().unwrap_or(BlockId::START)
    }

    /// The groups of a ring, in the order of their first streets.
    pub(super) fn all<'a>(blocks: impl Iterator<Item = &'a Block>) -> Vec<Self> {
        let (mut groups, mut keys) = (Vec::new(), Vec::new());
        for (id, block) in (0..).map(BlockId).zip(blocks.take(MAX_BLOCKS)) {
            let Some(name) = block.group() else { continue };
            let key = name::fold_case(name);
            let index = keys.iter().position(|other| *other == key).unwrap_or_else(|| {
                groups.push(Self { name: name.into(), streets: BlockSet::EMPTY });
                keys.push(key);
                keys.len() - 1
            });
            groups[index].streets = groups[index].streets.with(id);
        }
        groups
    }
}
