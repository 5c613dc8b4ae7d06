//! Actions as people type them.

use alloc::{string::String, vec::Vec};

use super::{action::Action, state::Game, trade::Trade};
use crate::{
    board::{BlockId, Board, LookupError},
    money::{has_sign, is_thousands, read_amount},
    name,
    ruleset::Ruleset,
    seat::Seat,
};

const CLASSIC: &str = "roll, pay, card, buy, pass, bid AMOUNT, accept, end, build STREET, \
                       sell-house STREET, mortgage PROPERTY, redeem PROPERTY, trade, move STEPS, draw or bankrupt";
const TRADE: &str = "trade SEAT give ITEMS take ITEMS, as in: trade 1 give 11,card,$150 take 19";

/// Enough for every block by its name. It bounds the search for where the items end.
pub(crate) const MAX_LINE_BYTES: usize = 8_192;

/// Why typed text is no action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// The words are none of the course game's actions.
    #[error(
        "{} is no action: expected roll, buy, build, end, sell PROPERTY or place PROPERTY",
        name::quote(.text)
    )]
    Unknown {
        /// What was typed.
        text: String,
    },
    /// The words that should name a block name no single one.
    #[error(transparent)]
    Block(#[from] LookupError),
    /// The words are none of the classic game's actions, or a part of one is wrong.
    #[error("can't read {}: expected {expected}", name::quote(.text))]
    Malformed {
        /// What was typed, or the wrong part of it.
        text: String,
        /// What would be right, worded for people.
        expected: &'static str,
    },
}

/// What the words of a board mean.
#[derive(Clone, Copy)]
struct Vocabulary<'a> {
    /// With none, a block is its id.
    board: Option<&'a Board>,
    /// Who makes the action, in which game, if that is known.
    player: Option<(&'a Game, Seat)>,
}

impl Vocabulary<'_> {
    fn find(self, text: &str) -> Result<BlockId, LookupError> {
        let by_id = || {
            text.trim().parse().map(BlockId).map_err(|_| LookupError::Unknown { text: text.into() })
        };
        self.board.map_or_else(by_id, |board| board.find_loosely(text))
    }

    /// A block, or those of a group that this owner has. If they have none, it is the whole group.
    fn find_all(self, text: &str, owner: Option<Seat>) -> Result<Vec<BlockId>, LookupError> {
        let Some(board) = self.board else { return self.find(text).map(|id| [id].into()) };
        let mut blocks = board.find_all(text)?;
        let is_owned = |id: &BlockId| {
            self.player.is_some_and(|(game, me)| game.owner(*id) == owner.or(Some(me)))
        };
        if blocks.iter().any(is_owned) {
            blocks.retain(is_owned);
        }
        Ok(blocks)
    }
}

impl Action {
    /// Reads an action of the board's rule set as a person types it. A block is given by id or by
    /// name, as for [`Board::find_loosely`]. Case and stray spaces don't matter. Whether the action
    /// is legal is for the game to say.
    ///
    /// The items of a trade have commas between them: properties, [groups](Board::find_all), `card` for each jail card, and
    /// one amount such as `$1,500`. Either half may be left out. The board's own
    /// [currency sign](Board::currency) may stand in place of `$`, before the number or after it.
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, Seat, Trade};
    ///
    /// assert_eq!(Action::parse("Sell Tuzla", &Board::course()), Ok(Action::Sell(BlockId(4))));
    /// assert_eq!(
    ///     Action::parse("trade 1 give $1,500 take Boardwalk", &Board::classic()),
    ///     Ok(Trade::with(Seat(1)).pay(1_500).take(BlockId(39)).into()),
    /// );
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no action, or names no single block.
    pub fn parse(text: &str, board: &Board) -> Result<Self, ParseActionError> {
        Self::parse_with(
            text,
            board.rules().ruleset(),
            Vocabulary { board: Some(board), player: None },
        )
    }

    /// As [`parse`](Self::parse), where a group in a trade is what its giver has of it.
    pub(crate) fn parse_for(
        text: &str,
        game: &Game,
        player: Seat,
    ) -> Result<Self, ParseActionError> {
        let vocabulary = Vocabulary { board: Some(game.board()), player: Some((game, player)) };
        Self::parse_with(text, game.board().rules().ruleset(), vocabulary)
    }

    /// Reads an action as it displays, with no board.
    #[cfg(feature = "serde")]
    pub(crate) fn from_stored(text: &str) -> Option<Self> {
        // No text means one thing in one rule set and another in the other.
        let parse =
            |ruleset| Self::parse_with(text, ruleset, Vocabulary { board: None, player: None });
        parse(Ruleset::Course).or_else(|_| parse(Ruleset::Classic)).ok()
    }

    fn parse_with(
        text: &str,
        ruleset: Ruleset,
        vocabulary: Vocabulary<'_>,
    ) -> Result<Self, ParseActionError> {
        use Ruleset::{Classic, Course};

        let (verb, rest) = first_word(text);
        let block = || match rest {
            "" => Err(malformed(text, "a property after it, by id or name")),
            _ => Ok(vocabulary.find(rest)?),
        };
        Ok(match (ruleset, &*name::fold_case(verb), &*name::fold_case(rest)) {
            (_, "roll", "") => Self::Roll,
            (_, "buy", "") => Self::Buy,
            (_, "end", "" | "turn") => Self::EndTurn,
            (Course, "build", "") => Self::Build,
            (Course, "sell", _) if !rest.is_empty() => Self::Sell(block()?),
            (Course, "place", _) if !rest.is_empty() => Self::PlaceHouse(block()?),
            (Course, ..) => return Err(ParseActionError::Unknown { text: text.trim().into() }),
            (Classic, "pay", "") => Self::PayFine,
            (Classic, "card", "") => Self::UseCard,
            (Classic, "pass", "") => Self::Pass,
            (Classic, "accept", "") => Self::Accept,
            (Classic, "draw", "") => Self::Draw,
            (Classic, "bankrupt", "") => Self::GoBankrupt,
            (Classic, "bid", _) => Self::Bid(
                read_amount(rest, vocabulary.board.and_then(Board::currency))
                    .map_err(|expected| malformed(text, expected))?,
            ),
            (Classic, "move", _) => {
                Self::Move(rest.parse().map_err(|_| malformed(text, "the steps, as in: move 5"))?)
            }
            (Classic, "build", _) => Self::BuildOn(block()?),
            (Classic, "sell-house", _) => Self::SellHouse(block()?),
            (Classic, "mortgage", _) => Self::Mortgage(block()?),
            (Classic, "redeem", _) => Self::Redeem(block()?),
            (Classic, "trade", _) => Self::Trade(trade(text, vocabulary)?),
            (Classic, ..) => return Err(malformed(text, CLASSIC)),
        })
    }
}

pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim_start())
}

fn malformed(text: &str, expected: &'static str) -> ParseActionError {
    ParseActionError::Malformed { text: text.trim().into(), expected }
}

fn trade(text: &str, vocabulary: Vocabulary<'_>) -> Result<Trade, ParseActionError> {
    let words: Vec<_> = text.split_whitespace().collect();
    let wrong = || malformed(text, TRADE);
    let [_, seat, verb, words @ ..] = &words[..] else { return Err(wrong()) };
    let empty = Trade::with(Seat(seat.parse().map_err(|_| wrong())?));
    let (gives, other) = match &*name::fold_case(verb) {
        _ if text.len() > MAX_LINE_BYTES => return Err(malformed(text, "at most 8,192 bytes")),
        "give" => (true, "take"),
        "take" => (false, "give"),
        _ => return Err(wrong()),
    };
    // A name may hold the word that parts the halves, so a few readings are tried.
    let parts = (0..words.len()).filter(|&at| words[at].eq_ignore_ascii_case(other)).take(4);
    let halves = parts.map(|at| {
        let first = add_items(empty, gives, &words[..at], vocabulary)?;
        add_items(first, !gives, &words[at + 1..], vocabulary)
    });
    let mut readings: Vec<_> = halves.chain([add_items(empty, gives, words, vocabulary)]).collect();
    readings.swap_remove(readings.iter().position(Result::is_ok).unwrap_or(0))
}

fn add_items(
    mut trade: Trade,
    gives: bool,
    words: &[&str],
    vocabulary: Vocabulary<'_>,
) -> Result<Trade, ParseActionError> {
    let (list, currency) = (words.join(" "), vocabulary.board.and_then(Board::currency));
    let owner = (!gives).then_some(trade.partner());
    let mut pieces = &list.split(',').collect::<Vec<_>>()[..];
    while let [first, rest @ ..] = pieces {
        let mut used = 1;
        let item = |used: usize| pieces[..used].join(",");
        if first.trim().is_empty() {
            return Err(malformed(&list, "properties, card or $AMOUNT, with commas between"));
        } else if first.trim().eq_ignore_ascii_case("card") {
            trade = if gives { trade.give_card() } else { trade.take_card() };
        } else if has_sign(first, currency) {
            used += rest.iter().take_while(|piece| is_thousands(piece.trim_end())).count();
            let cash = read_amount(&item(used), currency)
                .map_err(|expected| malformed(&item(used), expected))?;
            if trade.cash() != 0 {
                return Err(malformed(&list, "one sum in a trade, such as $150"));
            }
            trade = trade.pay(if gives { cash } else { -cash });
        } else if first.trim().parse::<u16>().is_ok()
            && rest.first().is_some_and(|next| {
                next.get(..3).is_some_and(is_thousands) && has_sign(next, currency)
            })
        {
            // "1,500€" could also be property 1 and 500€.
            return Err(malformed(&list, "the sign before a sum with a comma, as in $1,500"));
        } else {
            let find = |text: &str| vocabulary.find_all(text, owner);
            // A name may hold commas too. The most pieces that name a block are taken.
            let names = (1..=pieces.len().min(4)).rev().map(|used| (used, find(&item(used))));
            used = names.into_iter().find(|(_, found)| found.is_ok()).map_or(1, |(used, _)| used);
            let blocks = find(item(used).trim())?.into_iter();
            trade = blocks.fold(trade, if gives { Trade::give } else { Trade::take });
        }
        pieces = &pieces[used..];
    }
    Ok(trade)
}
