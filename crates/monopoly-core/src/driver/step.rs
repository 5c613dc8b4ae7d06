//! The steps that every way of playing is made of.

use dice_core::{Die, rand::Rng};

use super::{
    chance::{Chance, ChanceError},
    context::{BotChance, Context},
    error::PlayError,
    policy::Policy,
};
use crate::{
    game::{Action, ChanceOutcome, Decision, Draw, Event, Game, Observer, Phase, Purpose, Status},
    seat::Seat,
};

/// A source of chance and an observer, lent for some steps of play.
pub(crate) struct Stepper<'a, C, O: ?Sized> {
    chance: &'a mut C,
    observer: &'a mut O,
    /// A failure of a bot's die, held back until it has answered so that bots needn't handle it.
    error: Option<ChanceError>,
}

impl<'a, C: Chance, O: Observer + ?Sized> Stepper<'a, C, O> {
    pub fn new(chance: &'a mut C, observer: &'a mut O) -> Self {
        Self { chance, observer, error: None }
    }

    /// Plays until the next turn is about to begin, or the game is over. Every decision of a turn
    /// is the current player's, and `policy` is theirs.
    #[inline(always)]
    pub fn play_turn(
        &mut self,
        game: &mut Game,
        policy: &mut impl Policy,
    ) -> Result<(), PlayError> {
        let turns = game.turns_played();
        // `finish_turn` could do it all. The usual steps come first, in the order of a turn and
        // with their phases spelled out, because each then compiles to just its part of the rules.
        // At most three to a line, since more would become a jump table, which is slower here.
        macro_rules! step_if {
            ($($phase:pat),*) => {
                match game.phase() {
                    $(phase @ $phase => self.step(game, phase, policy)?,)*
                    _ => {}
                }
                if game.turns_played() != turns {
                    return Ok(());
                }
            };
        }
        step_if!(Phase::NewTurn);
        step_if!(Phase::MoveDie);
        step_if!(Phase::Card, Phase::Offer, Phase::OwnProperty);
        step_if!(Phase::JustBought, Phase::FreeHouse, Phase::TravelDie { .. });
        step_if!(Phase::Debt(_));
        Stepper::new(self.chance, self.observer).finish_turn(game, policy)
    }

    #[inline(never)]
    fn finish_turn(&mut self, game: &mut Game, policy: &mut impl Policy) -> Result<(), PlayError> {
        while !matches!(game.phase(), Phase::NewTurn | Phase::Over(_)) {
            self.step(game, game.phase(), policy)?;
        }
        Ok(())
    }

    /// Gives the game, which is in `phase`, the one thing that it waits for.
    #[inline(always)]
    fn step(
        &mut self,
        game: &mut Game,
        phase: Phase,
        policy: &mut impl Policy,
    ) -> Result<(), PlayError> {
        match game.status_in(phase) {
            Status::Decision(_, decision) => self.ask(game, phase, decision, policy).map(drop),
            Status::Chance(draw) => self.draw(game, phase, draw).map(drop),
            Status::Over(_) => Ok(()),
        }
    }

    /// Puts the decision that is due to a policy, and carries out its answer.
    #[inline(always)]
    pub fn ask(
        &mut self,
        game: &mut Game,
        phase: Phase,
        decision: Decision,
        policy: &mut impl Policy,
    ) -> Result<Action, PlayError> {
        let seat = game.current();
        // A die that the policy rolls must be told after the start of its turn.
        let phase = game.open_turn(phase, self.observer);
        let action = policy.decide(&mut Context { game, decision, chance: self });
        if let Some(error) = &self.error {
            return Err(error.clone().into());
        }
        match game.act_in(phase, action, self.observer) {
            Ok(()) => Ok(action),
            Err(refusal) => Err(PlayError::IllegalAction { seat, action, refusal }),
        }
    }

    /// Gives the game the die or card that is due.
    #[inline(always)]
    pub fn draw(
        &mut self,
        game: &mut Game,
        phase: Phase,
        draw: Draw,
    ) -> Result<ChanceOutcome, PlayError> {
        let outcome = match draw {
            Draw::Die(purpose) => ChanceOutcome::Die(self.chance.roll(purpose)?),
            Draw::Card => ChanceOutcome::Card(self.chance.draw(game.board().deck())?),
        };
        game.resolve_in(phase, outcome, self.observer)?;
        Ok(outcome)
    }
}

impl<C: Chance, O: Observer + ?Sized> BotChance for Stepper<'_, C, O> {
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
