use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::{fmt, num::NonZeroUsize, ops::RangeInclusive};

use dice_core::Seed;

use super::{
    batches,
    counter::EventCounter,
    error::SimulationError,
    playing::{SimulatedPolicy, play_out},
    report::{GroupCounts, Report},
    row::GameRow,
    tally::Tally,
};
use crate::{
    board::Board,
    bots::{Bot, Computer, Expert, Greedy, Investor, Random},
    driver::{Dice, Policy},
    game::Game,
    seat::Seat,
};

type Factory<'a> = dyn Fn(u64) -> Box<dyn SimulatedPolicy + 'a> + Send + Sync + 'a;

/// Plays many games between bots, to see who wins and how a board behaves.
///
/// Game `I` of a seed is always the same game, so the report doesn't depend on the number of
/// threads, and any game can be watched again with [`seating`] and [`Seed::with_game`]. With the
/// `rayon` feature the games run on all cores. Memory doesn't grow with their number.
///
/// ```
/// use monopoly_core::{Board, Simulation, bots::{Computer, Greedy}};
///
/// let report = Simulation::new(&Board::course())
///     .player("greedy", || Greedy)
///     .player("computer", || Computer)
///     .seed(1)
///     .run(1_000)?;
/// for (name, wins) in report.players() {
///     println!("{name}: {wins}");
/// }
/// # Ok::<(), monopoly_core::simulation::SimulationError>(())
/// ```
#[must_use = "no game is played until `run` is called"]
pub struct Simulation<'a> {
    start: Start,
    entries: Vec<Entry<'a>>,
    seed: u64,
    first_game: u64,
    threads: Option<NonZeroUsize>,
    must_stop: Box<dyn Fn() -> bool + Send + Sync + 'a>,
}

struct Entry<'a> {
    name: String,
    factory: Box<Factory<'a>>,
    /// Which built-in bot it is, if any.
    bot: Option<Bot>,
}

#[derive(Debug)]
enum Start {
    NewGame(Board),
    Position(Box<Game>),
}

/// Who sits where in a game of a simulation: seat `s` holds entry `(s + game) mod n`.
///
/// ```
/// use monopoly_core::simulation::seating;
///
/// assert!(seating(&["a", "b", "c"], 4).eq(&["b", "c", "a"]));
/// ```
pub fn seating<T>(entries: &[T], game: u64) -> impl Iterator<Item = &T> {
    let turned = game.checked_rem(entries.len() as u64).unwrap_or(0);
    let (last, first) = entries.split_at(turned as usize);
    first.iter().chain(last)
}

impl<'a> Simulation<'a> {
    /// New games on this board, with the [seats rotated](seating) and the turns
    /// [bounded](Game::bounded).
    pub fn new(board: &Board) -> Self {
        Self::starting(Start::NewGame(board.clone()))
    }

    /// Games that continue this position with fresh dice. The seats stay put.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Game, Seat, Simulation};
    ///
    /// let behind = Game::builder(&Board::classic(), 2).cash(Seat(0), 100).build()?;
    /// let report = Simulation::from_position(&behind).bot(Bot::Computer).bot(Bot::Computer).run(100)?;
    /// assert!(report.seats().next().is_some_and(|wins| wins.share() < 0.3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(game: &Game) -> Self {
        Self::starting(Start::Position(Box::new(game.clone())))
    }

    fn starting(start: Start) -> Self {
        let must_stop = Box::new(|| false);
        Self { start, entries: Vec::new(), seed: 0, first_game: 0, threads: None, must_stop }
    }

    /// Adds a player. `factory` makes a fresh bot for each game.
    pub fn player<P: Policy + 'a>(
        self,
        name: impl Into<String>,
        factory: impl Fn() -> P + Send + Sync + 'a,
    ) -> Self {
        self.numbered_player(name, move |_| factory())
    }

    /// As [`player`](Self::player), with a factory that is told the number of the game.
    pub fn numbered_player<P: Policy + 'a>(
        mut self,
        name: impl Into<String>,
        factory: impl Fn(u64) -> P + Send + Sync + 'a,
    ) -> Self {
        let factory = Box::new(move |game| Box::new(factory(game)) as Box<dyn SimulatedPolicy>);
        self.entries.push(Entry { name: name.into(), factory, bot: None });
        self
    }

    /// Adds a built-in bot that is chosen at run time, under its own name.
    pub fn bot(self, bot: Bot) -> Self {
        // Each as its own type, so that the compiler can fuse it with the rules.
        let mut added = match bot {
            Bot::Computer => self.player(bot.name(), || Computer),
            Bot::Random => self.player(bot.name(), || Random),
            Bot::Greedy => self.player(bot.name(), || Greedy),
            Bot::Investor => self.player(bot.name(), || Investor),
            Bot::Expert => self.player(bot.name(), || Expert),
        };
        added.entries.last_mut().into_iter().for_each(|entry| entry.bot = Some(bot));
        added
    }

    /// Sets the seed, which is 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of the first game, to split a run into parts that [`Report::merge`] joins.
    pub fn first_game(self, first_game: u64) -> Self {
        Self { first_game, ..self }
    }

    /// Uses at most this many threads. Without the `rayon` feature there is only ever one.
    ///
    /// By default a run starts a thread for each core, or uses the rayon pool that it is called in. It
    /// never touches rayon's global pool.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Asks this before each game, on the thread that would play it. Once it says yes, the run ends with
    /// [`SimulationError::Stopped`].
    pub fn stop_when(self, must_stop: impl Fn() -> bool + Send + Sync + 'a) -> Self {
        Self { must_stop: Box::new(must_stop), ..self }
    }

    /// Plays this many games.
    ///
    /// # Errors
    ///
    /// If the number of players or games is wrong, a bot chooses an illegal action, or the run is
    /// [stopped](Self::stop_when).
    pub fn run(&self, games: u64) -> Result<Report, SimulationError> {
        self.run_observed(games, |_| ())
    }

    /// Plays this many games, and hands over a row for each as the run goes on. The rows come in the
    /// order of the games, on any number of threads. Counting them gives a progress bar.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run).
    pub fn run_observed(
        &self,
        games: u64,
        tell: impl FnMut(GameRow) + Send,
    ) -> Result<Report, SimulationError> {
        let (first, entries) = (self.first_game, self.entries.len());
        let last = games.checked_sub(1).and_then(|more| first.checked_add(more));
        let range = first..=last.ok_or(SimulationError::Games { first, games })?;
        let start = match &self.start {
            Start::NewGame(board) => Game::new(board, entries)?.bounded(),
            Start::Position(game) => game.bounded(),
        };
        if start.players().len() != entries {
            return Err(SimulationError::Seats { players: start.players().len(), entries });
        }
        let play = |batch, tally: &mut _| self.play(&start, batch, tally);
        let tally = batches::play(range.clone(), self.threads, play, tell)?;
        let names = self.entries.iter().map(|entry| entry.name.clone()).collect();
        let (seed, rotated, groups) = (self.seed, self.rotates(), GroupCounts::InPlay);
        Ok(Report { start, names, seed, rotated, ranges: vec![range], tally, groups })
    }

    fn rotates(&self) -> bool {
        matches!(self.start, Start::NewGame(_))
    }

    fn play(
        &self,
        start: &Game,
        batch: RangeInclusive<u64>,
        tally: &mut Tally,
    ) -> Result<Vec<GameRow>, SimulationError> {
        let listed: Vec<usize> = (0..self.entries.len()).collect();
        let (mut entries, mut policies) = (Vec::new(), Vec::new());
        let mut rows = Vec::with_capacity(batch.size_hint().0);
        for number in batch {
            if (self.must_stop)() {
                return Err(SimulationError::Stopped);
            }
            entries.clear();
            entries.extend(seating(&listed, if self.rotates() { number } else { 0 }));
            policies.clear();
            policies
                .extend(entries.iter().map(|&entry: &usize| (self.entries[entry].factory)(number)));

            // A built-in bot has no state, so one can play all its seats without a call between.
            let bot = |seat: usize| entries.get(seat).and_then(|&entry| self.entries[entry].bot);
            let seats_of_policy = core::array::from_fn(|seat| {
                let alike = (0..entries.len()).filter(|&other| {
                    other == seat || bot(other).is_some_and(|it| Some(it) == bot(seat))
                });
                alike.map(|other| Seat(other as u8)).collect()
            });

            let mut game = start.clone();
            let mut dice = Dice::seeded(Seed::new(self.seed).with_game(number));
            let mut counter = EventCounter::new(start, tally);
            let outcome =
                play_out(&mut game, &mut policies, &seats_of_policy, &mut dice, &mut counter)
                    .map_err(|error| SimulationError::Game { game: number, error })?;
            counter.finish(outcome);
            let turns = game.turns_played() - start.turns_played();
            tally.add_game(outcome, turns, &entries);
            let winner = outcome.winner.map(|seat| entries[seat.index()]);
            rows.push(GameRow { game: number, winner, turns, reason: outcome.reason });
        }
        for (&entry, policy) in entries.iter().zip(&policies) {
            tally.revisions[entry] = policy.own_revision();
        }
        Ok(rows)
    }
}

impl fmt::Debug for Simulation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("start", &self.start)
            .field("players", &Vec::from_iter(self.entries.iter().map(|entry| &entry.name)))
            .field("seed", &self.seed)
            .field("first_game", &self.first_game)
            .finish_non_exhaustive()
    }
}
