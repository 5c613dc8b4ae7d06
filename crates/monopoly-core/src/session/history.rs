//! The record of a session, and playing it back without any bot.

use alloc::vec::Vec;

use dice_core::{Die, Seed};

use super::controller::Controller;
use crate::{
    driver::{ChanceError, Dice, supply},
    game::{Action, ChanceOutcome, Event, Game, Observer, Purpose, Refusal, Status},
};

/// One entry of a session's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Act(Action),
    Chance(ChanceOutcome),
    /// A die that a bot rolled to decide.
    BotDie(Die),
}

/// Why a recorded step can't have happened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadStep {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Chance(#[from] ChanceError),
    #[error("the seed gives another die or card")]
    NotTheSeeds,
    #[error("no bot is deciding")]
    NoBot,
}

/// Where a record leads.
pub(super) struct Retraced {
    pub game: Game,
    /// The game's dice stand where the record leaves them. The bots' stand at their start.
    pub dice: Dice,
    /// Which steps are actions from outside.
    pub outside_steps: Vec<usize>,
}

/// Plays a record back, checking each step against the rules and the seed. An error has the index
/// of its step.
pub(super) fn retrace(
    start: &Game,
    seats: &[Controller],
    seed: Seed,
    steps: &[Step],
    observer: &mut (impl Observer + ?Sized),
) -> Result<Retraced, (usize, BadStep)> {
    let (mut game, mut dice, mut outside_steps) = (start.clone(), Dice::seeded(seed), Vec::new());
    for (index, &step) in steps.iter().enumerate() {
        let by_human = seats[game.decider().index()] == Controller::Human;
        if by_human && matches!(step, Step::Act(_)) {
            outside_steps.push(index);
        }
        take(step, by_human, &mut game, &mut dice, observer).map_err(|why| (index, why))?;
    }
    Ok(Retraced { game, dice, outside_steps })
}

fn take(
    step: Step,
    by_human: bool,
    game: &mut Game,
    dice: &mut Dice,
    observer: &mut (impl Observer + ?Sized),
) -> Result<(), BadStep> {
    match (step, game.status()) {
        (Step::Act(action), _) => game.act(action, observer)?,
        (Step::Chance(outcome), Status::Chance(draw)) if supply(dice, game, draw)? != outcome => {
            return Err(BadStep::NotTheSeeds);
        }
        (Step::Chance(outcome), _) => game.resolve(outcome, observer)?,
        (Step::BotDie(value), Status::Decision(player, _)) if !by_human => {
            game.open_turn(observer);
            observer.observe(Event::Rolled { player, value, purpose: Purpose::Decision });
        }
        (Step::BotDie(_), _) => return Err(BadStep::NoBot),
    }
    Ok(())
}
