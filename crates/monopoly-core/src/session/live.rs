use alloc::{vec, vec::Vec};
use core::{fmt, num::NonZeroU32};

use dice_core::Seed;

use super::{
    controller::Controller, history::Step, moves::Move, orders::Orders, posting::PostedOffer,
    seats::Participant, steps::Steps, undo::Mark,
};
use crate::{
    defect::{Defects, Part, SetupError},
    driver::Dice,
    game::{Action, Decision, Event, Game, Outcome, Player, Refusal, Status},
    seat::Seat,
    table_rule::Undo,
};

const DEFAULT_BUDGET: NonZeroU32 = NonZeroU32::new(10_000).unwrap();

/// What a [`Session`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A person, or a [program](Controller::Program), must decide.
    Person(Seat, Decision),
    /// A bot of the session must decide. Call [`advance`](Session::advance).
    Bot(Seat),
    /// Dice, a card, a standing order or an agreed trade is due. Call [`advance`](Session::advance).
    Dice,
    /// The game has ended.
    Over(Outcome),
}

/// A game in progress with its dice, its bots and its history: plain data for a server to keep.
///
/// With the `serde` feature it serializes as a versioned save, and deserializing checks it all.
/// The `saves` feature adds JSON and files.
#[derive(Clone, PartialEq, Eq)]
pub struct Session {
    pub(crate) start: Game,
    pub(crate) first_seats: Vec<Controller>,
    pub(crate) seats: Vec<Participant>,
    /// `None` leaves it to the number of people.
    pub(crate) undo: Option<Undo>,
    pub(crate) coach: bool,
    pub(crate) clock: Option<NonZeroU32>,
    /// By seat. They are secret, and so no part of `seats`.
    pub(crate) orders: Vec<Orders>,
    pub(crate) offers: Vec<PostedOffer>,
    pub(super) passes_automatically: bool,
    pub(crate) paces_bots: bool,
    pub(crate) seed: Seed,
    pub(crate) budget: NonZeroU32,
    pub(crate) history: Steps,
    pub(crate) marks: Vec<Mark>,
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
            seats: Participant::with_usual_names(seats),
            undo: None,
            coach: true,
            clock: None,
            orders: vec![Orders::default(); seats.len()],
            offers: Vec::new(),
            passes_automatically: false,
            paces_bots: false,
            seed,
            budget: DEFAULT_BUDGET,
            history: Steps::default(),
            marks: Vec::new(),
            game,
            dice: Dice::seeded(seed),
        })
    }

    /// The same table from its start again, with other dice: its players, their names and tokens, and the
    /// rules that they have agreed on. Everyone who is away has their seat back.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "this session has a controller for each player")]
    pub fn rematch(&self, seed: impl Into<Seed>) -> Self {
        let mut seats = self.seats.clone();
        for seat in seats.iter_mut().filter(|seat| seat.is_person) {
            seat.hand_over(Controller::Human);
            seat.vote = None;
        }
        let controllers: Vec<_> = seats.iter().map(|seat| seat.controller).collect();
        let Self { undo, coach, clock, passes_automatically, paces_bots, budget, .. } = *self;
        let new =
            Self::new(self.start.clone(), &controllers, seed).expect("the seats are the same");
        Self { seats, undo, coach, clock, passes_automatically, paces_bots, budget, ..new }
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

    /// Has the session stop before each decision of a bot, so that people can follow the bots and act
    /// out of turn in between. Each [`advance`](Self::advance) then plays one. The game is the same.
    /// A save keeps this.
    #[must_use]
    pub fn with_paced_bots(self) -> Self {
        Self { paces_bots: true, ..self }
    }

    /// The position now.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Who sits at the table, in seat order.
    #[must_use]
    pub fn seats(&self) -> &[Participant] {
        &self.seats
    }

    /// The seed. Whoever knows it can foresee the dice, so keep it, and saves, from the players.
    #[must_use]
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// What must happen next.
    #[must_use]
    pub fn waiting_for(&self) -> Waiting {
        let (seat, decision) = match self.game.status() {
            Status::Over(outcome) => return Waiting::Over(outcome),
            Status::Chance(_) => return Waiting::Dice,
            Status::Decision(seat, decision) => (seat, decision),
        };
        let participant = &self.seats[seat.index()];
        let is_anyone_here = self.people_in().any(|it| !self.seats[it.index()].is_away());
        match participant.controller {
            _ if self.agreed_offer().is_some() || self.ordered_action().is_some() => Waiting::Dice,
            Controller::Bot(_) if is_anyone_here || !participant.is_person => Waiting::Bot(seat),
            Controller::Human if self.passes_automatically && self.game.is_decider_outbid() => {
                Waiting::Dice
            }
            Controller::Bot(_) | Controller::Human | Controller::Program => {
                Waiting::Person(seat, decision)
            }
        }
    }

    /// Carries out an action from outside, then [advances](Self::advance), and gives all that
    /// happened. Where the rules allow it, the player may act [out of turn](Game::act_for). A person
    /// who was [away](Self::hand_over) has their seat back.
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
    /// session.undo(me)?;
    /// assert_eq!(session.game(), &game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If any of them is illegal when its time comes, or must wait for dice or for another player.
    /// Then nothing changes.
    pub fn act_all(&mut self, player: Seat, actions: &[Action]) -> Result<Vec<Event>, Refusal> {
        self.play(player, &Move::Act(actions.into()))
    }

    /// A player [resigns](Game::resign), whoever's decision is due. Then it
    /// [advances](Self::advance), and gives all that happened.
    ///
    /// # Errors
    ///
    /// If the game is over, or that player is out of it. Then nothing changes.
    pub fn resign(&mut self, player: Seat) -> Result<Vec<Event>, Refusal> {
        self.game.clone().resign(player, &mut ())?;
        let mut events = Vec::new();
        self.record(Step::Resign(player), &mut events);
        Ok(self.play_on(events))
    }

    /// Plays the dice, cards and bots, and gives all that happened.
    ///
    /// It stops when a decision from outside is due, the game ends or the
    /// [budget](Self::with_step_budget) is spent. Bots alone always finish: once no person is in a
    /// game with no turn limit, it is [bounded](Game::bounded).
    pub fn advance(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.paces_bots && matches!(self.waiting_for(), Waiting::Bot(_)) {
            self.step(&mut events);
        }
        self.play_on(events)
    }

    /// The position and the dice to come. A [`Driver`](crate::Driver) can play the same game on
    /// from there, with no history to keep.
    #[must_use]
    pub fn into_parts(self) -> (Game, Dice) {
        (self.game, self.dice)
    }

    /// The people who can still win, here or away.
    pub fn people_in(&self) -> impl Iterator<Item = Seat> {
        let contenders = self.game.table().holdings.contenders().map(Player::seat);
        contenders.filter(|seat| self.seats[seat.index()].is_person)
    }

    /// Whether this player may act from outside now, in turn or out of it.
    pub(super) fn check_moment_for(&self, player: Seat) -> Result<(), Refusal> {
        let is_outside = |it: &Participant| it.is_person || it.controller == Controller::Program;
        let is_outside = self.seats.get(player.index()).is_some_and(is_outside);
        match self.game.classic().filter(|_| is_outside && self.game.is_out_of_turn(player)) {
            Some(classic) => classic.check_moment_for(player),
            None if is_outside && self.waiting_for() == Waiting::Bot(player) => Ok(()),
            None => self.check_turn(player),
        }
    }

    /// Whether the session waits for this player's decision.
    pub(super) fn check_turn(&self, player: Seat) -> Result<(), Refusal> {
        match self.waiting_for() {
            Waiting::Over(_) => Err(Refusal::GameOver),
            Waiting::Person(seat, _) if seat == player => Ok(()),
            Waiting::Person(..) | Waiting::Bot(_) | Waiting::Dice => Err(self.game.not_for(player)),
        }
    }
}

/// Leaves out the seed, the dice and the standing orders, which are secrets.
impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field(
                "seats",
                &format_args!("{:?}", Vec::from_iter(self.seats.iter().map(|it| it.controller))),
            )
            .field("steps", &self.history.len())
            .field("game", &self.game)
            .finish_non_exhaustive()
    }
}
