use alloc::{format, string::String, vec::Vec};

use super::{
    block::{Block, BlockType},
    block_id::BlockId,
    group::Group,
    layout::Board,
};
use crate::name;

/// Why typed text names no single block.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// No block has that id or name.
    #[error("no block has the id or name {}", name::quote(.text))]
    Unknown {
        /// What was typed.
        text: String,
    },
    /// Several blocks fit equally well.
    #[error("{} could be {}: give the id", name::quote(.text), .names.join(" or "))]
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

    /// As [`find`](Self::find), but forgiving. If no name matches exactly, names are compared word by
    /// word, without accents or punctuation. The beginning of a word is enough, and so are some of a
    /// name's words or an abbreviation such as `RR`. A match from the name's first word beats a later one.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board};
    ///
    /// assert_eq!(Board::course().find_loosely("catalca"), Ok(BlockId(7)));
    /// assert_eq!(Board::classic().find_loosely("st ch"), Ok(BlockId(11)));
    /// assert_eq!(Board::classic().find_loosely("b&o"), Ok(BlockId(25)));
    /// ```
    ///
    /// # Errors
    ///
    /// If no block matches, or several match equally well.
    pub fn find_loosely(&self, text: &str) -> Result<BlockId, LookupError> {
        let exact = self.find(text);
        if !matches!(exact, Err(LookupError::Unknown { .. })) {
            return exact;
        }
        let blocks: Vec<_> = self.blocks().collect();
        let mut fits = name::best_fits(text, blocks.iter().map(|(_, block)| block.name()));
        if fits.is_empty() {
            // People add the kind to a name that lacks it, as in "Short Line Railroad".
            let with_kind =
                |(_, block): &(_, &Block)| format!("{} {}", block.name(), block.block_type());
            fits = name::best_fits(text, blocks.iter().map(with_kind));
            fits.retain(|&at| {
                blocks[at].1.block_type() == BlockType::Railroad && text.trim().contains(' ')
            });
        }
        the_one(&fits.into_iter().map(|at| blocks[at]).collect::<Vec<_>>(), text)
    }

    /// Classic: the group with this name or, failing that, this [letter](Group::letter). Case, accents,
    /// punctuation and a plural s don't matter, unless they tell two groups apart.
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
        let mut alike = groups().filter(|group| name::is_whole(text, group.name()));
        let named = named.or_else(|| alike.next().filter(|_| alike.next().is_none()));
        named.or_else(|| with_letter(text.trim())).or_else(|| with_letter(&name))
    }

    /// The blocks that a person means: one by its exact name, a [group](Self::find_group), all
    /// `railroads` (or `stations`) or `utilities`, or else one that is [found loosely](Self::find_loosely).
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board};
    ///
    /// assert_eq!(Board::classic().find_all("Utilities"), Ok(vec![BlockId(12), BlockId(28)]));
    /// ```
    ///
    /// # Errors
    ///
    /// As [`find_loosely`](Self::find_loosely).
    pub fn find_all(&self, text: &str) -> Result<Vec<BlockId>, LookupError> {
        let kind = match &*name::fold_case(text) {
            "railroads" | "railways" | "stations" => Some(BlockType::Railroad),
            "utilities" => Some(BlockType::Utility),
            _ => None,
        };
        let of_kind = self.properties().filter(|&id| Some(self.type_of(id)) == kind).collect();
        match self.find_group(text).map_or(of_kind, |group| group.streets().collect::<Vec<_>>()) {
            several if !several.is_empty() && self.find(text).is_err() => Ok(several),
            _ => self.find_loosely(text).map(|id| [id].into()),
        }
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
            let names =
                matches.iter().map(|(id, block)| format!("{} ({id})", name::safe(block.name())));
            Err(LookupError::Ambiguous { text, names: names.collect() })
        }
    }
}
