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

    /// As [`find`](Self::find), but forgiving. If no name matches exactly, names are compared word by
    /// word, without accents or punctuation. The beginning of a word is enough, and so are some of a
    /// name's words. A match from the name's first word beats a later one.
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
        // A wrong id mustn't be taken for the start of a name such as "42nd Street".
        let is_number = name::fold_accents(text).bytes().all(|byte| byte.is_ascii_digit());
        if is_number || !matches!(exact, Err(LookupError::Unknown { .. })) {
            return exact;
        }
        let fits: Vec<_> = self.blocks().map(|(_, block)| Fit::of(text, block.name())).collect();
        let best = fits.iter().flatten().min();
        let matches =
            self.blocks().filter(|(id, _)| best.is_some() && fits[id.index()].as_ref() == best);
        the_one(&matches.collect::<Vec<_>>(), text)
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

/// How typed text matches a name, from the best way to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// `st charles place`
    Whole,
    /// `st char`
    Beginning,
    /// `runnerup` for "Runner-up", where only the name has the punctuation.
    RunTogether,
    /// `penn rail`
    BeginningsOfWords,
    /// `charles`
    LaterWords,
}

impl Fit {
    fn of(text: &str, name: &str) -> Option<Self> {
        // In a list, a comma parts two names unless a name has one itself.
        if text.contains(',') && !name.contains(',') {
            return None;
        }
        let (typed, words) = (name::words(text), name::words(name));
        let begins =
            |run: &[String]| run.iter().zip(&typed).all(|(word, start)| word.starts_with(start));
        let first_word =
            words.windows(typed.len().max(1)).position(begins).filter(|_| !typed.is_empty());
        let is_one_run = text.split_whitespace().all(|word| name::words(word).len() <= 1);
        if first_word.is_some() && typed == words {
            Some(Self::Whole)
        } else if first_word == Some(0) && words.starts_with(&typed[..typed.len() - 1]) {
            Some(Self::Beginning)
        } else if is_one_run && name::fold_accents(name).starts_with(&name::fold_accents(text)) {
            Some(Self::RunTogether)
        } else {
            first_word.map(|at| if at == 0 { Self::BeginningsOfWords } else { Self::LaterWords })
        }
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
