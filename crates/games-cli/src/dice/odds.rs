use std::num::NonZeroU64;

use dice_core::{Odds, Player};
use monopoly_core::narration::Grouped;

use super::settings::Settings;
use crate::{
    failure::{Failure, Result},
    histogram,
    plot::{self, PlotArg},
    term::{Console, Table, bar, histogram_table},
};

#[derive(clap::Args)]
pub struct Query {
    /// How many rounds are left to play, up to 5,000
    #[arg(long, value_name = "N")]
    rounds: NonZeroU64,
    /// How far player 1 is ahead; may be negative
    #[arg(long, value_name = "POINTS", default_value_t = 0, allow_negative_numbers = true)]
    lead: i64,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    plot: PlotArg,
}

impl Query {
    pub fn run(self, console: &mut Console) -> Result {
        self.plot.check()?;
        let rules = self.settings.rules()?;
        let odds = Odds::new(rules, self.rounds.get(), self.lead).map_err(Failure::usage)?;
        let points: Vec<_> = odds.distribution().collect();
        let plural = if odds.rounds() == 1 { "" } else { "s" };
        let title = match odds.lead() {
            0 => format!("Exact odds of {} round{plural}", Grouped(odds.rounds())),
            lead => format!(
                "Exact odds of {} more round{plural}, with P-1 {} by {}",
                Grouped(odds.rounds()),
                if lead > 0 { "ahead" } else { "behind" },
                Grouped(lead.abs()),
            ),
        };
        let results = [
            ("P-1 wins", odds.win(Player::One)),
            ("P-2 wins", odds.win(Player::Two)),
            ("Tie", odds.tie()),
        ];

        let printed = if console.is_json() {
            console.json(&odds)
        } else {
            let mut table = Table::new("<><", ["result", "chance", ""]);
            for (result, chance) in results {
                table.row([result.into(), format!("{:.4}%", 100.0 * chance), bar(chance, 1.0, 40)]);
            }
            let spread = histogram_table("P-1 less P-2", "chance", &histogram::bins(&points, 18));
            console.line(format_args!("{title}\n\n{table}\n\n{spread}"))
        };

        self.plot.write(&title, (1_000, 480), |[area]| {
            let bins = histogram::bins(&points, 70);
            let (behind, rest) = bins.split_at(bins.partition_point(|bin| bin.high < 0));
            let (tie, ahead) = rest.split_at(rest.partition_point(|bin| bin.high == 0));
            let names = results.map(|(result, chance)| format!("{result}: {:.2}%", 100.0 * chance));
            let groups = [(&*names[0], ahead), (&*names[1], behind), (&*names[2], tie)];
            let axes = ["P-1's score less P-2's (points)", "Chance (%)"];
            plot::histogram(area, "The final score difference", axes, &groups)
        })?;
        printed
    }
}
