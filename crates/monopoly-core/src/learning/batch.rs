use alloc::vec::Vec;

use dice_core::Seed;

use super::{
    environment::Environment,
    error::{EnvironmentError, check_length},
};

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
#[derive(Debug)]
pub struct Batch {
    /// Each game with the seed of its episode.
    games: Vec<(Environment, Seed)>,
    #[cfg(feature = "rayon")]
    pool: Option<rayon::ThreadPool>,
}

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
    /// Whether the turn limit ended it.
    pub truncated: &'a mut [bool],
}

impl Batch {
    /// The most games of a batch.
    pub const MAX_SIZE: usize = 1 << 20;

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
            games: alloc::vec![(environment.clone(), Seed::new(seed)); size],
            #[cfg(feature = "rayon")]
            pool: None,
        };
        batch.restart(seed).map(|()| batch)
    }

    /// Shares the games among this many threads, or fewer if the system has no more to give. Waking
    /// them takes some microseconds in each step, so they pay only for large batches or slow bots.
    /// It needs the feature `rayon`.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn threads(self, threads: core::num::NonZeroUsize) -> Self {
        Self { pool: crate::simulation::new_pool(Some(threads)), ..self }
    }

    /// Begins again at the first episodes of this seed, and writes them, with no rewards or flags.
    ///
    /// # Errors
    ///
    /// If a buffer has the wrong length, or a game can't be [reset](Environment::reset).
    pub fn reset(&mut self, seed: u64, buffers: &mut Buffers<'_>) -> Result<(), EnvironmentError> {
        self.check(buffers)?;
        self.restart(seed)?;
        buffers.rewards.fill(0.0);
        buffers.done.fill(false);
        buffers.truncated.fill(false);
        self.games
            .iter()
            .enumerate()
            .try_for_each(|(row, (environment, _))| buffers.show(row, environment))
    }

    /// Takes one action in each game. On one thread it allocates nothing, unless `expert` plays.
    ///
    /// # Errors
    ///
    /// If `actions` or a buffer has the wrong length, or any action is illegal. Then no game and no
    /// buffer changes.
    pub fn step(
        &mut self,
        actions: &[usize],
        buffers: &mut Buffers<'_>,
    ) -> Result<(), EnvironmentError> {
        let size = self.games.len();
        check_length("actions", actions.len(), size)?;
        self.check(buffers)?;
        for (game, ((environment, _), &number)) in self.games.iter().zip(actions).enumerate() {
            if environment.mask().get(number) != Some(&true) {
                return Err(EnvironmentError::Illegal { number, game: Some(game) });
            }
        }
        #[cfg(feature = "rayon")]
        if let Some(pool) = &self.pool {
            let share = size.div_ceil(2 * pool.current_num_threads());
            return pool.install(|| step_in_shares(&mut self.games, actions, buffers, size, share));
        }
        step_all(&mut self.games, actions, buffers, size)
    }

    /// The games, to look at.
    #[must_use]
    pub fn environments(&self) -> impl ExactSizeIterator<Item = &Environment> {
        self.games.iter().map(|(environment, _)| environment)
    }

    fn restart(&mut self, series: u64) -> Result<(), EnvironmentError> {
        self.games.iter_mut().zip(0..).try_for_each(|((environment, seed), game)| {
            *seed = Seed::new(series).with_game(game);
            environment.reset(*seed)
        })
    }

    fn check(&self, buffers: &Buffers<'_>) -> Result<(), EnvironmentError> {
        let (size, environment) = (self.games.len(), &self.games[0].0);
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
    #[inline]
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

/// Steps some of the games of a batch of this size.
fn step_all(
    games: &mut [(Environment, Seed)],
    actions: &[usize],
    buffers: &mut Buffers<'_>,
    size: usize,
) -> Result<(), EnvironmentError> {
    for (row, ((environment, seed), &action)) in games.iter_mut().zip(actions).enumerate() {
        let (step, players) = (environment.step(action)?, environment.game().players().len());
        row_of(buffers.rewards, row, players).copy_from_slice(&step.rewards[..players]);
        (buffers.done[row], buffers.truncated[row]) = (step.done, step.truncated);
        if step.done {
            *seed = seed.with_game(seed.game().wrapping_add(size as u64));
            environment.reset(*seed)?;
        }
        buffers.show(row, environment)?;
    }
    Ok(())
}

/// Halves the games until each part is at most a share, and steps the parts side by side.
#[cfg(feature = "rayon")]
fn step_in_shares(
    games: &mut [(Environment, Seed)],
    actions: &[usize],
    buffers: &mut Buffers<'_>,
    size: usize,
    share: usize,
) -> Result<(), EnvironmentError> {
    let (count, half) = (games.len(), games.len() / 2);
    if count <= share {
        return step_all(games, actions, buffers, size);
    }
    macro_rules! halves {
        ($($buffer:ident),*) => {{
            $(let $buffer = buffers.$buffer.split_at_mut(buffers.$buffer.len() / count * half);)*
            (Buffers { $($buffer: $buffer.0),* }, Buffers { $($buffer: $buffer.1),* })
        }};
    }
    let (mut first, mut second) = halves!(observations, masks, seats, rewards, done, truncated);
    let (games, actions) = (games.split_at_mut(half), actions.split_at(half));
    let results = rayon::join(
        || step_in_shares(games.0, actions.0, &mut first, size, share),
        || step_in_shares(games.1, actions.1, &mut second, size, share),
    );
    results.0.and(results.1)
}
