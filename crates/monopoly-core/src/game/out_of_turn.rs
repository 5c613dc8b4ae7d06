//! Checking, listing and taking the actions of any seat, whoever is deciding.

use super::{
    action::Action,
    listing::Listing,
    observer::Observer,
    refusal::Refusal,
    state::{Game, State, with_ruleset},
};
use crate::{board::BlockSet, seat::Seat};

/// Acting for any seat. For the deciding player, these are [`check`](Self::check),
/// [`legal_actions`](Self::legal_actions) and [`act`](Self::act). Anyone else may act only with the
/// classic setting [`any_time`](crate::board::Rules::any_time). They may then build, sell, mortgage, redeem
/// and offer trades, while the mover is to roll or to end the turn.
impl Game {
    /// Whether this player may take this action now.
    ///
    /// # Errors
    ///
    /// The reason why they may not.
    pub fn check_for(&self, player: Seat, action: Action) -> Result<(), Refusal> {
        match (self.is_out_of_turn(player), self.classic()) {
            (false, _) => self.check(action),
            (true, Some(classic)) => classic.check_out_of_turn(player, action),
            (true, None) => Err(self.not_for(player)),
        }
    }

    /// The actions that this player may take now, but for trades and most bids.
    #[allow(clippy::must_use_candidate, reason = "an iterator is `must_use` already")]
    pub fn legal_actions_for(
        &self,
        player: Seat,
    ) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        match (self.is_out_of_turn(player), self.classic()) {
            (false, _) => with_ruleset!(&self.state, state => state.listing()),
            (true, Some(classic)) => classic.listing_out_of_turn(player),
            (true, None) => {
                Listing::new(|_| false, [0; _], Default::default(), |_| BlockSet::EMPTY)
            }
        }
    }

    /// Carries out an action of this player. Once all that an action out of turn brings is settled,
    /// the mover is back at their decision.
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, Decision, Game, Preset, Seat, Status};
    ///
    /// let board = Board::classic().with_preset(Preset::Official)?;
    /// let mut game = Game::builder(&board, 2).property(Seat(1), BlockId(39), 0).build()?;
    /// game.act_for(Seat(1), Action::Mortgage(BlockId(39)), &mut ())?;
    /// assert_eq!(game.status(), Status::Decision(Seat(0), Decision::Roll));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the action fails [`check_for`](Self::check_for). Then nothing changes and nothing is told.
    pub fn act_for(
        &mut self,
        player: Seat,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        match (self.is_out_of_turn(player), &mut self.state) {
            (false, _) => return self.act(action, observer),
            (true, State::Classic(classic)) => classic.act_out_of_turn(player, action, observer)?,
            (true, State::Course(_)) => return Err(self.not_for(player)),
        }
        self.answer_for_resigned(observer);
        Ok(())
    }

    /// Classic: a player takes back their offer, which waits for its answer. It still counts among
    /// their offers of the turn, and an offer that it countered doesn't come back.
    ///
    /// # Errors
    ///
    /// If no offer of theirs is open. Then nothing changes.
    pub fn withdraw(
        &mut self,
        player: Seat,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        let open = self.open_offer().filter(|offer| offer.0 == player);
        let ((_, trade), classic) =
            open.zip(self.classic_mut()).ok_or(Refusal::NothingToWithdraw)?;
        classic.withdraw(player, trade.partner(), observer);
        self.answer_for_resigned(observer);
        Ok(())
    }

    /// The refusal for a player who isn't asked.
    pub(crate) fn not_for(&self, player: Seat) -> Refusal {
        Refusal::NotYourDecision { player, asked: self.due().map(|(asked, _)| asked) }
    }

    /// Whether a decision is due, and is someone else's.
    pub(crate) fn is_out_of_turn(&self, player: Seat) -> bool {
        self.due().is_some_and(|(decider, _)| decider != player)
    }
}
