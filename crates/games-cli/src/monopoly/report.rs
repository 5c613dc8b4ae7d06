//! Showing what came of a simulation.

use monopoly_core::{Money, Report, Ruleset, narration::Grouped, simulation::Rate};

use super::panels;
use crate::{
    failure::Result,
    histogram::{self, Bin},
    plot::{self, PALETTE, PlotArg, Row},
    term::{Console, Table, bar, histogram_table, percent, text},
};

pub fn show(report: &Report, plot: &PlotArg, console: &mut Console) -> Result {
    let title = format!("{}, seed {}", text::count(report.games(), "game"), report.seed());
    let printed =
        if console.is_json() { console.json(report) } else { console.line(tables(report, &title)) };

    let height = (160 + 44 * report.players().len() as u32).max(420);
    plot.write(&title, (1_000, height), |[left, right]| {
        let row = |(label, rate): (String, Rate), colour| {
            let (low, high) = rate.ci95();
            Row {
                label,
                colour,
                value: 100.0 * rate.share(),
                interval: (100.0 * low, 100.0 * high),
            }
        };
        let rows = players(report).map(|wins| row(wins, PALETTE[0]));
        let rows: Vec<_> = rows.chain(seats(report).map(|wins| row(wins, PALETTE[3]))).collect();
        plot::rows(
            left,
            "Win rates, with 95% intervals",
            ["Games won (%)", "Player or seat"],
            &rows,
        )?;
        plot::histogram(
            right,
            "Game lengths",
            ["Turns", "Games (%)"],
            &[("", &length_bins(report, 45))],
        )
    })?;
    printed
}

/// The win rates come last, where they stay on the screen.
fn tables(report: &Report, title: &str) -> String {
    let mut parts =
        Vec::from_iter((report.properties().len() != 0).then(|| properties(report).to_string()));
    parts.extend((report.groups().len() != 0).then(|| groups(report).to_string()));
    if report.counts_inherited_groups() {
        parts.push(
            "This report is of an older release, which also counted inherited groups.".into(),
        );
    }
    parts.push(lengths(report));
    let mut summary = vec![title.into(), endings(report)];
    if report.start().board().rules().ruleset() == Ruleset::Classic {
        let [trades, auctions, hotels] = [report.trades(), report.auctions(), report.hotels()]
            .map(|total| total as f64 / report.games() as f64);
        summary.push(format!("A mean game has {trades:.1} trades, {auctions:.1} auctions and {hotels:.1} hotels built."));
    }
    parts.extend([summary.join("\n"), wins(report).to_string()]);
    parts.join("\n\n")
}

fn groups(report: &Report) -> Table {
    let mut table = Table::new("<>>", ["group", "completed", "its first owner then won"]);
    for group in report.groups() {
        table.row([
            text::cut(group.group.name(), 20),
            group.completed.to_string(),
            group.first_owner_wins.map_or("-".into(), |wins| wins.to_string()),
        ]);
    }
    table
}

/// Players who share a name are told apart by their place in the list.
fn players(report: &Report) -> impl Iterator<Item = (String, Rate)> {
    report.players().enumerate().map(|(index, (name, wins))| {
        let shared = report.players().filter(|(other, _)| *other == name).count() > 1;
        let name = text::cut(&text::safe(name), 64);
        (if shared { format!("{name} #{}", index + 1) } else { name }, wins)
    })
}

fn seats(report: &Report) -> impl Iterator<Item = (String, Rate)> {
    report.seats().enumerate().map(|(seat, wins)| (format!("seat {seat}"), wins))
}

fn wins(report: &Report) -> Table {
    let mut table = Table::new("<>>><", ["player", "wins", "rate", "95% interval", ""]);
    for (name, wins) in players(report).chain(seats(report)) {
        let (low, high) = wins.ci95();
        table.row([
            name,
            Grouped(wins.count()).to_string(),
            percent(wins.share()),
            format!("{} to {}", percent(low), percent(high)),
            bar(wins.share(), 1.0, 28),
        ]);
    }
    table
}

fn endings(report: &Report) -> String {
    let (limited, limit) = (report.at_turn_limit(), report.start().board().rules().turn_limit());
    format!(
        "Won outright: {}. Reached the limit of {}: {} ({}), with {} drawn.",
        Grouped(report.games() - limited.count()),
        text::count(limit.unwrap_or(0), "turn"),
        Grouped(limited.count()),
        percent(limited.share()),
        Grouped(report.draws().count()),
    )
}

fn lengths(report: &Report) -> String {
    let lengths = report.lengths();
    let mut table = Table::new(
        ">>>>>>>>",
        ["mean turns", "least", "5%", "25%", "median", "75%", "95%", "most"],
    );
    let quantiles =
        [0.0, 0.05, 0.25, 0.5, 0.75, 0.95, 1.0].map(|q| Grouped(lengths.quantile(q)).to_string());
    table.row([format!("{:.1}", lengths.mean())].into_iter().chain(quantiles));
    format!("{table}\n\n{}", histogram_table("turns", "games", &length_bins(report, 16)))
}

fn length_bins(report: &Report, most: i64) -> Vec<Bin> {
    let all = report.games() as f64;
    let share = |(turns, games)| (turns as i64, games as f64 / all);
    histogram::bins(&report.lengths().histogram().map(share).collect::<Vec<_>>(), most)
}

fn properties(report: &Report) -> Table {
    let per_game = |total: f64| total / report.games() as f64;
    let ratio = |rent, spent| (spent != 0).then(|| rent as f64 / spent as f64);
    let best = report.properties().filter_map(|p| ratio(p.rent, p.spent)).fold(1.0, f64::max);
    let mut table = Table::new("<>>>><", ["per game", "bought", "spent", "rent", "rent/spent", ""]);
    for property in report.properties() {
        let ratio = ratio(property.rent, property.spent);
        table.row([
            text::cut(panels::name(report.start().board(), property.block), 20),
            format!("{:.2}", per_game(property.bought as f64)),
            report.start().board().money(per_game(property.spent as f64).round() as Money),
            report.start().board().money(per_game(property.rent as f64).round() as Money),
            ratio.map_or("-".into(), |ratio| format!("{ratio:.2}")),
            bar(ratio.unwrap_or(0.0), best, 16),
        ]);
    }
    table
}
