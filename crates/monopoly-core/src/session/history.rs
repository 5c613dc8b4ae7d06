//! The record of a session: playing it back without any bot, and going back in it.

use alloc::vec::Vec;

use dice_core::Die;

use super::{controller::Controller, live::Session};
use crate::{
    driver::{ChanceError, Dice, next_outcome},
    game::{Action, ChanceOutcome, Event, Game, Observer, Purpose, Refusal, Status},
    seat::Seat,
};

/// One entry of a session's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Act(Action),
    Chance(ChanceOutcome),
    /// A die that a bot rolled to decide.
    BotDie(Die),
    Resign(Seat),
    HandOver(Seat, Controller),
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
struct Replayed {
    game: Game,
    seats: Vec<Controller>,
    /// The game's dice stand where the record leaves them. The bots' stand at their start.
    dice: Dice,
    /// The steps that undo goes back to, and whose they are.
    marks: Vec<(usize, Seat)>,
}

/// Going back.
impl Session {
    /// Turns undo off for this game, also once it has been saved and loaded. After an undo a player
    /// knows the next dice, so a game between rivals needs this.
    #[must_use]
    pub fn without_undo(self) -> Self {
        Self { undo: false, ..self }
    }

    /// Whether this game is played with undo, as it is by default.
    #[must_use]
    pub const fn allows_undo(&self) -> bool {
        self.undo
    }

    /// Whose action or resignation [`undo`](Self::undo) would take back, if any.
    #[must_use]
    pub fn undo_target(&self) -> Option<Seat> {
        self.last_mark().map(|(_, seat)| seat)
    }

    /// Goes back to just before the last action of a human, or the last resignation, and says whose
    /// decision is then due. `None` if there was no such action, or undo is off.
    ///
    /// The dice go back too, so the same ones follow. So does any seat that was handed over since.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Seat, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.act_default(Seat(0))?;
    /// assert_eq!(session.undo_target(), Some(Seat(0)));
    /// assert_eq!((session.undo(), session.undo()), (Some(Seat(0)), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Seat> {
        let ((last, _), words) = (self.last_mark()?, self.bot_words.pop()?);
        self.history.truncate(last);
        Replayed { game: self.game, seats: self.seats, dice: self.dice, .. } =
            self.replayed(&mut ());
        self.dice.set_bot_words(words);
        self.waiting_for()
    }

    /// Tells every event since the session began, without running any bot.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Seat, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// let (told, mut again) = (session.act_default(Seat(0))?, Vec::new());
    /// session.replay(&mut again);
    /// assert_eq!(again, told);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self, observer: &mut (impl Observer + ?Sized)) {
        self.replayed(observer);
    }

    /// Takes on a stored history, which is checked step by step, and counts the points that undo
    /// can go back to. An error has the index of its step.
    #[cfg(feature = "serde")]
    pub(crate) fn restore(&mut self, history: &[Step]) -> Result<usize, (usize, BadStep)> {
        let marks;
        Replayed { game: self.game, seats: self.seats, dice: self.dice, marks } =
            self.follow(history, &mut ())?;
        self.history = history.to_vec();
        Ok(marks.len())
    }

    fn last_mark(&self) -> Option<(usize, Seat)> {
        self.undo.then(|| self.replayed(&mut ()).marks.pop())?
    }

    fn replayed(&self, observer: &mut (impl Observer + ?Sized)) -> Replayed {
        self.follow(&self.history, observer)
            .expect("a history is checked as it is played or loaded")
    }

    /// Plays steps from the start, checking each against the rules and the seed.
    fn follow(
        &self,
        steps: &[Step],
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Replayed, (usize, BadStep)> {
        let (game, seats) = (self.start.clone(), self.first_seats.clone());
        let mut state = Replayed { game, seats, dice: Dice::seeded(self.seed), marks: Vec::new() };
        for (index, &step) in steps.iter().enumerate() {
            state.take(index, step, observer).map_err(|why| (index, why))?;
        }
        Ok(state)
    }
}

impl Replayed {
    fn take(
        &mut self,
        index: usize,
        step: Step,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), BadStep> {
        let Self { game, seats, dice, marks } = self;
        let (decider, controller) = (game.decider(), seats[game.decider().index()]);
        match (step, game.status()) {
            (Step::Act(action), _) => {
                marks.extend((controller == Controller::Human).then_some((index, decider)));
                game.act(action, observer)?;
            }
            (Step::Chance(outcome), Status::Chance(draw))
                if next_outcome(dice, game, draw)? != outcome =>
            {
                return Err(BadStep::NotTheSeeds);
            }
            (Step::Chance(outcome), _) => game.resolve(outcome, observer)?,
            (Step::BotDie(value), Status::Decision(player, _))
                if matches!(controller, Controller::Bot(_)) =>
            {
                game.open_turn(observer);
                observer.observe(Event::Rolled { player, value, purpose: Purpose::Decision });
            }
            (Step::BotDie(_), _) => return Err(BadStep::NoBot),
            (Step::Resign(player), _) => {
                marks.push((index, player));
                game.resign(player, observer)?;
            }
            (Step::HandOver(player, to), _) => {
                *seats.get_mut(player.index()).ok_or(Refusal::NotPlaying { player })? = to
            }
        }
        Ok(())
    }
}
