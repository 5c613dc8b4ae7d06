use alloc::vec::Vec;

use dice_core::Seed;

#[cfg(feature = "rayon")]
use super::pool::Pool;
use super::{
    environment::Environment,
    error::{EnvironmentError, check_length},
};
use crate::seat::Seat;

/// Many games that step together, and write what their agents see into your [`Buffers`].
///
/// A game whose episode ends begins the next one in the same step. Its rewards and flags then tell of
/// the old episode, and its observation, mask and seat of the new one. In a batch of `size` games,
/// episode `k` of game `i` is that of `Seed::new(seed).with_game(i + k * size)`, on any number of
/// threads.
///
/// ```
/// use monopoly_core::{Board, Game, learning::{Batch, Buffers, Environment}};
///
/// let environment = Environment::new(&Game::new(&Board::classic(), 4)?, &[None; 4], 0)?;
/// let mut batch = Batch::new(&environment, 64, 42)?;
/// let mut buffers = Buffers {
///     observations: &mut vec![0.0; 64 * environment.observation_len()],
///     masks: &mut vec![false; 64 * environment.mask().len()],
///     seats: &mut [0; 64],
///     rewards: &mut [0.0; 64 * 4],
///     done: &mut [false; 64],
///     truncated: &mut [false; 64],
/// };
/// batch.reset(42, &mut buffers)?;
/// batch.step(&[0; 64], &mut buffers)?; // everyone rolls
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    games: Vec<Environment>,
    #[cfg(feature = "rayon")]
    pool: Option<Pool>,
}

/// Is shown each game whose episode has ended: its place in the batch, and who took the last action.
type Ended<'a> = dyn Fn(usize, &Environment, Seat) + Sync + 'a;

/// Where a [`Batch`] writes. Each buffer has a row for each game, one after the other.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// What the deciding agent [sees](Environment::observe).
    pub observations: &'a mut [f32],
    /// Which actions are [legal](Environment::mask).
    pub masks: &'a mut [bool],
    /// The seat of the deciding agent.
    pub seats: &'a mut [u8],
    /// The [reward](super::Transition::rewards) of each player, from seat 0.
    pub rewards: &'a mut [f32],
    /// Whether an episode has [ended](super::Transition::done).
    pub done: &'a mut [bool],
    /// Whether [the turn limit](super::Transition::truncated) ended it.
    pub truncated: &'a mut [bool],
}

impl Batch {
    /// The most games of a batch. So many take some hundreds of megabytes.
    pub const MAX_SIZE: usize = 1 << 16;

    /// A batch of games like this one, at the first episodes of this seed. It runs on the calling thread.
    ///
    /// # Errors
    ///
    /// If the size is 0 or too large, or a game can't be [reset](Environment::reset).
    pub fn new(
        environment: &Environment,
        size: usize,
        seed: u64,
    ) -> Result<Self, EnvironmentError> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(EnvironmentError::Size { size });
        }
        let mut batch = Self {
            games: alloc::vec![environment.clone(); size],
            #[cfg(feature = "rayon")]
            pool: None,
        };
        batch.restart(seed).map(|()| batch)
    }

    /// Shares the games among this many threads, or fewer if the system has no more to give. Waking
    /// them takes some microseconds in each step, so they pay only for large batches or slow bots.
    /// After a fork, it starts them again. It needs the feature `rayon`.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn threads(self, threads: core::num::NonZeroUsize) -> Self {
        Self { pool: Pool::new(threads), ..self }
    }

    /// Begins again at the first episodes of this seed, and writes them, with no rewards or flags.
    ///
    /// # Errors
    ///
    /// If a buffer has the wrong length, or a game can't be [reset](Environment::reset).
    pub fn reset(&mut self, seed: u64, buffers: &mut Buffers<'_>) -> Result<(), EnvironmentError> {
        self.check(buffers)?;
        self.restart(seed)?;
        self.observe(buffers)
    }

    /// Writes the games as they stand, with no rewards or flags.
    ///
    /// # Errors
    ///
    /// If a buffer has the wrong length.
    pub fn observe(&self, buffers: &mut Buffers<'_>) -> Result<(), EnvironmentError> {
        self.check(buffers)?;
        buffers.rewards.fill(0.0);
        buffers.done.fill(false);
        buffers.truncated.fill(false);
        self.games
            .iter()
            .enumerate()
            .try_for_each(|(row, environment)| buffers.show(row, environment))
    }

    /// Takes one action in each game. On one thread it allocates nothing, unless `expert` plays.
    ///
    /// # Errors
    ///
    /// If `actions` or a buffer has the wrong length, or any action is illegal. Then no game and no
    /// buffer changes. If an opponent of your own fails, some games have taken their step and some haven't.
    pub fn step(
        &mut self,
        actions: &[usize],
        buffers: &mut Buffers<'_>,
    ) -> Result<(), EnvironmentError> {
        self.step_observed(actions, buffers, |_, _, _| ())
    }

    /// As [`step`](Self::step), and shows `ended` each game whose episode ends, before the next one begins. It is
    /// also given the game's place in the batch, and the seat that took the action.
    ///
    /// # Errors
    ///
    /// As [`step`](Self::step).
    pub fn step_observed(
        &mut self,
        actions: &[usize],
        buffers: &mut Buffers<'_>,
        ended: impl Fn(usize, &Environment, Seat) + Sync,
    ) -> Result<(), EnvironmentError> {
        let size = self.games.len();
        check_length("actions", actions.len(), size)?;
        self.check(buffers)?;
        for (game, (environment, &number)) in self.games.iter().zip(actions).enumerate() {
            if environment.mask().get(number) != Some(&true) {
                return Err(EnvironmentError::Illegal { number, game: Some(game) });
            }
        }
        let part = Part { games: &mut self.games, actions, first: 0, size, ended: &ended };
        #[cfg(feature = "rayon")]
        if let Some(pool) = Pool::ready(&mut self.pool) {
            let share = size.div_ceil(2 * pool.current_num_threads());
            return pool.install(|| part.step_in_shares(buffers, share));
        }
        part.step(buffers)
    }

    /// The games, to look at.
    #[must_use]
    pub fn environments(&self) -> impl ExactSizeIterator<Item = &Environment> {
        self.games.iter()
    }

    /// Has each game go on from [its snapshot](Environment::snapshot). It needs the feature `serde`.
    ///
    /// # Errors
    ///
    /// Unless there is one for each game, which it can [restore](Environment::restore). Then nothing changes.
    #[cfg(feature = "serde")]
    pub fn restore(&mut self, snapshots: &[super::Snapshot]) -> Result<(), EnvironmentError> {
        check_length("snapshots", snapshots.len(), self.games.len())?;
        let mut games = self.games.clone();
        games.iter_mut().zip(snapshots).try_for_each(|(game, snapshot)| game.restore(snapshot))?;
        self.games = games;
        Ok(())
    }

    fn restart(&mut self, series: u64) -> Result<(), EnvironmentError> {
        let seeds = (0..).map(|game| Seed::new(series).with_game(game));
        self.games.iter_mut().zip(seeds).try_for_each(|(environment, seed)| environment.reset(seed))
    }

    fn check(&self, buffers: &Buffers<'_>) -> Result<(), EnvironmentError> {
        let (size, environment) = (self.games.len(), &self.games[0]);
        check_length(
            "observations",
            buffers.observations.len(),
            size * environment.observation_len(),
        )?;
        check_length("masks", buffers.masks.len(), size * environment.mask().len())?;
        check_length("seats", buffers.seats.len(), size)?;
        check_length("rewards", buffers.rewards.len(), size * environment.game().players().len())?;
        check_length("done", buffers.done.len(), size)?;
        check_length("truncated", buffers.truncated.len(), size)
    }
}

impl Buffers<'_> {
    #[inline(always)]
    fn show(&mut self, row: usize, environment: &Environment) -> Result<(), EnvironmentError> {
        let seat = environment.seat().ok_or(EnvironmentError::Done)?;
        self.seats[row] = seat.0;
        row_of(self.masks, row, environment.mask().len()).copy_from_slice(environment.mask());
        environment.observe(seat, row_of(self.observations, row, environment.observation_len()))
    }
}

fn row_of<T>(buffer: &mut [T], row: usize, width: usize) -> &mut [T] {
    &mut buffer[row * width..][..width]
}

/// Some of the games of a batch, with their actions.
struct Part<'a> {
    games: &'a mut [Environment],
    actions: &'a [usize],
    /// The place of the first in the batch, and the size of the batch.
    first: usize,
    size: usize,
    ended: &'a Ended<'a>,
}

impl Part<'_> {
    fn step(self, buffers: &mut Buffers<'_>) -> Result<(), EnvironmentError> {
        for (row, (environment, &action)) in self.games.iter_mut().zip(self.actions).enumerate() {
            let (seat, step) = (environment.seat(), environment.step(action)?);
            let players = environment.game().players().len();
            let rewards = row_of(buffers.rewards, row, players);
            rewards.iter_mut().zip(step.rewards).for_each(|(reward, given)| *reward = given);
            (buffers.done[row], buffers.truncated[row]) = (step.done, step.truncated);
            if let Some(seat) = seat.filter(|_| step.done) {
                (self.ended)(self.first + row, environment, seat);
                let seed = environment.seed();
                environment.reset(seed.with_game(seed.game().wrapping_add(self.size as u64)))?;
            }
            buffers.show(row, environment)?;
        }
        Ok(())
    }

    /// Halves the games until each part is at most a share, and steps the parts side by side.
    #[cfg(feature = "rayon")]
    fn step_in_shares(
        self,
        buffers: &mut Buffers<'_>,
        share: usize,
    ) -> Result<(), EnvironmentError> {
        let (count, half) = (self.games.len(), self.games.len() / 2);
        if count <= share {
            return self.step(buffers);
        }
        macro_rules! halves {
            ($($buffer:ident),*) => {{
                $(let $buffer = buffers.$buffer.split_at_mut(buffers.$buffer.len() / count * half);)*
                (Buffers { $($buffer: $buffer.0),* }, Buffers { $($buffer: $buffer.1),* })
            }};
        }
        let (mut early, mut late) = halves!(observations, masks, seats, rewards, done, truncated);
        let Self { games, actions, first, size, ended } = self;
        let (games, actions) = (games.split_at_mut(half), actions.split_at(half));
        let part = |games, actions, first| Self { games, actions, first, size, ended };
        let results = rayon::join(
            || part(games.0, actions.0, first).step_in_shares(&mut early, share),
            || part(games.1, actions.1, first + half).step_in_shares(&mut late, share),
        );
        results.0.and(results.1)
    }
}
