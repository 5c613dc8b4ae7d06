use alloc::{format, string::String, vec::Vec};

use crate::{
    board::{BlockSet, Board, Deed, Effect, Wording},
    game::{Refusal, Trade},
    money::Money,
    name::{self, count},
    seat::Seat,
};

/// Words events, decisions and refusals in plain English. The wording may improve between releases.
///
/// ```
/// use monopoly_core::{Board, Driver, Event, Game, Narrator, bots::Computer};
///
/// let board = Board::course();
/// let narrator = Narrator::new(&board, ["Ada", "Bo"]);
/// let mut print = |event: Event| println!("{}", narrator.tell(event));
/// let mut driver = Driver::seeded(1).seat(Computer).seat(Computer);
/// driver.play_turn(&mut Game::new(&board, 2)?, &mut print)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrator {
    pub(crate) board: Board,
    pub(crate) names: Vec<String>,
}

impl Narrator {
    /// A narrator for a game on this board, with the players' names in seat order. `You` works as
    /// a name. Control characters in a name are spelled out.
    pub fn new(board: &Board, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = names.into_iter().map(|name| name::safe(name.as_ref())).collect();
        Self { board: board.clone(), names }
    }

    /// A player's name, or `Seat 2` if none was given.
    #[must_use]
    pub fn name(&self, player: Seat) -> String {
        self.names.get(player.index()).cloned().unwrap_or_else(|| format!("Seat {player}"))
    }

    /// The player whom a person means: by seat as `1` or `#1`, or by name as a
    /// [block is found](Board::find_loosely), if that fits no one else. The number of a seat always means
    /// that seat, as it does in the text of a [`Trade`](crate::Trade), even if someone has it as their name.
    #[must_use]
    pub fn find_player(&self, text: &str) -> Option<Seat> {
        let seat = text.trim().trim_start_matches('#').parse().map(Seat).ok();
        seat.filter(|seat| seat.index() < self.names.len())
            .or_else(|| name::find_player(&self.names, text))
    }

    /// A refusal as a sentence, with the names of its blocks and players.
    #[must_use]
    pub fn refuse(&self, refusal: Refusal) -> String {
        as_sentence(refusal.words(Wording::Of(&self.board), |seat| self.object(Some(seat))))
    }

    /// What a card does, in the board's own names and currency.
    #[must_use]
    pub fn effect(&self, effect: Effect) -> String {
        effect.words(Wording::Of(&self.board))
    }

    /// So many cards to leave jail with, by the name of the board's jail: `2 jail cards`.
    #[must_use]
    pub fn jail_cards(&self, cards: usize) -> String {
        count(cards, &format!("{} card", self.board.jail_name()))
    }

    /// What a trade gives its partner, and what it asks of them.
    pub(crate) fn terms(&self, trade: &Trade) -> (String, String) {
        let side = |blocks: BlockSet, cards: usize, cash: Money| {
            let mut items: Vec<String> =
                blocks.iter().map(|id| self.board.name_of(id).into()).collect();
            items.extend((cards != 0).then(|| self.jail_cards(cards)));
            items.extend((cash > 0).then(|| format!("{} in cash", self.board.money(cash))));
            list(&items)
        };
        (
            side(trade.give, trade.cards_given(), trade.cash()),
            side(trade.take, trade.cards_taken(), trade.cash().saturating_neg()),
        )
    }

    /// A player or the bank, within a sentence.
    pub(crate) fn object(&self, seat: Option<Seat>) -> String {
        match seat.map(|seat| self.name(seat)) {
            None => "the bank".into(),
            Some(name) if name == "You" => "you".into(),
            Some(name) => name,
        }
    }
}

/// Words with a capital letter and a full stop.
pub(crate) fn as_sentence(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words + "."
}

/// As in `a, b and c`.
pub(crate) fn list(items: &[String]) -> String {
    match items {
        [] => "nothing".into(),
        [one] => one.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub(crate) fn buildings(level: u8) -> String {
    match level {
        0 => "no house".into(),
        Deed::HOTEL => "a hotel".into(),
        _ => count(level.into(), "house"),
    }
}
