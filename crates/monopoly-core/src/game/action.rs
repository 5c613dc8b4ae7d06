use alloc::string::String;
use core::fmt;

use crate::{
    board::{BlockId, Board, LookupError},
    name,
};

/// What a player asks for. Displays as the text that [`Action::parse`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Roll the die and move: `roll`.
    Roll,
    /// Buy the property just reached: `buy`.
    Buy,
    /// Pay for one house on the property just reached: `build`.
    Build,
    /// Sell a property to the bank: `sell 4`.
    Sell(BlockId),
    /// Put a Free House on a property: `place 4`.
    PlaceHouse(BlockId),
    /// Buy and build nothing more: `end`.
    EndTurn,
}

/// Why typed text is no action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// The words are none of the actions.
    #[error(
        "{} is no action: expected roll, buy, build, end, sell PROPERTY or place PROPERTY",
        name::quote(.text)
    )]
    #[non_exhaustive]
    Unknown {
        /// What was typed.
        text: String,
    },
    /// The words after `sell` or `place` name no single block.
    #[error(transparent)]
    Block(#[from] LookupError),
}

impl Action {
    /// Reads an action as a person types it. A block is given by id or by name; case and stray
    /// spaces don't matter. Whether the action is legal is for the game to say.
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board};
    ///
    /// assert_eq!(Action::parse("Sell Tuzla", &Board::standard()), Ok(Action::Sell(BlockId(4))));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no action, or names no single block.
    pub fn parse(text: &str, board: &Board) -> Result<Self, ParseActionError> {
        Self::parse_with(text, |block| board.find(block))
    }

    pub(crate) fn parse_with(
        text: &str,
        find: impl Fn(&str) -> Result<BlockId, LookupError>,
    ) -> Result<Self, ParseActionError> {
        let text = text.trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Ok(match (&*name::fold(verb), &*name::fold(rest)) {
            ("roll", "") => Self::Roll,
            ("buy", "") => Self::Buy,
            ("build", "") => Self::Build,
            ("end", "" | "turn") => Self::EndTurn,
            ("sell", block) if !block.is_empty() => Self::Sell(find(rest)?),
            ("place", block) if !block.is_empty() => Self::PlaceHouse(find(rest)?),
            _ => return Err(ParseActionError::Unknown { text: text.into() }),
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.pad("roll"),
            Self::Buy => f.pad("buy"),
            Self::Build => f.pad("build"),
            Self::Sell(block) => f.pad(&alloc::format!("sell {block}")),
            Self::PlaceHouse(block) => f.pad(&alloc::format!("place {block}")),
            Self::EndTurn => f.pad("end"),
        }
    }
}
