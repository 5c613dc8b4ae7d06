//! What a game can be fed, and feeding it.

use super::{
    action::Action,
    answers::Answers,
    classic, course,
    listing::Listing,
    observer::Observer,
    refusal::Refusal,
    state::{Game, State, with_ruleset},
    status::{ChanceOutcome, Decision, Draw, Status},
};
use crate::{
    board::{CardId, CardSet},
    seat::Seat,
    set::Set,
};
use dice_core::Die;

impl Game {
    /// The actions that [`act`](Self::act) accepts now: none, unless a decision is due.
    ///
    /// That is all of them, but for the classic game's trades, which aren't listed, and its bids.
    /// Of those, three are: the high bid plus 1, plus a tenth of the price, and plus half of it. None
    /// is below the [least bid](crate::board::Rules::least_bid).
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, Game, Seat};
    ///
    /// let game = Game::builder(&Board::classic(), 2).property(Seat(0), BlockId(5), 0).build()?;
    /// assert!(game.legal_actions().eq([Action::Roll, Action::Mortgage(BlockId(5))]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[allow(clippy::must_use_candidate, reason = "an iterator is `must_use` already")]
    pub fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.listing()
    }

    #[inline]
    pub(crate) fn listing(&self) -> Listing {
        with_ruleset!(&self.state, state => state.listing())
    }

    /// Whether [`act`](Self::act) would accept this action now.
    ///
    /// # Errors
    ///
    /// The reason why it wouldn't.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        with_ruleset!(&self.state, state => state.check_in(state.phase, action))
    }

    /// Carries out an action of the deciding player, and all that follows from it until the game
    /// waits again.
    ///
    /// # Errors
    ///
    /// If the action fails the [`check`](Self::check). Then nothing changes and nothing is told.
    pub fn act(
        &mut self,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        with_ruleset!(&mut self.state, state => state.act_in(state.phase, action, observer))?;
        self.answer_for_resigned(observer);
        Ok(())
    }

    /// Every outcome that [`resolve`](Self::resolve) accepts now, with its weight: none, unless
    /// the game waits for chance. An outcome's probability is its share of all the weights.
    ///
    /// Two dice are listed with the lower first, and are taken in either order.
    ///
    /// ```
    /// use monopoly_core::{Action, Board, Game};
    ///
    /// let mut game = Game::new(&Board::classic(), 2)?;
    /// game.act(Action::Roll, &mut ())?;
    /// assert_eq!(game.chance_outcomes().map(|(_, weight)| weight).sum::<u32>(), 36);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chance_outcomes(&self) -> impl Iterator<Item = (ChanceOutcome, u32)> + Clone + use<> {
        let (faces, pairs, cards) = match (self.status(), self.classic()) {
            (Status::Chance(Draw::Die(_)), _) => (6, 0, CardSet::EMPTY),
            (Status::Chance(Draw::Dice(_)), _) => (0, 6, CardSet::EMPTY),
            (Status::Chance(Draw::Card), Some(state)) => {
                (0, 0, state.next_cards().iter().copied().collect())
            }
            (Status::Chance(Draw::Card), None) => {
                (0, 0, (0..self.board().deck().len() as u8).map(CardId).collect())
            }
            (Status::Chance(Draw::Deed) | Status::Decision(..) | Status::Over(_), _) => {
                (0, 0, CardSet::EMPTY)
            }
        };
        let deeds = self.table().unsold().only_if(self.status() == Status::Chance(Draw::Deed));
        let singles =
            cards.iter().map(ChanceOutcome::Card).chain(deeds.iter().map(ChanceOutcome::Deed));
        let dice = Die::FACES.into_iter().take(faces).map(|die| (ChanceOutcome::Die(die), 1));
        let pairs = Die::FACES.into_iter().take(pairs).flat_map(|low| {
            let highs = Die::FACES.into_iter().filter(move |&high| high >= low);
            highs.map(move |high| (ChanceOutcome::Dice(low, high), if low == high { 1 } else { 2 }))
        });
        dice.chain(pairs).chain(singles.map(|outcome| (outcome, 1)))
    }

    /// Takes the dice or card that the game waits for, and carries out all that follows from it
    /// until the game waits again.
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, ChanceOutcome, Die, Game};
    ///
    /// let mut game = Game::new(&Board::classic(), 2)?;
    /// game.act(Action::Roll, &mut ())?;
    /// game.resolve(ChanceOutcome::Dice(Die::new(4)?, Die::new(6)?), &mut ())?;
    /// assert_eq!(game.players()[0].place(), BlockId(10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the outcome isn't among the [`chance_outcomes`](Self::chance_outcomes). Then nothing
    /// changes and nothing is told.
    pub fn resolve(
        &mut self,
        outcome: ChanceOutcome,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        with_ruleset!(&mut self.state, state => state.resolve_in(state.phase, outcome, observer))?;
        self.answer_for_resigned(observer);
        Ok(())
    }

    /// An answer that is always legal, if a decision is due: roll, end the turn or pass. For a Free
    /// House or a debt of the course game it picks the dearest property. For a classic debt it
    /// mortgages the cheapest that it can, or else sells a house of the cheapest, and if that
    /// can't cover the debt it goes bankrupt. It draws in place of paying for a card, and puts a
    /// building that was won at auction on the dearest street.
    #[must_use]
    pub fn default_action(&self) -> Option<Action> {
        let Status::Decision(_, decision) = self.status() else { return None };
        Some(self.default_for(decision))
    }

    /// The refusal that every action gets while no decision is due.
    pub(crate) fn why_no_decision(&self) -> Refusal {
        match self.status() {
            Status::Chance(Draw::Die(_)) => Refusal::AwaitingDie,
            Status::Chance(Draw::Dice(_)) => Refusal::AwaitingDice,
            Status::Chance(Draw::Card) => Refusal::AwaitingCard,
            Status::Chance(Draw::Deed) => Refusal::AwaitingDeed,
            Status::Decision(..) => Refusal::AwaitingDecision,
            Status::Over(_) => Refusal::GameOver,
        }
    }

    /// The answer to the decision that is due which is always legal.
    #[inline(always)]
    pub(crate) fn default_for(&self, decision: Decision) -> Action {
        with_ruleset!(&self.state, state => state.default_for(decision))
    }

    /// Tells that the turn has started, if that is still owed. A die that a bot rolls to decide
    /// must be told after it.
    pub(crate) fn open_turn(&mut self, observer: &mut (impl Observer + ?Sized)) {
        with_ruleset!(&mut self.state, state => { state.open_turn(state.phase, observer); });
    }

    /// Plays with the answers of the [`decider`](Self::decider), until the turn is over or someone
    /// else must decide. It may go on from there, for as long as one of `more_seats` decides.
    #[inline]
    pub(crate) fn play_from<A: Answers>(
        &mut self,
        answers: &mut A,
        more_seats: Set<Seat>,
    ) -> Result<(), A::Error> {
        match self.state {
            _ if self.table().holdings.has_resignations() => self.step_with_resignations(answers),
            State::Course(_) => course::play(self, answers, more_seats),
            State::Classic(_) => classic::play(self, answers, more_seats),
        }
    }
}
