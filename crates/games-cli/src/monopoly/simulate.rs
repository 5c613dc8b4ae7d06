//! `games monopoly simulate`.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::PathBuf,
    time::Instant,
};

use monopoly_core::{
    Controller, Game, Message, Simulation, narration::Grouped, session::Participant,
    simulation::SimulationError,
};

use super::{
    player_flags::{BotFlags, Entrant, PlayerList},
    programs::ProcessPool,
    report,
    rows::RowFile,
    setup::Setup,
    start::{Start, check_seats},
};
use crate::{
    failure::{Failure, Result},
    plot::PlotArg,
    seed::SeedArg,
    term::{self, Console, text},
};

#[derive(clap::Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: NonZeroU64,
    /// 2 to 8 of computer, random, greedy, investor and expert, with commas [default:
    /// computer,computer; with a save, its seats, with computer for each human]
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
    /// Start each game from a position file or a save, with fresh dice; --turn-limit then counts from there
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Also write a row for each game, with the columns game, winner (the place in --players, from 0),
    /// turns and reason
    #[arg(long, value_name = "FILE.csv")]
    rows: Option<PathBuf>,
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

        let mut rows = self.rows.as_deref().map(RowFile::create).transpose()?;
        let (began, bar) = (Instant::now(), term::progress_bar(self.games.get(), "games"));
        let result = simulation.run_observed(self.games.get(), |row| {
            bar.inc(1);
            rows.iter_mut().for_each(|file| file.add(row));
        });
        drop(bar);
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
        let written = rows.map_or(Ok(()), RowFile::finish);
        report::show(&report, &self.plot, console).and(written)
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
        let Start { game, players, .. } = Start::load_unfinished(path, &self.setup, "simulate")?;
        let seats = players.map_or(vec!["human".into(); game.players().len()], |players| players.0);
        let saved =
            seats.into_iter().map(|name| if name == "human" { "computer".into() } else { name });
        Ok((game, self.players.clone().unwrap_or(PlayerList(saved.collect()))))
    }
}

/// A pool for each entry that is a program.
fn pools(start: &Game, entries: &[Entrant]) -> Result<Vec<Option<ProcessPool>>> {
    let seats: Vec<_> = entries.iter().map(Entrant::controller).collect();
    check_seats(start, seats.len())?;
    let greeting = Message::board(start.bounded().board(), &Participant::with_usual_names(&seats));
    Ok(entries.iter().map(|entry| entry.pool(&greeting)).collect())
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
