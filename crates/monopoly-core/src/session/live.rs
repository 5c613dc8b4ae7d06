use alloc::vec::Vec;
use core::num::NonZeroU32;

use dice_core::Seed;

use super::{
    controller::{Controller, default_names},
    history::{Retraced, Step, retrace},
};
use crate::{
    defect::{Defects, Part, SetupError},
    driver::{Dice, PlayError, Stepper, supply},
    game::{Action, Event, Game, Observer, Purpose, Refusal, Source, Status},
    narrator::Narrator,
    seat::Seat,
};

const DEFAULT_BUDGET: NonZeroU32 = NonZeroU32::new(10_000).unwrap();

/// A game in progress with its dice, its bots and its history: plain data for a server to keep.
///
/// With the `serde` feature it serializes as a versioned save, and deserializing checks it all.
/// The `saves` feature adds JSON and files.
///
/// ```
/// use monopoly_core::{Action, Board, Bot, Controller, Game, Seat, Session};
///
/// let game = Game::new(&Board::standard(), 2)?;
/// let mut session = Session::new(game, &[Controller::Human, Controller::Bot(Bot::Computer)], 42)?;
/// let narrator = session.narrator();
/// for event in session.act(Seat(0), Action::Roll)? {
///     println!("{}", narrator.tell(event));
/// }
/// assert_eq!(session.waiting_for(), Some(Seat(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(crate) start: Game,
    pub(crate) seats: Vec<Controller>,
    pub(crate) seed: Seed,
    pub(crate) budget: NonZeroU32,
    pub(crate) history: Vec<Step>,
    /// At each action from outside, how many words the bots had drawn. Their silent draws aren't
    /// in the history, so undo needs this.
    pub(crate) bot_words: Vec<u64>,
    pub(crate) game: Game,
    pub(crate) dice: Dice,
}

impl Session {
    /// A session that goes on from this position. If a bot moves first, call
    /// [`advance`](Self::advance) next.
    ///
    /// # Errors
    ///
    /// Unless there is one controller for each player.
    pub fn new(
        game: Game,
        seats: &[Controller],
        seed: impl Into<Seed>,
    ) -> Result<Self, SetupError> {
        if seats.len() != game.players().len() {
            let mut defects = Defects::default();
            defects.add(Part::Position, "seats", seats.len(), game.players().len());
            defects.finish()?;
        }
        let seed = seed.into();
        Ok(Self {
            start: game.clone(),
            seats: seats.to_vec(),
            seed,
            budget: DEFAULT_BUDGET,
            history: Vec::new(),
            bot_words: Vec::new(),
            game,
            dice: Dice::seeded(seed),
        })
    }

    /// Sets how many steps (bots' actions, dice and cards) one call may play: 10,000 by default.
    #[must_use]
    pub fn with_step_budget(self, budget: NonZeroU32) -> Self {
        Self { budget, ..self }
    }

    /// The position now.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Who plays each seat.
    #[must_use]
    pub fn seats(&self) -> &[Controller] {
        &self.seats
    }

    /// The seed. Whoever knows it can foresee the dice, so keep it, and saves, from the players.
    #[must_use]
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// A narrator that calls a lone human `You` and a lone bot `Computer`, and numbers several.
    #[must_use]
    pub fn narrator(&self) -> Narrator {
        Narrator::new(self.game.board(), default_names(&self.seats))
    }

    /// The human whose decision is due. If there is none and the game isn't over, call
    /// [`advance`](Self::advance).
    #[must_use]
    pub fn waiting_for(&self) -> Option<Seat> {
        match self.game.status() {
            Status::Decision(seat, _) if self.seats[seat.index()] == Controller::Human => {
                Some(seat)
            }
            _ => None,
        }
    }

    /// Whether a human is still in the game. Bots alone may never finish it.
    #[must_use]
    pub fn has_humans_left(&self) -> bool {
        self.game
            .table()
            .holdings
            .solvent()
            .any(|player| self.seats[player.seat().index()] == Controller::Human)
    }

    /// Carries out a human's action, then [advances](Self::advance), and gives all that happened.
    ///
    /// # Errors
    ///
    /// If it isn't that player's decision, or the action is illegal. Then nothing changes.
    pub fn act(&mut self, player: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.game.outcome().is_none() && self.waiting_for() != Some(player) {
            return Err(Refusal::NotYourDecision { player });
        }
        let mut events = Vec::new();
        self.game.act(action, &mut events)?;
        self.history.push(Step::Act(action));
        self.bot_words.push(self.dice.bot_words());
        events.append(&mut self.advance());
        Ok(events)
    }

    /// Plays the dice, cards and bots, and gives all that happened.
    ///
    /// It stops when a human's decision is due, the game ends, the last human goes bankrupt or the
    /// [budget](Self::with_step_budget) is spent. After the last two it can be called again.
    pub fn advance(&mut self) -> Vec<Event> {
        let (mut events, humans) = (Vec::new(), self.has_humans_left());
        for _ in 0..self.budget.get() {
            if humans != self.has_humans_left() || !self.step(&mut events) {
                break;
            }
        }
        events
    }

    /// Goes back to just before the last action of a human, and says whose decision is then due.
    /// `None` if there was no such action.
    ///
    /// The dice go back too, so the same ones follow.
    pub fn undo(&mut self) -> Option<Seat> {
        let words = self.bot_words.pop()?;
        let last = self.retrace(&mut ()).outside_steps.pop()?;
        self.history.truncate(last);
        Retraced { game: self.game, dice: self.dice, .. } = self.retrace(&mut ());
        self.dice.set_bot_words(words);
        self.waiting_for()
    }

    /// Tells every event since the session began, without running any bot.
    pub fn replay(&self, observer: &mut (impl Observer + ?Sized)) {
        self.retrace(observer);
    }

    /// Takes on a stored history, which is checked step by step, and counts its actions from outside.
    #[cfg(feature = "serde")]
    pub(crate) fn restore(
        &mut self,
        history: &[Step],
    ) -> Result<usize, (usize, super::history::BadStep)> {
        let Retraced { game, dice, outside_steps } =
            retrace(&self.start, &self.seats, self.seed, history, &mut ())?;
        (self.game, self.dice, self.history) = (game, dice, history.to_vec());
        Ok(outside_steps.len())
    }

    fn retrace(&self, observer: &mut (impl Observer + ?Sized)) -> Retraced {
        retrace(&self.start, &self.seats, self.seed, &self.history, observer)
            .expect("a history is checked as it is played or loaded")
    }

    /// Plays one step, unless the game is over or waits for a human.
    fn step(&mut self, events: &mut Vec<Event>) -> bool {
        let step = self.try_step(events);
        let step = step.expect("seeded dice never run out, and built-in bots act legally");
        self.history.extend(step);
        step.is_some()
    }

    fn try_step(&mut self, events: &mut Vec<Event>) -> Result<Option<Step>, PlayError> {
        let Self { game, dice, history, seats, .. } = self;
        match (game.status(), seats[game.decider().index()]) {
            (Status::Chance(draw), _) => {
                let outcome = supply(dice, game, draw)?;
                game.resolve(outcome, events)?;
                Ok(Some(Step::Chance(outcome)))
            }
            (Status::Decision(seat, decision), Controller::Bot(mut bot)) => {
                game.open_turn(events);
                let mut record = |event| {
                    if let Event::Rolled { value, purpose: Purpose::Decision, .. } = event {
                        history.push(Step::BotDie(value));
                    }
                    events.push(event);
                };
                let action =
                    Stepper::new(&mut bot, dice, &mut record).decide(game, seat, decision)?;
                game.act(action, events)?;
                Ok(Some(Step::Act(action)))
            }
            _ => Ok(None),
        }
    }
}
