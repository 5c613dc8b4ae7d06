//! Lines that people type at a table.

use alloc::{format, vec::Vec};

use super::live::Session;
use crate::{
    game::{Action, Event, first_word},
    narration::{LineError, inapplicable},
    seat::Seat,
};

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

    /// The actions that a typed line [means](crate::Narrator::read_line) now. Nothing is done yet.
    ///
    /// # Errors
    ///
    /// If this player may not act now, the line means nothing, or the rules refuse any part of it.
    pub fn read_line(&self, player: Seat, line: &str) -> Result<Vec<Action>, LineError> {
        self.check_moment_for(player)?;
        self.narrator().read_line(&self.game, player, line)
    }

    /// Reads `as WHO ACTION`, by which people at one keyboard act out of turn. It gives that person's
    /// seat and the rest of the line, for [`act_line`](Self::act_line). It gives `None` if the line
    /// doesn't begin with `as`.
    ///
    /// Where each person has a client of their own, don't offer this: it lets one act for another.
    ///
    /// # Errors
    ///
    /// Unless the line names another person than the one who is asked. Anything but `undo` also
    /// takes the setting [`any_time`](crate::board::Rules::any_time).
    pub fn read_as<'a>(&self, line: &'a str) -> Result<Option<(Seat, &'a str)>, LineError> {
        let ((word, rest), narrator) = (first_word(line), self.narrator());
        if !word.eq_ignore_ascii_case("as") {
            return Ok(None);
        }
        // A name may have several words, and 64 characters at most. The longest that fits is taken.
        let ends: Vec<_> =
            rest.match_indices(char::is_whitespace).map(|(at, _)| at).take(64).collect();
        let mut readings = ends.into_iter().rev();
        let named =
            readings.find_map(|at| Some((narrator.find_player(&rest[..at])?, rest[at..].trim())));
        Err(inapplicable(match named {
            None => format!(
                "write as WHO ACTION, where WHO is a seat's number or one of {}",
                narrator.names.join(", ")
            ),
            Some((seat, _)) if !self.seats[seat.index()].is_person => {
                format!("seat {seat} isn't a person's, so no one can act for it")
            }
            Some((_, action)) if action.eq_ignore_ascii_case("undo") => return Ok(named),
            Some(_) if !self.game.board().rules().any_time() => {
                "no one may act out of turn in this game: that takes the setting any_time".into()
            }
            Some((seat, _)) if !self.game.is_out_of_turn(seat) => {
                format!("seat {seat} is the one that is asked, so leave out `as`")
            }
            Some(_) => return Ok(named),
        }))
    }
}
