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

    /// More threads than this only cost memory and time to start.
    const MAX_THREADS: usize = 256;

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
    let mut results = match threads.map(NonZeroUsize::get) {
        None if has_pool() => share(),
        wanted => {
            let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
            let most = wanted.unwrap_or_else(cores).min(MAX_THREADS);
            // The report is the same on fewer threads, so a system that is short of them is no
            // error.
            let counts = core::iter::successors(Some(most), |count| Some(count / 2));
            let pool = counts
                .take_while(|&count| count > 1)
                .find_map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().ok());
            pool.map_or_else(|| alloc::vec![work(0)], |pool| pool.install(share))
        }
    };
    results.sort_by_key(|result| result.as_ref().err().map(|&(game, _)| game));
    let mut total = Tally::new();
    for result in results {
        total.merge(&result.map_err(|(_, error)| error)?);
    }
    Ok(total)
}

/// Whether rayon has threads, the caller's or its own. Using it panics if it can't start any.
#[cfg(feature = "rayon")]
fn has_pool() -> bool {
    use std::{error::Error, sync::LazyLock};

    // Only the system's refusal has a source. The other error says that the pool is there already.
    static STARTED: LazyLock<bool> = LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new()
            .build_global()
            .err()
            .is_none_or(|error| error.source().is_none())
    });
    rayon::current_thread_index().is_some() || *STARTED
}

fn split(games: Games) -> impl Iterator<Item = Games> {
    let (first, last) = games.clone().into_inner();
    let size = ((last - first) / BATCHES).clamp(1, MAX_BATCH);
    games.step_by(size as usize).map(move |start| start..=last.min(start.saturating_add(size - 1)))
}
