//! Splits a run into batches of games, and shares them among threads if there are any.

use core::{num::NonZeroUsize, ops::RangeInclusive};

use super::{error::SimulationError, tally::Tally};

/// Enough batches for even loads and a smooth progress bar, when the run is that long.
const BATCHES: u64 = 1_000;
const MAX_BATCH: u64 = 1_000;

type Games = RangeInclusive<u64>;

/// Gives every game to `play` once, and adds up the results. An error is the earliest game's.
#[cfg(not(feature = "rayon"))]
pub(super) fn play(
    games: Games,
    _threads: Option<NonZeroUsize>,
    play: impl Fn(Games, &mut Tally) -> Result<(), SimulationError>,
) -> Result<Tally, SimulationError> {
    let mut tally = Tally::new();
    split(games).try_for_each(|batch| play(batch, &mut tally))?;
    Ok(tally)
}

/// Gives every game to `play` once, and adds up the results. An error is the earliest game's.
#[cfg(feature = "rayon")]
pub(super) fn play(
    games: Games,
    threads: Option<NonZeroUsize>,
    play: impl Fn(Games, &mut Tally) -> Result<(), SimulationError> + Sync,
) -> Result<Tally, SimulationError> {
    use alloc::vec::Vec;
    use std::sync::{Mutex, PoisonError};

    use rayon::prelude::*;

    // Batches are handed out in order and always finished. So after a failure no more need begin,
    // and the earliest failure is sure to be among those seen.
    let queue = Mutex::new(Some(split(games)));
    let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let work = |_| {
        let mut tally = Tally::new();
        while let Some(batch) = (|| queue().as_mut()?.next())() {
            if let Err(error) = play(batch.clone(), &mut tally) {
                *queue() = None;
                return Err((*batch.start(), error));
            }
        }
        Ok(tally)
    };
    let share = || (0..rayon::current_num_threads()).into_par_iter().map(work).collect::<Vec<_>>();
    // A pool that the caller runs in is theirs to lend. The global one is never touched: starting it
    // would keep the host from setting it up, and failing to would make the host's own use panic.
    let mut results = if threads.is_none() && rayon::current_thread_index().is_some() {
        share()
    } else {
        new_pool(threads).map_or_else(|| alloc::vec![work(0)], |pool| pool.install(share))
    };
    results.sort_by_key(|result| result.as_ref().err().map(|&(game, _)| game));
    let mut total = Tally::new();
    for result in results {
        total.merge(&result.map_err(|(_, error)| error)?);
    }
    Ok(total)
}

/// A pool of this many threads, or of rayon's usual number. The report is the same on fewer, so a
/// system that is short of threads gets fewer, or no pool at all.
#[cfg(feature = "rayon")]
pub(crate) fn new_pool(threads: Option<NonZeroUsize>) -> Option<rayon::ThreadPool> {
    /// More threads than this only cost memory and time to start.
    const MAX_THREADS: usize = 256;

    let build = |count| rayon::ThreadPoolBuilder::new().num_threads(count).build().ok();
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let most = threads.map_or_else(cores, NonZeroUsize::get).min(MAX_THREADS);
    let mut counts =
        core::iter::successors(Some(most), |count| Some(count / 2)).take_while(|&count| count > 1);
    // To rayon, 0 means its usual number, which heeds `RAYON_NUM_THREADS`.
    threads.is_none().then(|| build(0)).flatten().or_else(|| counts.find_map(build))
}

fn split(games: Games) -> impl Iterator<Item = Games> {
    let (first, last) = games.clone().into_inner();
    let size = ((last - first) / BATCHES).clamp(1, MAX_BATCH);
    games.step_by(size as usize).map(move |start| start..=last.min(start.saturating_add(size - 1)))
}
