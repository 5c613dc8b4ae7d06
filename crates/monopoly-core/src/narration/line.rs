//! From a line that a person has typed to the actions that it means.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    line_reader::Reader,
    narrator::{Narrator, as_sentence, list},
};
use crate::{
    game::{Action, Decision, Game, MAX_LINE_BYTES, ParseActionError, Player, Refusal, Trade},
    seat::Seat,
};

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
    /// | `build orange to 3`, `build orange 3 each`, `build orange to hotels` | as many as bring each street to that level |
    /// | `mortgage 8 9 14`, `mortgage baltic, reading` | the action on each of these; also for `redeem` and `sell-house` |
    /// | `redeem light blue`, `redeem all` | the action on all of the player's that it fits; also for `mortgage` |
    /// | `5`, `move boardwalk` | a move, where the speed die gives a choice |
    /// | `mortgage 5; build orange 3` | a plan of several parts |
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
        let (_, decision) = due.ok_or(game.not_for(player))?;
        check_length(line)?;
        let whole =
            Reader { narrator: self, game, board: game.board(), player, decision }.read(line);
        match (whole, line.split_once(';')) {
            (Err(_), Some(_)) => self.read_parts(game, player, line),
            (actions, _) => Ok(game.check_all(player, &actions?)?.to_vec()),
        }
    }

    /// What these actions would cost a player and leave them with, as a sentence.
    ///
    /// # Errors
    ///
    /// If they can't be taken one after the other now.
    pub fn preview(
        &self,
        game: &Game,
        player: Seat,
        actions: &[Action],
    ) -> Result<String, Refusal> {
        let mut after = game.clone();
        for &action in game.check_all(player, actions)? {
            after.act_for(player, action, &mut ())?;
        }
        let cash = |game: &Game| game.players().get(player.index()).map_or(0, Player::cash);
        let (change, left) = (cash(&after) - cash(game), self.board.money(cash(&after)));
        let changed = self.board.properties().filter_map(|block| {
            let state = self.property_state(&after, block);
            let words =
                format!("{} ({})", self.board.name_of(block), state.as_deref().unwrap_or("clear"));
            (state != self.property_state(game, block)).then_some(words)
        });
        let changed: Vec<_> = changed.collect();
        let then =
            if changed.is_empty() { String::new() } else { format!(", with {}", list(&changed)) };
        let (verb, sum) =
            (if change > 0 { "brings" } else { "costs" }, self.board.money(change.abs()));
        Ok(format!("It {verb} {sum} and leaves you {left}{then}."))
    }

    /// The terms of an offer that needn't be legal now: a new one, or a change to one that was received.
    pub(crate) fn read_offer(
        &self,
        game: &Game,
        player: Seat,
        text: &str,
        received: Option<(Seat, Trade)>,
    ) -> Result<Trade, LineError> {
        let reader = Reader {
            narrator: self,
            game,
            board: game.board(),
            player,
            decision: Decision::Unknown,
        };
        game.classic().ok_or(Refusal::OtherRuleset)?;
        let terms = match received {
            Some((proposer, offer)) => reader.changed_offer(proposer, offer, text),
            None => reader.terms(&format!("trade {text}")),
        };
        let possible =
            terms.and_then(|trade| Ok(game.preview_trade(player, trade).map(|_| trade)?));
        possible.map_err(|error| reader.missing_sign(text).unwrap_or(error))
    }

    /// Reads each part of a plan in the position that the earlier ones lead to.
    fn read_parts(&self, start: &Game, player: Seat, line: &str) -> Result<Vec<Action>, LineError> {
        let (mut game, mut actions) = (start.clone(), Vec::new());
        for part in line.split(';').filter(|part| !part.trim().is_empty()) {
            for action in self.read_line(&game, player, part)? {
                game.act_for(player, action, &mut ())?;
                actions.push(action);
            }
        }
        match start.check_all(player, &actions)? {
            [] => Err(inapplicable("the line has no action")),
            actions => Ok(actions.into()),
        }
    }
}

pub(crate) fn check_length(line: &str) -> Result<(), LineError> {
    if line.len() > MAX_LINE_BYTES {
        Err(inapplicable("a line may have at most 8,192 bytes"))
    } else {
        Ok(())
    }
}

pub(crate) fn inapplicable(reason: impl Into<String>) -> LineError {
    LineError::Inapplicable { reason: reason.into() }
}
