//! The record of a session: playing it back without any bot, and going back in it.

use alloc::vec::Vec;

use dice_core::Die;

use super::{controller::Controller, live::Session};
use crate::{
    driver::{ChanceError, Dice, next_outcome},
    game::{Action, ChanceOutcome, Event, Game, Observer, Purpose, Refusal, Status},
    narration::News,
    seat::Seat,
};

/// One entry of a session's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Act(Action),
    /// An action of a player who wasn't the one to decide.
    ActOutOfTurn(Seat, Action),
    /// A further action of the same move of a person, which undo takes back with the first.
    ActInSameMove(Action),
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
    #[error("it doesn't follow an action of the same person")]
    NothingToContinue,
}

/// Where a record leads.
struct Replayed {
    game: Game,
    seats: Vec<Controller>,
    /// The game's dice stand where the record leaves them. The bots' stand at their start.
    dice: Dice,
    /// One for each of the session's `bot_rng_at_marks`.
    marks: Vec<Mark>,
    /// The person who made the last step, if it was an action.
    last_actor: Option<Seat>,
}

/// A move of a person, or a resignation.
#[derive(Clone, Copy)]
struct Mark {
    /// Where it begins in the history.
    step: usize,
    player: Seat,
    /// Whether undo stops here. It doesn't where no person had a choice.
    is_undo_point: bool,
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

    /// Whose move or resignation [`undo`](Self::undo) would take back, if any.
    #[must_use]
    pub fn undo_target(&self) -> Option<Seat> {
        self.undo_point().map(|(_, mark)| mark.player)
    }

    /// Goes back to just before the last move of a person or the last resignation, and says whose
    /// decision is then due. It gives `None` if there was no such move, or undo is off. What a
    /// [program](Controller::Program) did since is taken back too, even its resignation.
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
        let (index, mark) = self.undo_point()?;
        let words = self.bot_rng_at_marks[index];
        self.bot_rng_at_marks.truncate(index);
        self.history.truncate(mark.step);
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

    /// What has happened after the first `count` events of this session, for a client that has seen
    /// that many. It is `None` if there haven't been so many.
    ///
    /// An [undo](Self::undo) takes events back, so after one each client must begin again from 0.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Seat, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// let seen = session.act_default(Seat(0))?.len();
    /// let missed = session.act_default(Seat(0))?;
    /// assert_eq!(session.news_since(seen).expect("no undo came between").events(), missed);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn news_since(&self, count: usize) -> Option<News> {
        let news = self.all_news();
        (count <= news.events().len()).then(|| news.skip(count))
    }

    /// About one turn of each player and the turn under way, to remind a person where a game stands.
    #[must_use]
    pub fn last_round(&self) -> News {
        let (news, played) = (self.all_news(), self.game.turns_played());
        let is_recent = |event: &Event| matches!(event, Event::TurnStarted { turn, .. } if turn + self.seats.len() as u64 > played);
        let older = news.events().iter().position(is_recent).unwrap_or(0);
        news.skip(older)
    }

    /// Gives each step of the history, with the game before it and after it.
    pub(crate) fn each_step(&self, mut visit: impl FnMut(&Game, Step, &Game)) {
        let mut state = self.follow(&[], &mut ()).expect("no step, no fault");
        for (index, &step) in self.history.iter().enumerate() {
            let (before, actor) = (state.game.clone(), state.last_actor);
            state
                .take(self, index, step, &mut ())
                .expect("a history is checked as it is played or loaded");
            let step = match (step, actor) {
                (Step::ActInSameMove(action), Some(seat)) if before.is_out_of_turn(seat) => {
                    Step::ActOutOfTurn(seat, action)
                }
                (Step::ActInSameMove(action), _) => Step::Act(action),
                _ => step,
            };
            visit(&before, step, &state.game);
        }
    }

    fn all_news(&self) -> News {
        let mut events = Vec::new();
        self.replay(&mut events);
        News::new(&self.start, events, &self.game)
    }

    /// Takes on a stored history, which is checked step by step, and counts the points that undo
    /// can go back to. An error has the index of its step.
    #[cfg(feature = "serde")]
    pub(crate) fn restore(&mut self, history: &[Step]) -> Result<usize, (usize, BadStep)> {
        let marks;
        Replayed { game: self.game, seats: self.seats, dice: self.dice, marks, .. } =
            self.follow(history, &mut ())?;
        self.history = history.to_vec();
        Ok(marks.len())
    }

    /// The mark that undo would go back to, with its index.
    fn undo_point(&self) -> Option<(usize, Mark)> {
        let marks = self.undo.then(|| self.replayed(&mut ()).marks)?;
        marks.into_iter().enumerate().rfind(|(_, mark)| mark.is_undo_point)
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
        let mut state = Replayed {
            game,
            seats,
            dice: Dice::seeded(self.seed),
            marks: Vec::new(),
            last_actor: None,
        };
        for (index, &step) in steps.iter().enumerate() {
            state.take(self, index, step, observer).map_err(|why| (index, why))?;
        }
        Ok(state)
    }
}

impl Replayed {
    fn take(
        &mut self,
        session: &Session,
        index: usize,
        step: Step,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), BadStep> {
        let last_actor = self.last_actor.take();
        let Self { game, seats, dice, marks, .. } = self;
        let (decider, controller) = (game.decider(), seats[game.decider().index()]);
        match (step, game.status()) {
            (Step::Act(action), _) => {
                if controller == Controller::Human {
                    let is_undo_point = !session.would_pass_automatically(game);
                    marks.push(Mark { step: index, player: decider, is_undo_point });
                    self.last_actor = Some(decider);
                }
                game.act(action, observer)?;
            }
            (Step::ActOutOfTurn(player, action), _) => {
                match seats.get(player.index()).filter(|_| game.is_out_of_turn(player)) {
                    Some(Controller::Human) => {
                        marks.push(Mark { step: index, player, is_undo_point: true });
                        self.last_actor = Some(player);
                    }
                    Some(Controller::Program) => {}
                    Some(Controller::Bot(_)) | None => {
                        return Err(Refusal::NotYourDecision { player }.into());
                    }
                }
                game.act_for(player, action, observer)?;
            }
            (Step::ActInSameMove(action), _) if let Some(player) = last_actor => {
                self.last_actor = last_actor;
                game.act_for(player, action, observer)?;
            }
            (Step::ActInSameMove(_), _) => return Err(BadStep::NothingToContinue),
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
                let is_undo_point = seats.get(player.index()) != Some(&Controller::Program);
                marks.push(Mark { step: index, player, is_undo_point });
                game.resign(player, observer)?;
            }
            (Step::HandOver(player, to), _) => {
                *seats.get_mut(player.index()).ok_or(Refusal::NotPlaying { player })? = to
            }
        }
        Ok(())
    }
}
