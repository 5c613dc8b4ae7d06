//! What a client is shown.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    board::BlockId,
    game::{Action, Decision, Game, Outcome, Player},
    money::Money,
    seat::Seat,
};

/// A game as its table sees it: owned data with no secret, and without the board.
///
/// With the `serde` feature it serializes as the keys of a `decision` line, and reads back.
///
/// ```
/// use monopoly_core::{Action, Board, Game};
///
/// let view = Game::new(&Board::classic(), 2)?.view();
/// assert_eq!(view.position.players[1].cash, 1_500);
/// assert_eq!(view.question.map(|question| question.legal), Some(vec![Action::Roll]));
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The decision that is due, if one is.
    pub question: Option<Question>,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// What is on the table.
    pub position: PositionView,
}

/// Who must decide what, in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Who is asked.
    pub player: Seat,
    /// What they are asked.
    pub decision: Decision,
    /// See [`Game::legal_actions`]. In a view that was read from JSON, those of a later release are
    /// left out.
    pub legal: Vec<Action>,
    /// The [default action](Game::default_action) as it is typed, so that a client can send it back
    /// even if only a later release knows it.
    pub default: String,
}

/// What is on the table, in a [`View`]. In a course game, what only the classic game has is 0,
/// false or empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PositionView {
    /// How many turns are complete.
    pub turns_played: u64,
    /// Whose turn it is.
    pub turn_of: Seat,
    /// The players, in seat order.
    pub players: Vec<PlayerView>,
    /// Classic: the bank's houses.
    pub houses_left: u32,
    /// Classic: the bank's hotels.
    pub hotels_left: u32,
    /// Classic: what waits on a parking block.
    pub pot: Money,
    /// Classic: how many more trades the mover may offer in this turn.
    pub offers_left: u32,
    /// Classic: the sum of the last throw of this turn, or 0 before the first.
    pub last_throw: u8,
    /// Classic: how many doubles have been thrown in this turn.
    pub doubles: u8,
    /// Classic: who is still in the auction that is under way, the high bidder included.
    pub bidders: Vec<Seat>,
    /// Classic: the properties that will be auctioned after this one, by rising id.
    pub to_auction: Vec<BlockId>,
    /// Classic: how many more trades each player may offer in this turn, in seat order.
    pub offers_left_by_seat: Vec<u32>,
    /// Classic: how many more counter-offers the exchange that is under way may have.
    pub counter_offers_left: u32,
    /// Classic: who has a debt that is due or that waits for a trade, and its amount.
    pub open_debt: Option<(Seat, Money)>,
    /// Classic: who has yet to make the lap that lets them buy, or throw the speed die.
    pub before_first_lap: Vec<Seat>,
    /// Classic: where each round begins, if the game is played with equal turns.
    pub first_mover: Option<Seat>,
    /// Classic: whether Mr. Monopoly is yet to take the mover on.
    pub second_move: bool,
}

/// One player, in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PlayerView {
    /// Their cash.
    pub cash: Money,
    /// Where their token is.
    pub place: BlockId,
    /// Whether they are out.
    pub bankrupt: bool,
    /// Whether they have resigned.
    pub resigned: bool,
    /// What they own, by rising id.
    pub properties: Vec<PropertyView>,
    /// Course: how many of their coming turns are lost.
    pub turns_to_wait: u32,
    /// Classic: whether they are in jail.
    pub in_jail: bool,
    /// Classic: how many throws have failed to free them.
    pub throws_in_jail: u8,
    /// Classic: how many cards they hold to leave jail with.
    pub jail_cards: usize,
}

/// One owned property, in a [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PropertyView {
    /// The property.
    pub block: BlockId,
    /// Its houses, or [`Deed::HOTEL`](crate::board::Deed::HOTEL).
    pub houses: u8,
    /// Classic: whether it is mortgaged.
    pub mortgaged: bool,
}

impl Game {
    /// The position and the decision that is due, to send to a client.
    #[must_use]
    pub fn view(&self) -> View {
        let question = self.due().map(|(player, decision)| Question {
            player,
            decision,
            legal: self.legal_actions().collect(),
            default: self.default_for(decision).to_string(),
        });
        let property = |block| PropertyView {
            block,
            houses: self.houses(block),
            mortgaged: self.is_mortgaged(block),
        };
        let player = |player: &Player| PlayerView {
            cash: player.cash(),
            place: player.place(),
            bankrupt: player.is_bankrupt(),
            resigned: player.has_resigned(),
            properties: player.properties().map(property).collect(),
            turns_to_wait: player.turns_to_wait(),
            in_jail: player.is_in_jail(),
            throws_in_jail: player.throws_in_jail(),
            jail_cards: player.jail_cards().len(),
        };
        let (turn, agenda) = self.classic().map(|it| (it.turn, it.agenda)).unwrap_or_default();
        let (classic, seats) = (self.classic(), self.players().iter().map(Player::seat));
        let position = PositionView {
            turns_played: self.turns_played(),
            turn_of: self.turn_of(),
            players: self.players().iter().map(player).collect(),
            houses_left: self.houses_left(),
            hotels_left: self.hotels_left(),
            pot: self.pot(),
            offers_left: self.offers_left(self.turn_of()),
            last_throw: turn.throw,
            doubles: turn.doubles,
            bidders: self.bidders().collect(),
            to_auction: agenda.to_auction.iter().collect(),
            offers_left_by_seat: seats.clone().map(|seat| self.offers_left(seat)).collect(),
            counter_offers_left: self.counter_offers_left(),
            open_debt: classic
                .and_then(|it| it.open_debt())
                .map(|(seat, debt)| (seat, debt.amount)),
            before_first_lap: seats.filter(|&seat| self.is_before_first_lap(seat)).collect(),
            first_mover: classic
                .filter(|_| self.board().rules().equal_turns())
                .map(|it| it.first_mover),
            second_move: agenda.second_move,
        };
        View { question, outcome: self.outcome(), position }
    }
}
