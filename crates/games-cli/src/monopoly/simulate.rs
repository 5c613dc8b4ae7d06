//! `games monopoly simulate`.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::PathBuf,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use monopoly_core::{Controller, Game, Grouped, Message, Session, Simulation, SimulationError};

use super::{
    player_flags::{BotFlags, Entrant, PlayerList},
    programs::ProcessPool,
    report,
    setup::Setup,
};
use crate::{
    failure::{Failure, Result},
    plot::PlotArg,
    seed::SeedArg,
    term::{self, Console, text},
};

/// How often the progress bar moves. A run that is over sooner shows none.
const TICK: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: NonZeroU64,
    /// 2 to 8 of computer, random, greedy, investor and expert, with commas [default:
    /// computer,computer; with --from, the saved seats, with computer for each human]
    #[arg(long, value_name = "LIST")]
    players: Option<PlayerList>,
    #[command(flatten)]
    seed: SeedArg,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The number of the first game, to split a run into parts for `merge`
    #[arg(long, value_name = "I", default_value_t = 0)]
    first_game: u64,
    /// Continue a saved game with fresh dice; --turn-limit then counts from there
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "preset", "start_cash", "salary", "rule"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    plot: PlotArg,
    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    programs: BotFlags,
}

impl Simulate {
    pub fn run(self, console: &mut Console) -> Result {
        self.plot.check()?;
        let (start, list) = self.start()?;
        let entries = self.programs.entries(&list)?;
        if entries.iter().any(|entry| entry.controller() == Controller::Human) {
            return Err(Failure::usage("a simulation has only bots: take human out of --players"));
        }
        let pools = pools(&start, &entries)?;
        let simulation = if self.from.is_some() {
            Simulation::from_position(&start)
        } else {
            Simulation::new(start.board())
        };
        let mut simulation = simulation.seed(self.seed.get()?).first_game(self.first_game);
        for ((entry, pool), name) in entries.iter().zip(&pools).zip(list.0) {
            simulation = match (entry.controller(), pool) {
                (_, Some(pool)) => simulation.numbered_player(name, |game| pool.borrow_for(game)),
                (Controller::Bot(bot), _) => simulation.bot(bot),
                _ => simulation,
            };
        }
        if let Some(threads) = self.threads {
            simulation = simulation.threads(threads);
        }

        let began = Instant::now();
        let bar =
            ProgressBar::with_draw_target(Some(self.games.get()), ProgressDrawTarget::hidden());
        let result =
            showing(&bar, || simulation.on_progress(|games| bar.inc(games)).run(self.games.get()));
        let report = result.map_err(|error| match error {
            SimulationError::Games { .. } | SimulationError::Seats { .. } => Failure::usage(error),
            _ => Failure::failed(error),
        })?;
        let (seconds, turns) = (began.elapsed().as_secs_f64(), report.lengths().total());
        term::note(format_args!(
            "{} in {seconds:.2} s: {} turns/s",
            text::count(turns, "turn"),
            speed(turns as f64 / seconds)
        ));
        report::show(&report, &self.plot, console)
    }

    /// The position that the games begin at, and who is to play.
    fn start(&self) -> Result<(Game, PlayerList)> {
        let Some(path) = &self.from else {
            let (board, list) = (
                self.setup.board()?,
                self.players.clone().unwrap_or(PlayerList(vec!["computer".into(); 2])),
            );
            let game = Game::new(&board, list.0.len()).map_err(Failure::usage)?;
            return Ok((game, list));
        };
        let session = Session::load(path).map_err(Failure::failed)?;
        let game = session.game();
        if game.outcome().is_some() {
            return Err(Failure::failed(format_args!(
                "{}: this game is over, so there is nothing left to simulate",
                text::safe(path.display())
            )));
        }
        let game = self.setup.turn_limit.map_or(game.clone(), |turns| game.ending_within(turns));
        let saved = PlayerList::of(&session)
            .0
            .into_iter()
            .map(|name| if name == "human" { "computer".into() } else { name });
        Ok((game, self.players.clone().unwrap_or(PlayerList(saved.collect()))))
    }
}

/// A pool for each entry that is a program.
fn pools(start: &Game, entries: &[Entrant]) -> Result<Vec<Option<ProcessPool>>> {
    let seats: Vec<_> = entries.iter().map(Entrant::controller).collect();
    let players = start.players().len();
    let table = Session::new(start.bounded(), &seats, 0).map_err(|_| {
        Failure::usage(format_args!(
            "the position has {players} players, but {} were given",
            seats.len()
        ))
    })?;
    Ok(entries.iter().map(|entry| entry.pool(&Message::board(&table))).collect())
}

/// Does the work, with the bar's clock running even while no game ends.
fn showing<T>(bar: &ProgressBar, work: impl FnOnce() -> T) -> T {
    let template =
        "{spinner} {elapsed_precise} {wide_bar} {human_pos}/{human_len} games, {eta} left";
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    let (working, done) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        // Where no thread can be started, the work goes on unseen.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut shown = false;
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if !std::mem::replace(&mut shown, true) {
                    // This target draws nothing unless standard error is a terminal.
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
        });
        let _working = working;
        work()
    });
    bar.finish_and_clear();
    result
}

fn speed(turns_a_second: f64) -> String {
    match turns_a_second {
        1e6.. => format!("{:.1} M", turns_a_second / 1e6),
        100.0.. => {
            let step = 10_f64.powf(turns_a_second.log10().floor() - 1.0);
            Grouped(((turns_a_second / step).round() * step) as u64).to_string()
        }
        _ => format!("{turns_a_second:.1}"),
    }
}
