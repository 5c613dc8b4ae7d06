use alloc::{string::String, vec::Vec};

use super::{block::Block, block_id::BlockId, layout::Board};
use crate::name;

/// Why typed text names no single block.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// No block has that id or name.
    #[error("no block has the id or name {}", name::quote(.text))]
    #[non_exhaustive]
    Unknown {
        /// What was typed.
        text: String,
    },
    /// Several blocks have that name.
    #[error("several blocks are named {}: give the id", name::quote(.text))]
    #[non_exhaustive]
    Ambiguous {
        /// What was typed.
        text: String,
    },
}

impl Board {
    /// The block with this id or, failing that, this name. Case and stray spaces don't matter.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board};
    ///
    /// assert_eq!(Board::standard().find(" ŞİŞLİ "), Ok(BlockId(13)));
    /// ```
    ///
    /// # Errors
    ///
    /// If no block matches, or several do.
    pub fn find(&self, text: &str) -> Result<BlockId, LookupError> {
        if let Some(id) =
            text.trim().parse().ok().map(BlockId).filter(|&id| self.block(id).is_some())
        {
            return Ok(id);
        }
        Block::named(self.blocks().map(|(_, block)| block), text)
    }
}

impl Block {
    /// The place in a ring of the one block with this name.
    pub(crate) fn named<'a>(
        ring: impl Iterator<Item = &'a Self>,
        text: &str,
    ) -> Result<BlockId, LookupError> {
        let wanted = name::fold(text);
        let named = (0..=u8::MAX).zip(ring).filter(|(_, block)| name::fold(block.name()) == wanted);
        match named.collect::<Vec<_>>()[..] {
            [(id, _)] => Ok(BlockId(id)),
            [] => Err(LookupError::Unknown { text: text.trim().into() }),
            _ => Err(LookupError::Ambiguous { text: text.trim().into() }),
        }
    }
}
