//! From a line that a person has typed to the actions that it means.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{
    line_reader::Reader,
    narrator::{Narrator, as_sentence},
};
use crate::{
    game::{Action, Game, ParseActionError, Refusal},
    seat::Seat,
};

/// Enough for every block by its name.
const MAX_BYTES: usize = 8_192;

/// Why a typed line can't be carried out. [`Narrator::refuse_line`] words it for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The words mean no action.
    #[error(transparent)]
    Unreadable(#[from] ParseActionError),
    /// The rules refuse one of its actions.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The words are understood, but can't be meant as they stand.
    #[error("{reason}")]
    Inapplicable {
        /// Why, worded for people.
        reason: String,
    },
}

impl Narrator {
    /// Why a typed line wasn't carried out, as a sentence with the names of its blocks and players.
    #[must_use]
    pub fn refuse_line(&self, error: &LineError) -> String {
        match error {
            LineError::Refused(refusal) => self.refuse(*refusal),
            LineError::Unreadable(_) | LineError::Inapplicable { .. } => {
                as_sentence(error.to_string())
            }
        }
    }

    /// The actions that a typed line means now, all of which are legal. Nothing is done yet.
    ///
    /// A line is any action that [`Action::parse`] reads, or `yes` or `no` to a question. The
    /// classic game has these too:
    ///
    /// | line | meaning |
    /// |---|---|
    /// | `120` | a bid, in an auction |
    /// | `build orange 6` | that many buildings, evenly, on a group named by its name, its letter or a street |
    /// | `mortgage 8 9 14`, `mortgage baltic, reading` | the action on each of these; also for `redeem` and `sell-house` |
    /// | `redeem light blue`, `redeem all` | the action on all of the player's that it fits; also for `mortgage` |
    /// | `5`, `move boardwalk` | a move, where the speed die gives a choice |
    /// | `sell 3` | `sell-house 3` |
    /// | `raise` | the default actions, until the debt is paid |
    /// | `trade Bo give $200 take reading` | an offer to a [player by name](Self::find_player); a group stands for what its giver has of it |
    /// | `counter $300` | the offer on the table, sent back with this sum in place of its own |
    /// | `counter take reading, $50` | the same with more items, and a sum that goes the way that it says |
    ///
    /// ```
    /// use monopoly_core::{Action::Redeem, BlockId, Board, Game, Narrator, Seat};
    ///
    /// let (me, blocks) = (Seat(0), [BlockId(5), BlockId(39)]);
    /// let start = Game::builder(&Board::classic(), 2);
    /// let game = blocks.iter().fold(start, |it, &block| it.property(me, block, 0).mortgaged(block));
    /// let game = game.build()?;
    /// let narrator = Narrator::new(game.board(), ["Ada", "Bo"]);
    /// assert_eq!(narrator.read_line(&game, me, "redeem all")?, blocks.map(Redeem));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If this player may not act now, the line has more than 8,192 bytes or means nothing, or
    /// the rules refuse any part of it.
    pub fn read_line(
        &self,
        game: &Game,
        player: Seat,
        line: &str,
    ) -> Result<Vec<Action>, LineError> {
        let due = game.due().filter(|_| player.index() < game.players().len());
        let (_, decision) = due.ok_or(Refusal::NotYourDecision { player })?;
        if line.len() > MAX_BYTES {
            return Err(inapplicable("a line may have at most 8,192 bytes"));
        }
        let reader = Reader { narrator: self, game, board: game.board(), player, decision };
        Ok(game.check_all(player, &reader.read(line)?)?.to_vec())
    }
}

pub(crate) fn inapplicable(reason: impl Into<String>) -> LineError {
    LineError::Inapplicable { reason: reason.into() }
}
