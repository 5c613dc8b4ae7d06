use alloc::{format, string::String, vec::Vec};

use super::{block::Block, block_id::BlockId, group::Group, layout::Board};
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
    /// Several blocks fit equally well.
    #[error("{} could be {}: give the id", name::quote(.text), .names.join(" or "))]
    #[non_exhaustive]
    Ambiguous {
        /// What was typed.
        text: String,
        /// The name of each, with its id.
        names: Vec<String>,
    },
}

impl Board {
    /// The block with this id or, failing that, this name. Case and stray spaces don't matter.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board};
    ///
    /// assert_eq!(Board::course().find(" ŞİŞLİ "), Ok(BlockId(13)));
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

    /// As [`find`](Self::find), but forgiving. If no name matches exactly, accents and punctuation
    /// are ignored, and then a name's beginning is enough.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board};
    ///
    /// assert_eq!(Board::course().find_loosely("catalca"), Ok(BlockId(7)));
    /// assert_eq!(Board::classic().find_loosely("st ch"), Ok(BlockId(11)));
    /// ```
    ///
    /// # Errors
    ///
    /// If no block matches, or several match equally well.
    pub fn find_loosely(&self, text: &str) -> Result<BlockId, LookupError> {
        let (exact, wanted) = (self.find(text), name::fold_accents(text));
        // A wrong id mustn't be taken for the start of a name such as "42nd Street".
        if !matches!(exact, Err(LookupError::Unknown { .. }))
            || wanted.bytes().all(|byte| byte.is_ascii_digit())
        {
            return exact;
        }
        let mut matches: Vec<_> = self
            .blocks()
            .filter(|(_, block)| name::fold_accents(block.name()).starts_with(&wanted))
            .collect();
        let is_whole = |(_, block): &(_, &Block)| name::fold_accents(block.name()) == wanted;
        if matches.iter().any(is_whole) {
            matches.retain(is_whole);
        }
        the_one(&matches, text)
    }
    /// Classic: the group with this name or, failing that, this [letter](Group::letter).
    ///
    /// ```
    /// let board = monopoly_core::Board::classic();
    /// assert_eq!(board.find_group("Light  Blue"), Some(&board.groups()[1]));
    /// assert_eq!(board.find_group("b"), Some(&board.groups()[1]));
    /// ```
    #[must_use]
    pub fn find_group(&self, text: &str) -> Option<&Group> {
        let (groups, name) = (|| self.groups().iter(), name::fold_case(text));
        let with_letter = |text: &str| groups().find(|group| text.chars().eq([group.letter()]));
        let named = groups().find(|group| name::fold_case(group.name()) == name);
        named.or_else(|| with_letter(text.trim())).or_else(|| with_letter(&name))
    }
}

impl Block {
    /// The place in a ring of the one block with this name.
    pub(crate) fn named<'a>(
        ring: impl Iterator<Item = &'a Self>,
        text: &str,
    ) -> Result<BlockId, LookupError> {
        let wanted = name::fold_case(text);
        let blocks = (0..=u8::MAX).map(BlockId).zip(ring);
        the_one(
            &blocks
                .filter(|(_, block)| name::fold_case(block.name()) == wanted)
                .collect::<Vec<_>>(),
            text,
        )
    }
}

fn the_one(matches: &[(BlockId, &Block)], text: &str) -> Result<BlockId, LookupError> {
    let text = text.trim().into();
    match matches {
        [] => Err(LookupError::Unknown { text }),
        [(id, _)] => Ok(*id),
        _ => {
            let names = matches
                .iter()
                .map(|(id, block)| format!("{} ({id})", name::escape(block.name().chars())));
            Err(LookupError::Ambiguous { text, names: names.collect() })
        }
    }
}
