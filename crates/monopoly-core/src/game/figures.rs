//! Rents, costs and what the bank has, so that no front end need work them out.

use super::{
    action::Action,
    classic::Classic,
    refusal::Refusal,
    state::{Game, State, with_ruleset},
};
use crate::{
    board::{BlockId, Group},
    money::Money,
    seat::Seat,
};

impl Game {
    /// What another player would owe now for reaching this block: 0 if it earns no rent. Only a
    /// utility's rent depends on the `throw` that led there.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board, Game, Seat};
    ///
    /// let water_works = BlockId(28);
    /// let game = Game::builder(&Board::classic(), 2).property(Seat(1), water_works, 0).build()?;
    /// assert_eq!(game.rent(water_works, 7), 4 * 7);
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    #[must_use]
    pub fn rent(&self, block: BlockId, throw: u8) -> Money {
        match (&self.state, self.owner(block)) {
            (State::Course(_), Some(_)) => self.board().deed_of(block).rent(self.houses(block)),
            (State::Classic(state), Some(owner)) if state.earns(block, owner) => {
                state.rent(block, owner, throw)
            }
            (State::Classic(_), Some(_)) | (_, None) => 0,
        }
    }

    /// What an action would take from the deciding player's cash: negative if it brings some. For a
    /// bid or an offer, that is if it succeeds, and a trade's includes any interest.
    ///
    /// # Errors
    ///
    /// If the action isn't legal now.
    pub fn cost_of(&self, action: Action) -> Result<Money, Refusal> {
        self.check(action).map(|()| with_ruleset!(&self.state, state => state.cost_of(action)))
    }

    /// The most cash that a player could have at once. In the course game, that is after selling
    /// every property; in the classic game, after selling every building and mortgaging everything.
    /// 0 for an empty seat.
    #[must_use]
    pub fn raisable(&self, player: Seat) -> Money {
        self.players()
            .get(player.index())
            .map_or(0, |_| with_ruleset!(&self.state, state => state.raisable(player)))
    }

    /// Classic: who owns every street of this group, if anyone does. No one in the course game.
    #[must_use]
    pub fn owner_of_group(&self, group: &Group) -> Option<Seat> {
        let owner = self.classic().and(self.owner(group.first()))?;
        group.streets.is_subset(self.player(owner).owned()).then_some(owner)
    }

    /// Classic: whether this block is a mortgaged property. Never in the course game.
    #[must_use]
    #[inline]
    pub fn is_mortgaged(&self, block: BlockId) -> bool {
        self.classic().is_some_and(|state| state.mortgaged.contains(block))
    }

    /// Classic: how many houses the bank has. 0 in the course game, which keeps no stock.
    #[must_use]
    #[inline]
    pub fn houses_left(&self) -> u32 {
        self.classic().map_or(0, |state| state.stock().0)
    }

    /// Classic: how many hotels the bank has. 0 in the course game.
    #[must_use]
    #[inline]
    pub fn hotels_left(&self) -> u32 {
        self.classic().map_or(0, |state| state.stock().1)
    }

    /// Classic: what reaching a parking block would bring. 0 unless the game is played with a pot.
    #[must_use]
    #[inline]
    pub fn pot(&self) -> Money {
        self.classic().map_or(0, |state| state.pot)
    }

    /// Classic: who is still in the auction that is under way, the high bidder included. Otherwise
    /// no one.
    #[must_use]
    pub fn bidders(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        self.classic().map(|state| state.bidders()).unwrap_or_default().iter()
    }

    /// Classic: how many more trades a player may offer in this turn, whoever's turn it is. 0 for an
    /// empty seat, and in the course game.
    #[must_use]
    #[inline]
    pub fn offers_left(&self, player: Seat) -> u32 {
        self.classic()
            .filter(|_| player.index() < self.players().len())
            .map_or(0, |state| state.offers_left(player))
    }

    /// Classic: how many more counter-offers the exchange that is under way may have. Otherwise 0.
    #[must_use]
    pub fn counter_offers_left(&self) -> u32 {
        self.classic().map_or(0, Classic::counter_offers_left)
    }

    /// Classic: whether a player has yet to make the [lap](crate::board::Rules::lap_before_buying) that lets
    /// them buy, or throw the speed die.
    #[must_use]
    pub fn is_before_first_lap(&self, player: Seat) -> bool {
        self.classic().is_some_and(|state| state.before_first_lap.contains(player))
    }
}
