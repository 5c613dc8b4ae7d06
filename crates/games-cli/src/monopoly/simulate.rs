//! `games monopoly simulate`.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::PathBuf,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use monopoly_core::{Bot, Controller, Grouped, Session, Simulation, SimulationError};

use super::{
    report,
    setup::{Lineup, Setup},
};
use crate::{
    failure::{Failure, Result},
    plot::PlotArg,
    seed::SeedArg,
    term::{self, Console},
};

/// A run that is over sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: NonZeroU64,
    /// 2 to 8 of computer, random, greedy, investor and expert, with commas [default:
    /// computer,computer; with --from, the saved seats, with computer for each human]
    #[arg(long, value_name = "LIST")]
    players: Option<Lineup>,
    #[command(flatten)]
    seed: SeedArg,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The number of the first game, to split a run into parts for `merge`
    #[arg(long, value_name = "I", default_value_t = 0)]
    first_game: u64,
    /// Continue a saved game with fresh dice; --turn-limit then counts from there
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "start_cash", "salary", "rule"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    plot: PlotArg,
    #[command(flatten)]
    setup: Setup,
}

impl Simulate {
    pub fn run(self, console: &mut Console) -> Result {
        let bar =
            ProgressBar::with_draw_target(Some(self.games.get()), ProgressDrawTarget::hidden());
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        bar.set_style(style.map_err(Failure::failed)?);

        let simulation = self.simulation()?.seed(self.seed.get()?).first_game(self.first_game);
        let began = Instant::now();
        let shown = std::sync::Once::new();
        let simulation = simulation.on_progress(|games| {
            bar.inc(games);
            if began.elapsed() > PATIENCE {
                // This target draws nothing unless standard error is a terminal.
                shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
        });
        let result = simulation.run(self.games.get());
        bar.finish_and_clear();
        let report = result.map_err(|error| match error {
            SimulationError::Games { .. } | SimulationError::Seats { .. } => Failure::usage(error),
            _ => Failure::failed(error),
        })?;

        let (seconds, turns) = (began.elapsed().as_secs_f64(), report.lengths().total());
        let speed = turns as f64 / seconds / 1e6;
        term::note(format_args!(
            "{} turns in {seconds:.2} s: {speed:.1} M turns/s",
            Grouped(turns)
        ));
        report::show(&report, &self.plot, console)
    }

    fn simulation<'a>(&self) -> Result<Simulation<'a>> {
        if self.players.as_ref().is_some_and(|seats| seats.0.contains(&Controller::Human)) {
            return Err(Failure::usage("a simulation has only bots: take human out of --players"));
        }
        let (mut simulation, default_seats) = match &self.from {
            None => {
                (Simulation::new(&self.setup.board()?), vec![Controller::Bot(Bot::Computer); 2])
            }
            Some(path) => {
                let session = Session::load(path).map_err(Failure::failed)?;
                let game = session.game();
                let game =
                    self.setup.turn_limit.map_or(game.clone(), |turns| game.ending_within(turns));
                (Simulation::from_position(&game), session.seats().to_vec())
            }
        };
        for seat in self.players.as_ref().map_or(&default_seats, |seats| &seats.0) {
            simulation =
                simulation.bot(if let Controller::Bot(bot) = *seat { bot } else { Bot::Computer });
        }
        Ok(match self.threads {
            Some(threads) => simulation.threads(threads),
            None => simulation,
        })
    }
}
