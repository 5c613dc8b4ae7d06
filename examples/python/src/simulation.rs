//! The library's `Simulation`, for Python's `simulate` to wrap.

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use monopoly_core::{Seed, Simulation, from_fn, rand::Rng};
use pyo3::prelude::*;

use crate::{
    arguments::{self, Argument},
    callable::{Callable, Raised},
    convert::plain,
    game::Company,
    watch::{INTERVAL, Watch},
};

/// The clones that callables are shown get their seeds from this stream on, which no game uses.
const FIRST_STREAM: u64 = 16;

/// A game's number, its winner, its turns and what ended it.
type Row = (u64, Option<usize>, u64, String);

/// Gives the report, and a row for each game. Each player comes with a name.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are those of the Python function")]
pub fn simulate<'py>(
    py: Python<'py>,
    players: Vec<(String, Bound<'py, PyAny>)>,
    games: u64,
    seed: u64,
    threads: Option<NonZeroUsize>,
    board: PathBuf,
    preset: Option<&str>,
    rules: Option<Argument<'_, 'py>>,
    progress: Option<Argument<'_, 'py>>,
) -> PyResult<(Bound<'py, PyAny>, Vec<Row>)> {
    let board = arguments::board(board, preset, rules)?;
    let company =
        Company::new(&arguments::new_game(&board, &players.len().into_pyobject(py)?.into_any())?);
    let (watch, raised, done) =
        (Watch::new(progress, games)?, Arc::<Raised>::default(), AtomicU64::new(0));
    let must_stop = || {
        watch.look(done.load(Relaxed)).unwrap_or_else(|error| raised.keep(error));
        raised.is_some()
    };

    let mut simulation = Simulation::new(&board).seed(seed).stop_when(must_stop);
    for (stream, (name, player)) in (FIRST_STREAM..).zip(players) {
        if let Some(bot) = arguments::bot(&player)? {
            simulation = simulation.bot(bot);
            continue;
        }
        let callable = Arc::new(Callable {
            function: player.unbind(),
            company: company.clone(),
            raised: raised.clone(),
        });
        simulation = simulation.numbered_player(name, move |game| {
            let (callable, mut seeds) =
                (callable.clone(), Seed::new(seed).with_game(game).rng(stream));
            from_fn(move |cx| match callable.raised.is_some() {
                true => cx.fail("the run is over"),
                false => callable.decide(cx, seeds.next_u64()),
            })
        });
    }
    let simulation = threads.into_iter().fold(simulation, Simulation::threads);

    let mut rows = Vec::new();
    let mut run = || {
        simulation.run_observed(games, |row| {
            done.fetch_add(1, Relaxed);
            rows.push(row);
        })
    };
    let report =
        py.detach(|| if threads == NonZeroUsize::new(1) { run() } else { beside(run, must_stop) });
    let report = report.map_err(|error| raised.or(error))?;
    raised.take().map_or_else(|| watch.finish(py), Err)?;
    let rows = rows.iter().map(|row| (row.game, row.winner, row.turns, row.reason.to_string()));
    Ok((plain(py, &report)?, rows.collect()))
}

/// Does the work on another thread, so that this one is free to look for Ctrl-C.
fn beside<T: Send>(work: impl FnOnce() -> T + Send, look: impl Fn() -> bool) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || sender.send(work()).is_ok());
        loop {
            match receiver.recv_timeout(INTERVAL) {
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) => _ = look(),
                result => return result.expect("the library doesn't panic"),
            }
        }
    })
}
