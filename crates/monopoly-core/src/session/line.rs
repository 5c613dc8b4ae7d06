//! Lines that people type at a table.

use alloc::{format, string::ToString, vec::Vec};

use super::{live::Session, moves::Move};
use crate::{
    game::{Action, Decision, Event, Refusal, first_word},
    money::read_amount,
    name,
    narration::{LineError, check_length, inapplicable},
    seat::Seat,
};

/// The first words of what a person may do at any moment, whatever the settings.
const AT_ANY_MOMENT: [&str; 5] = ["undo", "withdraw", "auto", "vote", "bid"];

/// Typed lines.
impl Session {
    /// [Reads](Self::read_line) a typed line and [plays](Self::play) it.
    ///
    /// # Errors
    ///
    /// As [`read_line`](Self::read_line). Then nothing changes.
    pub fn act_line(&mut self, player: Seat, line: &str) -> Result<Vec<Event>, LineError> {
        Ok(self.play(player, &self.read_line(player, line)?)?)
    }

    /// The move that a typed line means now: the [actions of the game](crate::Narrator::read_line), or
    /// the words of another [`Move`]. Nothing is done yet.
    ///
    /// # Errors
    ///
    /// If the line means nothing, or this player may not make its move now.
    pub fn read_line(&self, player: Seat, line: &str) -> Result<Move, LineError> {
        check_length(line)?;
        let (folded, narrator) = (name::fold_case(line), self.narrator());
        let (word, rest) = first_word(&folded);
        let number = |text: &str| {
            let number = text.trim_start_matches('#').parse();
            number.map_err(|_| {
                inapplicable(format!("give the number of the posted offer, as in: {word} 3"))
            })
        };
        let is_asked = self.game.open_offer().is_some_and(|(_, it)| it.partner() == player);
        let chosen = match (word, rest) {
            ("auto", "end" | "end on" | "end off") => Move::AutoEnd(rest != "end off"),
            ("auto", _) => return Err(inapplicable("write auto end on, or auto end off")),
            ("vote", _) => Move::Vote(
                rest.parse().map_err(|why: super::UnknownRule| inapplicable(why.to_string()))?,
            ),
            ("post", _) => {
                Move::Post(narrator.read_offer(&self.game, player, first_word(line).1, None)?)
            }
            ("withdraw", "") => Move::Withdraw(None),
            ("withdraw", _) => Move::Withdraw(Some(number(rest)?)),
            ("accept" | "decline", "")
                if !is_asked && let Some(offer) = self.offers_to(player).last() =>
            {
                return Err(inapplicable(format!(
                    "say which offer, as in: {word} {}",
                    offer.number
                )));
            }
            ("decline", "") => Move::Act([Action::Pass].into()),
            ("accept", _) if !rest.is_empty() => Move::Accept(number(rest)?),
            ("decline", _) => Move::Decline(number(rest)?),
            ("counter", _) if rest.starts_with('#') => {
                let (offer, change) = first_word(first_word(line).1);
                let offer = self.offer_to(player, number(offer)?)?;
                Move::Post(narrator.read_offer(
                    &self.game,
                    player,
                    change,
                    Some((offer.proposer, offer.trade)),
                )?)
            }
            _ if let Some((before, sum)) = folded.rsplit_once("bid up to") => {
                self.read_limit(player, before, sum)?
            }
            _ => Move::Act(self.read_actions(player, line)?),
        };
        Ok(self.checked(player, &chosen)?)
    }

    fn read_actions(&self, player: Seat, line: &str) -> Result<Vec<Action>, LineError> {
        self.check_moment_for(player)?;
        self.narrator().read_line(&self.game, player, line)
    }

    /// To one who is offered a property, a limit also means the pass that starts its auction.
    fn read_limit(&self, player: Seat, before: &str, sum: &str) -> Result<Move, LineError> {
        let limit = read_amount(sum, self.game.board().currency())
            .map_err(|expected| inapplicable(format!("after bid up to, give {expected}")))?;
        let mut first = match before.trim().trim_end_matches(';') {
            "" => Vec::new(),
            actions => self.read_actions(player, actions)?,
        };
        let is_offered =
            matches!(self.game.due(), Some((seat, Decision::Offer { .. })) if seat == player);
        if is_offered && !first.contains(&Action::Pass) {
            self.game.classic().ok_or(Refusal::NoAuction)?;
            first.push(Action::Pass);
        }
        Ok(Move::BidUpTo { first, limit })
    }

    /// Reads `as WHO ACTION`, by which people at one keyboard act out of turn. It gives that person's
    /// seat and the rest of the line, for [`act_line`](Self::act_line). It gives `None` if the line
    /// doesn't begin with `as`.
    ///
    /// Where each person has a client of their own, don't offer this: it lets one act for another.
    ///
    /// # Errors
    ///
    /// Unless the line names another person than the one who is asked. Building and dealing also
    /// take the setting [`any_time`](crate::board::Rules::any_time).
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
            Some((_, action))
                if AT_ANY_MOMENT.contains(&&*name::fold_case(first_word(action).0)) =>
            {
                return Ok(named);
            }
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
