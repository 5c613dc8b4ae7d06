//! What a game can be fed, and feeding it.

use super::{
    action::Action,
    course,
    observer::Observer,
    refusal::Refusal,
    source::Source,
    state::Game,
    status::{ChanceOutcome, Decision, Draw, Status},
};
use crate::card::CardId;
use dice_core::Die;

impl Game {
    /// Every action that [`act`](Self::act) accepts now: none, unless a decision is due.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.course.listing().actions()
    }

    /// Whether [`act`](Self::act) would accept this action now.
    ///
    /// # Errors
    ///
    /// The reason why it wouldn't.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.course.check_in(self.course.phase, action)
    }

    /// Carries out an action of the deciding player, and all that follows from it until the game
    /// waits again.
    ///
    /// # Errors
    ///
    /// If the action isn't among the [`legal_actions`](Self::legal_actions). Then nothing changes
    /// and nothing is told.
    pub fn act(
        &mut self,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.course.act_in(self.course.phase, action, observer)
    }

    /// Every outcome that [`resolve`](Self::resolve) accepts now, with its weight: none, unless
    /// the game waits for chance. An outcome's probability is its share of all the weights.
    pub fn chance_outcomes(&self) -> impl Iterator<Item = (ChanceOutcome, u32)> + Clone + use<> {
        let (faces, cards) = match self.status() {
            Status::Chance(Draw::Die(_)) => (Die::FACES.len(), 0),
            Status::Chance(Draw::Card) => (0, self.board().deck().len() as u8),
            Status::Decision(..) | Status::Over(_) => (0, 0),
        };
        let dice = Die::FACES.into_iter().take(faces).map(ChanceOutcome::Die);
        dice.chain((0..cards).map(CardId).map(ChanceOutcome::Card)).map(|outcome| (outcome, 1))
    }

    /// Takes the die or card that the game waits for, and carries out all that follows from it
    /// until the game waits again.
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
        self.course.resolve_in(self.course.phase, outcome, observer)
    }

    /// The answer to the decision that is due which is always legal.
    #[inline]
    pub(crate) fn default_for(&self, decision: Decision) -> Action {
        self.course.default_for(decision)
    }

    /// Tells that the turn has started, if that is still owed. A die that a bot rolls to decide
    /// must be told after it.
    pub(crate) fn open_turn(&mut self, observer: &mut (impl Observer + ?Sized)) {
        self.course.open_turn(self.course.phase, observer);
    }

    /// Plays with the answers of the [`decider`](Self::decider), until the turn is over or someone
    /// else must decide.
    #[inline]
    pub(crate) fn play_from<S: Source>(&mut self, source: &mut S) -> Result<(), S::Error> {
        course::play_turn(self, source)
    }
}
