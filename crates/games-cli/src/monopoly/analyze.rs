//! `games monopoly analyze`.

use monopoly_core::{
    Analysis, Board, Ruleset,
    analysis::{BlockAnalysis, JailPlan},
    board::{BlockType, Deed},
    narration::Grouped,
};

use super::setup::Setup;
use crate::{
    failure::{Failure, Result},
    plot::{self, PlotArg},
    term::{Console, Table, bar, percent, text},
};

const LEVELS: [&str; 6] = ["no house", "1 house", "2 houses", "3 houses", "4 houses", "hotel"];

#[derive(clap::Args)]
pub struct Analyze {
    /// What a prisoner of the classic game does [default: leave]
    #[arg(long)]
    jail: Option<Jail>,

    #[command(flatten)]
    plot: PlotArg,

    #[command(flatten)]
    setup: Setup,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Jail {
    /// Pay at once
    Leave,
    /// Throw for doubles to the end
    Stay,
}

impl Analyze {
    pub fn run(self, console: &mut Console) -> Result {
        self.plot.check()?;
        let board = self.setup.board()?;
        if self.jail.is_some() && board.rules().ruleset() == Ruleset::Course {
            return Err(Failure::usage("--jail is for a classic board, as with --board classic"));
        }
        let plan = if self.jail == Some(Jail::Stay) { JailPlan::Stay } else { JailPlan::Leave };
        let analysis = Analysis::with_jail_plan(&board, plan);
        if let Some(why) = analysis.refusal {
            return Err(Failure::failed(format_args!("{why}, with `games monopoly simulate`")));
        }
        let printed = if console.is_json() {
            console.json(&analysis)
        } else {
            console.line(tables(&board, &analysis))
        };
        self.draw(&board, &analysis, plan)?;
        printed
    }

    fn draw(&self, board: &Board, analysis: &Analysis, plan: JailPlan) -> Result {
        let percents: Vec<_> = analysis.blocks.iter().map(|block| 100.0 * block.landing).collect();
        let habit = if plan == JailPlan::Stay {
            "who throw for doubles to the end"
        } else {
            "who pay to leave at once"
        };
        let note = analysis
            .in_jail
            .map(|share| format!("Another {} end in jail, for players {habit}.", percent(share)));

        let groups = analysis
            .groups
            .iter()
            .map(|group| (group.name.clone(), of_streets(board, &group.payback_rolls)));
        let properties = of_type(board, analysis, BlockType::Property)
            .map(|block| (block.name.clone(), block.payback_rolls.clone()));
        let rows: Vec<_> = groups.chain(properties).collect();
        let (title, levels) = if analysis.in_jail.is_some() {
            ("Payback of each complete group", of_streets(board, &LEVELS))
        } else {
            ("Payback of each property", LEVELS[..4].to_vec())
        };
        let side = (percents.len().div_ceil(4) as u32 + 1).max(9) * 68;
        let size = (2 * side + 48, (side + 150).max(180 + 19 * rows.len() as u32));
        self.plot.write("Exact landing odds and paybacks", size, |[left, right]| {
            plot::heat_map(
                left,
                "Where a roll ends (%)",
                board,
                &percents,
                &note.unwrap_or_default(),
            )?;
            plot::dots(right, title, "Opponents' rolls to earn the cost back", &levels, &rows)
        })
    }
}

/// A list by a street's level, without the fourth house where a hotel comes after three.
fn of_streets<T: Clone>(board: &Board, by_level: &[T]) -> Vec<T> {
    [&by_level[..=board.rules().hotel_after() as usize], &by_level[Deed::HOTEL.into()..]].concat()
}

fn of_type<'a>(
    board: &'a Board,
    analysis: &'a Analysis,
    wanted: BlockType,
) -> impl Iterator<Item = &'a BlockAnalysis> {
    board
        .blocks()
        .zip(&analysis.blocks)
        .filter(move |((_, block), _)| block.block_type() == wanted)
        .map(|(_, figures)| figures)
}

fn tables(board: &Board, analysis: &Analysis) -> String {
    const OWNED: [&str; 8] =
        ["1 owned", "2 owned", "3 owned", "4 owned", "5 owned", "6 owned", "7 owned", "8 owned"];
    let mut parts = vec![format!("Where a roll ends, in the long run\n\n{}", landing(analysis))];
    let kinds = [
        (BlockType::Property, &LEVELS[..]),
        (BlockType::Street, &of_streets(board, &LEVELS)),
        (BlockType::Railroad, &OWNED),
        (BlockType::Utility, &OWNED),
    ];
    let earnings: Vec<_> = kinds
        .into_iter()
        .filter_map(|(kind, titles)| {
            earnings(board, kind, titles, of_type(board, analysis, kind).collect())
        })
        .collect();
    parts.extend((!earnings.is_empty()).then(|| {
        "Rent to expect from one roll of an opponent (and rolls to pay back the cost)".into()
    }));
    parts.extend(earnings);
    parts.extend((!analysis.groups.is_empty()).then(|| format!("Complete groups, from the soonest to pay back. The best house is the one that\npays back its own price soonest.\n\n{}", groups(board, analysis))));
    parts.join("\n\n")
}

fn landing(analysis: &Analysis) -> Table {
    let blocks =
        analysis.blocks.iter().map(|block| (block.id.to_string(), &*block.name, block.landing));
    let rows: Vec<_> =
        blocks.chain(analysis.in_jail.map(|chance| (String::new(), "in jail", chance))).collect();
    let most = rows.iter().map(|row| row.2).fold(0.0, f64::max);
    let mut table = Table::new("><><", ["id", "block", "chance", ""]);
    for (id, name, chance) in rows {
        table.row([id, text::cut(name, 24), percent(chance), bar(chance, most, 36)]);
    }
    table
}

fn rolls(payback: Option<f64>) -> String {
    payback.map_or("never".into(), |rolls| Grouped(rolls.round() as i128).to_string())
}

fn earnings(
    board: &Board,
    kind: BlockType,
    titles: &[&str],
    blocks: Vec<&BlockAnalysis>,
) -> Option<String> {
    let levels = blocks.iter().map(|block| block.rent_per_roll.len()).max()?.min(titles.len());
    let mut table = Table::new(
        "<>>>>>>>>",
        [&*kind.to_string()].into_iter().chain(titles[..levels].iter().copied()),
    );
    for block in blocks {
        let figures = block.rent_per_roll.iter().zip(&block.payback_rolls).map(
            |(&rent, &payback)| match kind {
                // Six levels must fit a line.
                BlockType::Street => {
                    format!("{rent:.*} ({})", usize::from(rent < 9.95), rolls(payback))
                }
                _ => format!("{rent:.1} {:>6}", format!("({})", rolls(payback))),
            },
        );
        let figures: Vec<_> = figures.collect();
        let figures = if kind == BlockType::Street { of_streets(board, &figures) } else { figures };
        table.row(
            [text::cut(&block.name, if levels > 4 { 14 } else { 18 })].into_iter().chain(figures),
        );
    }
    Some(table.to_string())
}

fn groups(board: &Board, analysis: &Analysis) -> Table {
    let mut table =
        Table::new("<<>>>>>>", ["group", ""].into_iter().chain(of_streets(board, &LEVELS)));
    for (rank, group) in (1..).zip(&analysis.groups) {
        let mut row = |label: String, what: &str, figures: Vec<String>| {
            table.row([label, what.into()].into_iter().chain(of_streets(board, &figures)))
        };
        let house = group.best_house.map(|(level, _)| {
            if level == Deed::HOTEL {
                "  best: hotel".into()
            } else {
                format!("  best: house {level}")
            }
        });
        row(
            text::cut(&format!("{rank} {}", group.name), 15),
            "costs",
            group.cost.iter().map(|&cost| board.money(cost)).collect(),
        );
        row(
            house.unwrap_or_default(),
            "earns",
            group.rent_per_roll.iter().map(|rent| format!("{rent:.1}")).collect(),
        );
        let soon =
            group.best_house.map(|(_, payback)| format!("  in {} rolls", rolls(Some(payback))));
        row(
            soon.unwrap_or_default(),
            "rolls",
            group.payback_rolls.iter().copied().map(rolls).collect(),
        );
    }
    table
}
