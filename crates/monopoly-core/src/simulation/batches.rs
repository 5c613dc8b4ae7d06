//! Splits a run into batches of games, and shares them among threads if there are any.

use alloc::vec::Vec;
use core::{num::NonZeroUsize, ops::RangeInclusive};

use super::{error::SimulationError, row::GameRow, tally::Tally};

/// Enough batches for even loads and a smooth progress bar, when the run is that long.
const BATCHES: u64 = 10_000;
const MAX_BATCH: u64 = 1_000;

type Games = RangeInclusive<u64>;
type Rows = Result<Vec<GameRow>, SimulationError>;

/// Gives every game to `play` once, tells the rows in order, and adds up the results. An error is the
/// earliest game's.
#[cfg(not(feature = "rayon"))]
pub(super) fn play(
    games: Games,
    _threads: Option<NonZeroUsize>,
    play: impl Fn(Games, &mut Tally) -> Rows,
    mut tell: impl FnMut(GameRow),
) -> Result<Tally, SimulationError> {
    let mut tally = Tally::new();
    for batch in split(games) {
        play(batch, &mut tally)?.into_iter().for_each(&mut tell);
    }
    Ok(tally)
}

/// Gives every game to `play` once, tells the rows in order, and adds up the results. An error is the
/// earliest game's.
#[cfg(feature = "rayon")]
pub(super) fn play(
    games: Games,
    threads: Option<NonZeroUsize>,
    play: impl Fn(Games, &mut Tally) -> Rows + Sync,
    mut tell: impl FnMut(GameRow) + Send,
) -> Result<Tally, SimulationError> {
    use alloc::collections::BTreeMap;
    use std::sync::{Mutex, PoisonError};

    use rayon::prelude::*;

    // A batch waits here for all earlier ones, and for ever behind one that failed.
    let (mut waiting, mut next) = (BTreeMap::<usize, Rows>::new(), 0);
    let mut queue = Some(split(games).enumerate());
    let exchange = Mutex::new(|done: Option<(usize, Rows)>| {
        queue.take_if(|_| matches!(done, Some((_, Err(_)))));
        waiting.extend(done);
        while let Some(Ok(rows)) = waiting.get(&next) {
            rows.iter().copied().for_each(&mut tell);
            waiting.remove(&next);
            next += 1;
        }
        queue.as_mut()?.next()
    });
    let exchange = |done| exchange.lock().unwrap_or_else(PoisonError::into_inner)(done);
    let work = |_| {
        let (mut tally, mut done) = (Tally::new(), None);
        while let Some((index, batch)) = exchange(done) {
            done = Some((index, play(batch, &mut tally)));
        }
        tally
    };
    let share = || (0..rayon::current_num_threads()).into_par_iter().map(work).collect::<Vec<_>>();
    // A pool that the caller runs in is theirs to lend. The global one is never touched: starting it
    // would keep the host from setting it up, and failing to would make the host's own use panic.
    let tallies = if threads.is_none() && rayon::current_thread_index().is_some() {
        share()
    } else {
        new_pool(threads).map_or_else(|| alloc::vec![work(0)], |pool| pool.install(share))
    };
    waiting.into_values().try_for_each(|rows| rows.map(drop))?;
    let mut total = Tally::new();
    tallies.iter().for_each(|tally| total.merge(tally));
    Ok(total)
}

/// A pool of this many threads, or of rayon's usual number. There is none for one thread, or if the
/// system won't start so many.
#[cfg(feature = "rayon")]
pub(crate) fn new_pool(threads: Option<NonZeroUsize>) -> Option<rayon::ThreadPool> {
    /// More threads than this only cost memory and time to start.
    const MAX_THREADS: usize = 256;

    let count = threads.map_or(0, NonZeroUsize::get).min(MAX_THREADS);
    (count != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(count).build().ok())?
}

fn split(games: Games) -> impl Iterator<Item = Games> {
    let (first, last) = games.clone().into_inner();
    let size = ((last - first) / BATCHES).clamp(1, MAX_BATCH);
    games.step_by(size as usize).map(move |start| start..=last.min(start.saturating_add(size - 1)))
}
