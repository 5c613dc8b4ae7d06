use alloc::{string::String, vec, vec::Vec};
use core::{fmt, num::NonZeroU32};

use dice_core::Seed;

use super::{controller::Controller, history::Step};
use crate::{
    defect::{Defects, Part, SetupError},
    driver::{Dice, PlayError, PolicyRunner, next_outcome},
    game::{Action, Answers, Event, Game, PlayerType, Purpose, Refusal, Status},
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
/// let game = Game::new(&Board::course(), 2)?;
/// let mut session = Session::new(game, &[Controller::Human, Controller::Bot(Bot::Computer)], 42)?;
/// let narrator = session.narrator();
/// for event in session.act(Seat(0), Action::Roll)? {
///     println!("{}", narrator.tell(event));
/// }
/// assert_eq!(session.waiting_for(), Some(Seat(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Session {
    pub(crate) start: Game,
    pub(crate) first_seats: Vec<Controller>,
    pub(crate) seats: Vec<Controller>,
    /// Those that were chosen, if any were.
    pub(crate) names: Option<Vec<String>>,
    pub(crate) tokens: Option<Vec<PlayerType>>,
    pub(crate) programs: Vec<Option<String>>,
    pub(crate) undo: bool,
    pub(super) passes_automatically: bool,
    pub(super) paces_bots: bool,
    pub(crate) seed: Seed,
    pub(crate) budget: NonZeroU32,
    pub(crate) history: Vec<Step>,
    /// At each point that undo can go back to, how many words the bots had drawn. Their silent
    /// draws aren't in the history, so undo needs this.
    pub(crate) bot_rng_at_marks: Vec<u64>,
    pub(crate) game: Game,
    pub(crate) dice: Dice,
}

impl Session {
    /// A session that goes on from this position. If a bot moves first, or the game opens with a
    /// throw or a deal, call [`advance`](Self::advance) next.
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
            first_seats: seats.to_vec(),
            seats: seats.to_vec(),
            names: None,
            tokens: None,
            programs: vec![None; seats.len()],
            undo: true,
            passes_automatically: false,
            paces_bots: false,
            seed,
            budget: DEFAULT_BUDGET,
            history: Vec::new(),
            bot_rng_at_marks: Vec::new(),
            game,
            dice: Dice::seeded(seed),
        })
    }

    /// Sets how many steps (bots' actions, dice and cards) one call may play: 10,000 by default.
    #[must_use]
    pub fn with_step_budget(self, budget: NonZeroU32) -> Self {
        Self { budget, ..self }
    }

    /// Classic: has the session pass for a person who couldn't beat the high bid of an auction even
    /// by raising all that they can. They aren't asked, and [`undo`](Self::undo) steps over the pass.
    ///
    /// This is a choice of the front end, so a save doesn't keep it. Call it again after loading.
    #[must_use]
    pub fn with_automatic_passes(self) -> Self {
        Self { passes_automatically: true, ..self }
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

    /// The human or program whose decision is due. If there is none and the game isn't over, call
    /// [`advance`](Self::advance).
    #[must_use]
    pub fn waiting_for(&self) -> Option<Seat> {
        let (seat, _) = self.game.due()?;
        let is_asked = match self.seats[seat.index()] {
            Controller::Human => !self.would_pass_automatically(&self.game),
            Controller::Program => true,
            Controller::Bot(_) => false,
        };
        is_asked.then_some(seat)
    }

    /// Whether a human is still in the game. Bots alone may never finish it.
    #[must_use]
    pub fn has_humans_left(&self) -> bool {
        self.game
            .table()
            .holdings
            .contenders()
            .any(|player| self.seats[player.seat().index()] == Controller::Human)
    }

    /// Whether to stop here, although the game isn't over: only bots are left, and with no turn limit
    /// they might never finish.
    #[must_use]
    pub fn is_abandoned(&self) -> bool {
        self.game.outcome().is_none()
            && !self.has_humans_left()
            && self.game.board().rules().turn_limit().is_none()
    }

    /// Carries out an action from outside, then [advances](Self::advance), and gives all that
    /// happened. Where the rules allow it, the player may act [out of turn](Game::act_for).
    ///
    /// # Errors
    ///
    /// If the seat is a bot's, or the player may not take this action now. Then nothing changes.
    pub fn act(&mut self, player: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        self.act_all(player, &[action])
    }

    /// Carries out several actions of one player as one move: all of them or none, and
    /// [`undo`](Self::undo) takes them back together, also after a save. Then it
    /// [advances](Self::advance), and gives all that happened. The move ends early with a build that
    /// starts an auction.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board, Controller::Human, Game, Seat, Session};
    ///
    /// let (board, me) = (Board::classic(), Seat(0));
    /// let game = Game::builder(&board, 2).property(me, BlockId(1), 0).property(me, BlockId(3), 0).build()?;
    /// let mut session = Session::new(game.clone(), &[Human, Human], 42)?;
    /// session.act_all(me, &game.plan_building(me, &board.groups()[0], 4)?)?;
    /// session.undo();
    /// assert_eq!(session.game(), &game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If any of them is illegal when its time comes, or must wait for dice or for another player.
    /// Then nothing changes.
    pub fn act_all(&mut self, player: Seat, actions: &[Action]) -> Result<Vec<Event>, Refusal> {
        self.check_moment_for(player)?;
        let mut events = Vec::new();
        for (index, &action) in self.game.check_all(player, actions)?.iter().enumerate() {
            self.record_action(player, action, index != 0);
            self.game.act_for(player, action, &mut events)?;
        }
        events.append(&mut self.advance());
        Ok(events)
    }

    /// A player [resigns](Game::resign), whoever's decision is due. Then it
    /// [advances](Self::advance), and gives all that happened.
    ///
    /// # Errors
    ///
    /// If the game is over, or that player is out of it. Then nothing changes.
    pub fn resign(&mut self, player: Seat) -> Result<Vec<Event>, Refusal> {
        let (mut events, humans) = (Vec::new(), self.has_humans_left());
        self.game.resign(player, &mut events)?;
        self.history.push(Step::Resign(player));
        self.bot_rng_at_marks.push(self.dice.bot_words());
        if humans == self.has_humans_left() {
            events.append(&mut self.advance());
        }
        Ok(events)
    }

    /// Plays the dice, cards and bots, and gives all that happened.
    ///
    /// It stops when a decision from outside is due, the game ends, the last human is out or the
    /// [budget](Self::with_step_budget) is spent. After the last two it can be called again.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller, Game, Session};
    ///
    /// let game = Game::new(&Board::classic(), 2)?.bounded();
    /// let mut session = Session::new(game, &[Controller::Bot(Bot::Computer); 2], 42)?;
    /// while session.game().outcome().is_none() {
    ///     session.advance();
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance(&mut self) -> Vec<Event> {
        self.advance_by(self.budget.get())
    }

    /// As [`advance`](Self::advance), for at most this many steps, to show a game as it goes.
    pub fn advance_by(&mut self, steps: u32) -> Vec<Event> {
        let (mut events, humans) = (Vec::new(), self.has_humans_left());
        for _ in 0..steps {
            let is_held = self.paces_bots && self.bot_due().is_some();
            if is_held || humans != self.has_humans_left() || !self.step(&mut events) {
                break;
            }
        }
        events
    }

    /// The position and the dice to come. A [`Driver`](crate::Driver) can play the same game on
    /// from there, with no history to keep.
    #[must_use]
    pub fn into_parts(self) -> (Game, Dice) {
        (self.game, self.dice)
    }

    /// Whether a person's decision in this position is made for them.
    pub(super) fn would_pass_automatically(&self, game: &Game) -> bool {
        self.passes_automatically && game.is_decider_outbid()
    }

    /// Adds an action from outside to the history, before it is taken. Only undo cares whether it
    /// continues a move.
    fn record_action(&mut self, player: Seat, action: Action, continues: bool) {
        let is_human = self.seats[player.index()] == Controller::Human;
        if is_human && continues && self.undo {
            return self.history.push(Step::ActInSameMove(action));
        }
        self.history.push(if self.game.is_out_of_turn(player) {
            Step::ActOutOfTurn(player, action)
        } else {
            Step::Act(action)
        });
        if is_human {
            self.bot_rng_at_marks.push(self.dice.bot_words());
        }
    }

    /// Whether this player may act from outside now, in turn or out of it.
    pub(super) fn check_moment_for(&self, player: Seat) -> Result<(), Refusal> {
        let is_outside =
            matches!(self.seats.get(player.index()), Some(Controller::Human | Controller::Program));
        match self.game.classic().filter(|_| is_outside && self.game.is_out_of_turn(player)) {
            Some(classic) => classic.check_moment_for(player),
            None => self.check_turn(player),
        }
    }

    /// Whether the session waits for this player's decision.
    pub(super) fn check_turn(&self, player: Seat) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            Err(Refusal::GameOver)
        } else if self.waiting_for() == Some(player) {
            Ok(())
        } else {
            Err(Refusal::NotYourDecision { player })
        }
    }

    /// Plays one step, unless the game is over or waits for an answer from outside.
    pub(super) fn step(&mut self, events: &mut Vec<Event>) -> bool {
        self.try_step(events).expect("seeded dice never run out, and built-in bots act legally")
    }

    fn try_step(&mut self, events: &mut Vec<Event>) -> Result<bool, PlayError> {
        let is_waiting = self.waiting_for().is_some();
        let Self { game, dice, history, seats, .. } = self;
        match (game.status(), seats[game.decider().index()]) {
            (Status::Over(_), _) => return Ok(false),
            (Status::Chance(draw), _) => {
                let outcome = next_outcome(dice, game, draw)?;
                game.resolve(outcome, events)?;
                history.push(Step::Chance(outcome));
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
                    PolicyRunner::new(&mut bot, dice, &mut record).decide(game, seat, decision)?;
                game.act(action, events)?;
                history.push(Step::Act(action));
            }
            (Status::Decision(..), Controller::Human | Controller::Program) if is_waiting => {
                return Ok(false);
            }
            (Status::Decision(seat, _), Controller::Human | Controller::Program) => {
                self.record_action(seat, Action::Pass, false);
                self.game.act(Action::Pass, events)?;
            }
        }
        Ok(true)
    }
}

/// Leaves out the seed and the dice, which are secrets.
impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("seats", &format_args!("{:?}", self.seats))
            .field("steps", &self.history.len())
            .field("game", &self.game)
            .finish_non_exhaustive()
    }
}
