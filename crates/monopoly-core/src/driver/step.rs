//! A policy and a source of chance, as the answers that a game asks for.

use alloc::boxed::Box;

use dice_core::{Die, rand::Rng};

use super::{
    chance::{Chance, next_outcome},
    context::{BotChance, Context},
    error::PlayError,
    policy::Policy,
};
use crate::{
    game::{
        Action, Answers, ChanceOutcome, Decision, Draw, Event, Game, Observer, Purpose, Refusal,
    },
    seat::Seat,
    set::Set,
};

/// One player's policy, a source of chance and an observer, lent for some steps of play.
pub(crate) struct PolicyRunner<'a, P, C, O: ?Sized> {
    policy: &'a mut P,
    chance: &'a mut C,
    observer: &'a mut O,
}

impl<'a, P: Policy, C: Chance, O: Observer + ?Sized> PolicyRunner<'a, P, C, O> {
    #[inline]
    pub fn new(policy: &'a mut P, chance: &'a mut C, observer: &'a mut O) -> Self {
        Self { policy, chance, observer }
    }

    /// Plays until the turn is over or someone else must decide. It may go on for the seats of
    /// `more_seats`.
    #[inline(always)]
    pub fn play(mut self, game: &mut Game, more_seats: Set<Seat>) -> Result<(), PlayError> {
        match game.play_from(&mut self, more_seats) {
            Err(PlayError::Resigned { seat }) => Ok(game.resign(seat, self.observer)?),
            played => played,
        }
    }
}

impl<P, C, O: Observer + ?Sized> Observer for PolicyRunner<'_, P, C, O> {
    #[inline(always)]
    fn observe(&mut self, event: Event) {
        self.observer.observe(event);
    }
}

impl<P: Policy, C: Chance, O: Observer + ?Sized> Answers for PolicyRunner<'_, P, C, O> {
    type Error = PlayError;

    #[inline(always)]
    fn decide(&mut self, game: &Game, seat: Seat, decision: Decision) -> Result<Action, PlayError> {
        let mut dice = DecisionDice { chance: self.chance, observer: self.observer, error: None };
        let action = self.policy.decide(&mut Context { game, seat, decision, chance: &mut dice });
        match dice.error {
            None => Ok(action),
            Some(error) => Err(*error),
        }
    }

    #[inline(always)]
    fn draw(&mut self, game: &Game, draw: Draw) -> Result<ChanceOutcome, PlayError> {
        Ok(next_outcome(self.chance, game, draw)?)
    }

    #[inline]
    fn illegal(seat: Seat, action: Action, refusal: Refusal) -> PlayError {
        PlayError::IllegalAction { seat, action, refusal }
    }
}

/// What a policy gets for one decision.
struct DecisionDice<'a, C, O: ?Sized> {
    chance: &'a mut C,
    observer: &'a mut O,
    /// The first failure of a bot or its die, held back until it has answered.
    error: Option<Box<PlayError>>,
}

impl<C: Chance, O: Observer + ?Sized> BotChance for DecisionDice<'_, C, O> {
    #[inline(always)]
    fn roll(&mut self, player: Seat) -> Die {
        let purpose = Purpose::Decision;
        match self.chance.roll(purpose) {
            Ok(value) => {
                self.observer.observe(Event::Rolled { player, value, purpose });
                value
            }
            Err(error) => {
                self.fail(error.into());
                // The answer will be dropped. A fair face lets a bot that rolls until it gets a
                // six come to one.
                Die::roll(self.chance.bot_rng())
            }
        }
    }

    fn rng(&mut self) -> &mut dyn Rng {
        self.chance.bot_rng()
    }

    #[cold]
    fn fail(&mut self, error: PlayError) {
        self.error.get_or_insert(Box::new(error));
    }
}
