//! A policy and a source of chance, as the answers that a game asks for.

use dice_core::{Die, rand::Rng};

use super::{
    chance::{Chance, ChanceError, supply},
    context::{BotChance, Context},
    error::PlayError,
    policy::Policy,
};
use crate::{
    game::{
        Action, ChanceOutcome, Decision, Draw, Event, Game, Observer, Purpose, Refusal, Source,
    },
    seat::Seat,
};

/// One player's policy, a source of chance and an observer, lent for some steps of play.
pub(crate) struct Stepper<'a, P, C, O: ?Sized> {
    policy: &'a mut P,
    chance: &'a mut C,
    observer: &'a mut O,
}

impl<'a, P: Policy, C: Chance, O: Observer + ?Sized> Stepper<'a, P, C, O> {
    #[inline]
    pub fn new(policy: &'a mut P, chance: &'a mut C, observer: &'a mut O) -> Self {
        Self { policy, chance, observer }
    }
}

impl<P, C, O: Observer + ?Sized> Observer for Stepper<'_, P, C, O> {
    #[inline(always)]
    fn observe(&mut self, event: Event) {
        self.observer.observe(event);
    }
}

impl<P: Policy, C: Chance, O: Observer + ?Sized> Source for Stepper<'_, P, C, O> {
    type Error = PlayError;

    #[inline(always)]
    fn decide(&mut self, game: &Game, seat: Seat, decision: Decision) -> Result<Action, PlayError> {
        let mut lent = Lent { chance: self.chance, observer: self.observer, error: None };
        let action = self.policy.decide(&mut Context { game, seat, decision, chance: &mut lent });
        lent.error.map_or(Ok(action), |error| Err(error.into()))
    }

    #[inline(always)]
    fn draw(&mut self, game: &Game, draw: Draw) -> Result<ChanceOutcome, PlayError> {
        Ok(supply(self.chance, game, draw)?)
    }

    #[inline]
    fn illegal(seat: Seat, action: Action, refusal: Refusal) -> PlayError {
        PlayError::IllegalAction { seat, action, refusal }
    }
}

/// What a policy gets for one decision.
struct Lent<'a, C, O: ?Sized> {
    chance: &'a mut C,
    observer: &'a mut O,
    /// A failure of a bot's die, held back until it has answered so that bots needn't handle it.
    error: Option<ChanceError>,
}

impl<C: Chance, O: Observer + ?Sized> BotChance for Lent<'_, C, O> {
    #[inline(always)]
    fn roll(&mut self, player: Seat) -> Die {
        let purpose = Purpose::Decision;
        match self.chance.roll(purpose) {
            Ok(value) => {
                self.observer.observe(Event::Rolled { player, value, purpose });
                value
            }
            Err(error) => {
                self.error.get_or_insert(error);
                // The answer will be dropped. A fair face lets a bot that rolls until it gets a
                // six come to one.
                Die::roll(self.chance.bot_rng())
            }
        }
    }

    fn rng(&mut self) -> &mut dyn Rng {
        self.chance.bot_rng()
    }
}
