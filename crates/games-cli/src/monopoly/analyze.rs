//! `games monopoly analyze`.

use monopoly_core::{Analysis, BlockAnalysis, Grouped};

use super::setup::Setup;
use crate::{
    failure::Result,
    plot::{self, PALETTE, PlotArg, Row, Series},
    term::{Console, Table, bar, percent, text},
};

const HOUSES: [&str; 4] = ["no house", "1 house", "2 houses", "3 houses"];

#[derive(clap::Args)]
pub struct Analyze {
    #[command(flatten)]
    plot: PlotArg,
    #[command(flatten)]
    setup: Setup,
}

impl Analyze {
    pub fn run(self, console: &mut Console) -> Result {
        let analysis = Analysis::new(&self.setup.board()?);
        let blocks = &analysis.blocks;
        let properties: Vec<_> =
            blocks.iter().filter(|block| !block.rent_per_roll.is_empty()).collect();
        if console.is_json() {
            console.json(&analysis)?;
        } else {
            console
                .line(format_args!("Where a roll ends, in the long run\n\n{}", landing(blocks)))?;
            if !properties.is_empty() {
                let title =
                    "Rent to expect from one roll of an opponent (and rolls to pay back the cost)";
                console.line(format_args!("\n{title}\n\n{}", earnings(&properties)))?;
            }
        }

        let height = (150 + 19 * blocks.len() as u32).max(380);
        self.plot.write("Exact landing odds and paybacks", height, |[left, right]| {
            let row = |block: &BlockAnalysis, bar| {
                let colour = PALETTE[if block.rent_per_roll.is_empty() { 3 } else { 0 }];
                Row { label: block.name.clone(), colour, bar }
            };
            let rows: Vec<_> =
                blocks.iter().map(|b| row(b, Some((100.0 * b.landing, None)))).collect();
            plot::rows(
                left,
                "Where a roll ends",
                ["Chance (%)", "Block (properties in blue)"],
                &rows,
                &[],
            )?;

            let rows: Vec<_> = properties.iter().map(|block| row(block, None)).collect();
            let series = |(houses, name): (usize, &&str)| -> Series {
                (
                    name.to_string(),
                    properties.iter().map(|block| block.payback_rolls[houses]).collect(),
                )
            };
            let dots: Vec<_> = HOUSES.iter().enumerate().map(series).collect();
            plot::rows(
                right,
                "Payback",
                ["Opponents' rolls to earn the cost back", "Property"],
                &rows,
                &dots,
            )
        })
    }
}

fn landing(blocks: &[BlockAnalysis]) -> Table {
    let most = blocks.iter().map(|block| block.landing).fold(0.0, f64::max);
    let mut table = Table::new("><><", ["id", "block", "chance", ""]);
    for BlockAnalysis { id, name, landing, .. } in blocks {
        table.row([
            id.to_string(),
            text::cut(name, 24),
            percent(*landing),
            bar(*landing, most, 36),
        ]);
    }
    table
}

fn earnings(properties: &[&BlockAnalysis]) -> Table {
    let mut table = Table::new("<>>>>", ["property", HOUSES[0], HOUSES[1], HOUSES[2], HOUSES[3]]);
    for property in properties {
        let levels =
            property.rent_per_roll.iter().zip(&property.payback_rolls).map(|(rent, payback)| {
                let rolls = payback
                    .map_or("never".into(), |rolls| Grouped(rolls.round() as i128).to_string());
                format!("{rent:.1} {:>6}", format!("({rolls})"))
            });
        table.row([text::cut(&property.name, 18)].into_iter().chain(levels));
    }
    table
}
