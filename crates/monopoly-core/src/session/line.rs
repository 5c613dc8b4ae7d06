//! From a line that a person has typed to the actions that it means.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{controller::Controller, line_reader::Reader, live::Session};
use crate::{
    game::{Action, Event, ParseActionError, Refusal, first_word},
    narration::{Narrator, as_sentence},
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
    #[non_exhaustive]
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
}

/// Typed lines.
impl Session {
    /// [Reads](Self::read_line) a typed line and [carries it out](Self::act_all) as one move.
    ///
    /// # Errors
    ///
    /// As [`read_line`](Self::read_line). Then nothing changes.
    pub fn act_line(&mut self, player: Seat, line: &str) -> Result<Vec<Event>, LineError> {
        Ok(self.act_all(player, &self.read_line(player, line)?)?)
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
    /// | `sell 3` | `sell-house 3` |
    /// | `raise` | the default actions, until the debt is paid |
    /// | `trade Bo give $200 take reading` | an offer to a [player by name](Self::find_player) |
    /// | `counter $300` | the offer on the table, sent back with this sum in place of its own |
    /// | `counter take reading, $50` | the same with more items, and a sum that goes the way that it says |
    ///
    /// ```
    /// use monopoly_core::{Action::Redeem, BlockId, Board, Controller::Human, Game, Seat, Session};
    ///
    /// let (me, blocks) = (Seat(0), [BlockId(5), BlockId(39)]);
    /// let start = Game::builder(&Board::classic(), 2);
    /// let game = blocks.iter().fold(start, |it, &block| it.property(me, block, 0).mortgaged(block));
    /// let session = Session::new(game.build()?, &[Human, Human], 42)?;
    /// assert_eq!(session.read_line(me, "redeem all")?, blocks.map(Redeem));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If this player may not act now, the line has more than 8,192 bytes or means nothing, or
    /// the rules refuse any part of it.
    pub fn read_line(&self, player: Seat, line: &str) -> Result<Vec<Action>, LineError> {
        self.check_moment_for(player)?;
        let (_, decision) = self.game.due().ok_or(Refusal::NotYourDecision { player })?;
        if line.len() > MAX_BYTES {
            return Err(inapplicable("a line may have at most 8,192 bytes"));
        }
        let reader =
            Reader { session: self, game: &self.game, board: self.game.board(), player, decision };
        Ok(self.game.check_all(player, &reader.read(line)?)?.to_vec())
    }

    /// Reads `as WHO ACTION`, by which people at one keyboard act out of turn. It gives that person's
    /// seat and the rest of the line, for [`act_line`](Self::act_line). It gives `None` if the line
    /// doesn't begin with `as`, or this is a course game.
    ///
    /// Where each person has a client of their own, don't offer this: it lets one act for another.
    ///
    /// # Errors
    ///
    /// Unless the line names another person than the one who is asked, and the game is played with
    /// [`any_time`](crate::Rules::any_time).
    pub fn read_as<'a>(&self, line: &'a str) -> Result<Option<(Seat, &'a str)>, LineError> {
        let (word, rest) = first_word(line);
        if !word.eq_ignore_ascii_case("as") || self.game.classic().is_none() {
            return Ok(None);
        } else if !self.game.board().rules().any_time() {
            return Err(inapplicable(
                "no one may act out of turn in this game: that takes the setting any_time",
            ));
        }
        // A name may have several words, and 64 characters at most. The longest that fits is taken.
        let ends: Vec<_> =
            rest.match_indices(char::is_whitespace).map(|(at, _)| at).take(64).collect();
        let named = ends
            .into_iter()
            .rev()
            .find_map(|at| Some((self.find_player(&rest[..at])?, rest[at..].trim())));
        let Some((seat, action)) = named else {
            return Err(inapplicable(format!(
                "write as WHO ACTION, where WHO is a seat's number or one of {}",
                self.names().join(", ")
            )));
        };
        if self.seats[seat.index()] != Controller::Human {
            Err(inapplicable(format!("seat {seat} isn't a person's, so no one can act for it")))
        } else if !self.game.is_out_of_turn(seat) {
            Err(inapplicable(format!("seat {seat} is the one that is asked, so leave out `as`")))
        } else {
            Ok(Some((seat, action)))
        }
    }
}

pub(super) fn inapplicable(reason: impl Into<String>) -> LineError {
    LineError::Inapplicable { reason: reason.into() }
}
