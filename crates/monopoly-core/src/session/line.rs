//! From a line that a person has typed to the actions that it means.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use super::live::Session;
use crate::{
    board::{BlockId, Board, Group},
    game::{Action, Decision, Event, Game, ParseActionError, Refusal, first_word},
    name,
    narration::{Narrator, as_sentence},
    ruleset::Ruleset,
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
    /// If it isn't this player's decision, the line has more than 8,192 bytes or means nothing, or
    /// the rules refuse any part of it.
    pub fn read_line(&self, player: Seat, line: &str) -> Result<Vec<Action>, LineError> {
        self.check_turn(player)?;
        let (_, decision) = self.game.due().ok_or(Refusal::NotYourDecision { player })?;
        if line.len() > MAX_BYTES {
            return Err(inapplicable("a line may have at most 8,192 bytes"));
        }
        let reader =
            Reader { session: self, game: &self.game, board: self.game.board(), player, decision };
        let actions = reader.read(line)?;
        self.game.check_all(player, &actions)?;
        Ok(actions)
    }
}

fn inapplicable(reason: impl Into<String>) -> LineError {
    LineError::Inapplicable { reason: reason.into() }
}

type Actions = Result<Vec<Action>, LineError>;

struct Reader<'a> {
    session: &'a Session,
    game: &'a Game,
    board: &'a Board,
    player: Seat,
    decision: Decision,
}

impl Reader<'_> {
    fn read(&self, line: &str) -> Actions {
        let (word, rest) = first_word(line);
        let is_course = self.board.rules().ruleset() == Ruleset::Course;
        let is_amount = word.starts_with(|c: char| c.is_ascii_digit() || c == '$');
        match (&*name::fold_case(word), rest) {
            ("y" | "yes", "") => match self.decision.yes() {
                Some(action) => Ok(vec![action]),
                None => Err(inapplicable("nothing is asked that yes would answer")),
            },
            ("n" | "no", "") => Ok(vec![if is_course { Action::EndTurn } else { Action::Pass }]),
            _ if is_course => self.one_action(line),
            (_, "") if is_amount && matches!(self.decision, Decision::Auction { .. }) => {
                self.one_action(&format!("bid {word}"))
            }
            ("redeem", "") if let Decision::Mortgaged { block } = self.decision => {
                Ok(vec![Action::Redeem(block)])
            }
            ("raise", "") if matches!(self.decision, Decision::Debt { .. }) => {
                Ok(self.game.plan_raising())
            }
            ("raise", "") => Err(inapplicable("you have no debt to raise cash for")),
            ("trade" | "give" | "take", _) => {
                self.trade(line).map_err(|error| self.missing_sign(line).unwrap_or(error))
            }
            ("sell", "") => self.one_action("sell-house"),
            (_, "") => self.one_action(line),
            ("build", _) if let Some((group, count)) = self.building_order(rest) => {
                Ok(self.game.plan_building(group, count)?)
            }
            ("build", _) => self.on_each(Action::BuildOn, rest),
            ("sell" | "sell-house", _) => self.on_each(Action::SellHouse, rest),
            ("mortgage", _) => self
                .on_each(Action::Mortgage, rest)
                .or_else(|error| self.on_all(Action::Mortgage, rest, error)),
            ("redeem", _) => self
                .on_each(Action::Redeem, rest)
                .or_else(|error| self.on_all(Action::Redeem, rest, error)),
            _ => self.one_action(line),
        }
    }

    fn one_action(&self, text: &str) -> Actions {
        Ok(vec![Action::parse(text, self.board)?])
    }

    /// An action on one block, or on each of a list: names with commas between them, or ids.
    fn on_each(&self, action: fn(BlockId) -> Action, list: &str) -> Actions {
        let find = |text| self.board.find_loosely(text).map_err(ParseActionError::Block);
        let is_all_ids = list.chars().all(|c| c.is_ascii_digit() || c == ',' || c.is_whitespace());
        let items = list.split(|c: char| c == ',' || (is_all_ids && c.is_whitespace()));
        let items: Vec<_> = items.filter(|item| !item.trim().is_empty()).collect();
        let blocks = match find(list) {
            Err(_) if items.len() > 1 => items.into_iter().map(find).collect::<Result<_, _>>()?,
            whole => vec![whole?],
        };
        Ok(blocks.into_iter().map(action).collect())
    }

    /// Mortgages or redeems all that the player has, or all that they have of a group.
    fn on_all(&self, action: fn(BlockId) -> Action, text: &str, otherwise: LineError) -> Actions {
        let all = (name::fold_case(text) == "all").then(|| self.board.property_set());
        let among =
            self.board.find_group(text).map(|group| group.streets).or(all).ok_or(otherwise)?;
        let is_redeeming = matches!(action(BlockId::START), Action::Redeem(_));
        let owned = self.game.player(self.player).owned().intersection(among);
        let blocks = owned.filter(|block| self.game.is_mortgaged(block) == is_redeeming);
        if blocks.is_empty() {
            let verb = if is_redeeming { "redeem" } else { "mortgage" };
            return Err(inapplicable(format!("you have nothing there to {verb}")));
        }
        Ok(blocks.iter().map(action).collect())
    }

    /// Reads `orange 6`, `6 orange` or `orange`. Before a number, a street can stand for its group.
    fn building_order(&self, text: &str) -> Option<(&Group, usize)> {
        let named = |name| self.board.find_group(name);
        let of_street = |name| self.board.group_of(self.board.find_loosely(name).ok()?);
        let count = |word: &str| word.parse().ok().filter(|&count| count != 0);
        let count_last = text.rsplit_once(' ').and_then(|(name, word)| {
            Some((named(name).or_else(|| of_street(name))?, count(word)?))
        });
        let count_first =
            text.split_once(' ').and_then(|(word, name)| Some((named(name)?, count(word)?)));
        let order = count_last.or(count_first).or(named(text).map(|group| (group, 1)));
        order.filter(|_| self.board.find(text).is_err())
    }

    /// A trade whose partner may be given by name.
    fn trade(&self, line: &str) -> Actions {
        let words: Vec<_> = line.split_whitespace().collect();
        let is_verb =
            |word: &str| ["give", "take"].iter().any(|verb| word.eq_ignore_ascii_case(verb));
        // A name may hold any word, so each place where the items could begin is tried, the last
        // one first.
        let starts: Vec<_> = (2..words.len()).filter(|&at| is_verb(words[at])).take(4).collect();
        let Some(&first) = starts.first().filter(|_| !is_verb(words[0])) else {
            return self.one_action(if is_verb(words[0]) { "trade" } else { line });
        };
        let partner = |end: usize| {
            let after_with = words[1].eq_ignore_ascii_case("with").then(|| words[2..end].join(" "));
            let find = |name: &str| self.session.find_player(name);
            find(&words[1..end].join(" ")).or_else(|| find(&after_with?))
        };
        let actions = match starts.into_iter().rev().find_map(|at| Some((partner(at)?, at))) {
            Some((seat, at)) => {
                self.one_action(&format!("trade {seat} {}", words[at..].join(" ")))?
            }
            None if words[1].parse::<u8>().is_ok() => self.one_action(line)?,
            None => {
                let (name, names) =
                    (name::quote(&words[1..first].join(" ")), self.session.names().join(", "));
                return Err(inapplicable(format!("{name} is no single player: they are {names}")));
            }
        };
        // Checked here too, since a refusal may come from a sum that was taken for an id.
        self.game.check_all(self.player, &actions)?;
        Ok(actions)
    }

    /// The error for a bare number among a trade's items that is the id of no property.
    fn missing_sign(&self, line: &str) -> Option<LineError> {
        let line = name::fold_case(line).replace(", ", " ").replace("$ ", "$");
        let items = line.split(' ').skip_while(|&word| word != "give" && word != "take");
        let is_amount = |text: &&str| {
            let is_property = text.parse().is_ok_and(|id| self.board.deed(BlockId(id)).is_some());
            !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) && !is_property
        };
        let word = items
            .filter(|word| !word.contains('$'))
            .find(|word| word.split(',').any(|it| is_amount(&it)))?;
        let is_one_amount = word.split(',').skip(1).all(|group| group.len() == 3)
            && word.starts_with(|c: char| c.is_ascii_digit());
        let amount = if is_one_amount { word } else { word.split(',').find(is_amount)? };
        Some(inapplicable(format!("{amount} is no property's id: for cash, write ${amount}")))
    }
}
