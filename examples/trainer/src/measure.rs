//! How an expert with some weights does against the league, and on boards that it never learned from.

use std::{error::Error, sync::Mutex, thread, time::Instant};

use monopoly_core::{
    Board, Bot, Preset, Ruleset, Seed, Simulation,
    bots::training::{self, Network},
    driver::from_fn,
};

use crate::{
    boards,
    league::{Rival, Style},
};

/// Nothing was tuned on this seed.
pub const SEED: u64 = 2026;

#[derive(Clone, Copy, Debug)]
enum Opponent {
    League(Style),
    BuiltIn(Bot),
}

pub struct Pairing {
    name: String,
    board: Board,
    opponent: Opponent,
    count: usize,
}

impl Pairing {
    fn new(name: &str, board: &Board, opponent: Opponent, count: usize) -> Self {
        let kind = match opponent {
            Opponent::League(style) => format!("{style:?}"),
            Opponent::BuiltIn(bot) => bot.to_string(),
        };
        Self { name: format!("{name}, {count} {kind}"), board: board.clone(), opponent, count }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn with_opponents<'a>(&self, table: Simulation<'a>) -> Simulation<'a> {
        (0..self.count).fold(table, |table, _| match self.opponent {
            Opponent::League(style) => table.player("rival", move || Rival::new(style)),
            Opponent::BuiltIn(bot) => table.bot(bot),
        })
    }

    /// The expert's wins, the investor's in its place, and the expert's time for a turn of the game.
    fn row(&self, trial: &Trial<'_>) -> Result<String, Box<dyn Error + Send + Sync>> {
        let &Trial { classic, course, budget, games, seed } = trial;
        let network =
            if self.board.rules().ruleset() == Ruleset::Course { course } else { classic };
        let expert = move || {
            from_fn(move |cx| {
                training::choose(network, cx.game(), budget, true).expect("it is asked")
            })
        };
        let (began, table) = (Instant::now(), || Simulation::new(&self.board).seed(seed));
        // Each turn of a larger table takes longer, and a game has more of them.
        let games = if self.count == 1 { games } else { games / 2 };
        let report = self.with_opponents(table().player("expert", expert)).run(games)?;
        let each = began.elapsed().div_f64(report.lengths().total() as f64);
        let usual = self.with_opponents(table().bot(Bot::Investor)).run(4 * games)?;
        let [wins, usual] = [report, usual].map(|it| it.players().next().map(|(_, wins)| wins));
        let (wins, usual) = wins.zip(usual).ok_or("no one played")?;
        Ok(format!("| {} | {wins} | {:.1}% | {each:.0?} |", self.name, 100.0 * usual.share()))
    }
}

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub classic: Network<'a>,
    pub course: Network<'a>,
    pub budget: u64,
    pub games: u64,
    pub seed: u64,
}

pub fn pairings() -> Result<Vec<Pairing>, Box<dyn Error>> {
    let (classic, investor) = (Board::classic(), Opponent::BuiltIn(Bot::Investor));
    let mut all = Vec::new();
    for count in [1, 3] {
        let styles = Style::LEARNED.into_iter().chain(Style::HELD_OUT).map(Opponent::League);
        all.extend(styles.map(|style| Pairing::new("classic", &classic, style, count)));
    }
    all.push(Pairing::new("classic", &classic, Opponent::BuiltIn(Bot::Greedy), 1));
    all.push(Pairing::new("classic", &classic, Opponent::BuiltIn(Bot::Computer), 3));
    for &preset in Preset::ALL {
        all.push(Pairing::new(&preset.to_string(), &classic.with_preset(preset)?, investor, 1));
    }
    let rules = || classic.edit();
    for (name, board) in [
        ("unseen: a jail fine of 60", rules().jail_fine(60)),
        ("unseen: start cash 600, salary 100", rules().start_cash(600).salary(100)),
        ("unseen: a pot, no auctions", rules().parking_pot(true).auctions(false)),
        ("unseen: 12 houses, no hotels", rules().houses(12).hotels(0)),
        ("unseen: a turn limit of 60", rules().turn_limit(Some(60))),
        ("unseen: no trades", rules().trade_offers(0)),
    ] {
        all.push(Pairing::new(name, &board.build()?, investor, 1));
    }
    let mut rng = Seed::new(SEED).rng(0);
    for number in 1..=6 {
        let board = boards::generated(Ruleset::Classic, &mut rng);
        let name = format!("unseen: board {number}, of {} blocks", board.blocks().len());
        all.push(Pairing::new(&name, &board, investor, 1));
    }
    let course = Board::course();
    for count in [1, 3] {
        let bots = [Bot::Investor, Bot::Greedy, Bot::Computer].map(Opponent::BuiltIn);
        all.extend(bots.map(|bot| Pairing::new("course", &course, bot, count)));
    }
    for number in 1..=6 {
        let board = boards::generated(Ruleset::Course, &mut rng);
        let name = format!("course: board {number}, of {} blocks", board.blocks().len());
        all.push(Pairing::new(&name, &board, investor, 1));
    }
    Ok(all)
}

/// Prints a row for each pairing as it is done, on every core.
pub fn report(trial: &Trial<'_>, pairings: &[Pairing]) {
    println!("| table | `expert` | `investor` in its place | a turn |\n|---|---|---|---|");
    let waiting = Mutex::new(pairings.iter());
    let next = || waiting.lock().expect("taking the next can't panic").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(pairing) = next() {
                    println!("{}", pairing.row(trial).expect("the bots play legally"));
                }
            });
        }
    });
}
