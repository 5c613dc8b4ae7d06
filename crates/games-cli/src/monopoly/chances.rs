//! `games monopoly chances`.

use std::path::PathBuf;

use monopoly_core::{
    Action, Chances, Game, Money, Narrator, Seat, Trade, TradeVerdict, coach::Method,
};
use serde::Serialize;

use super::{setup::Setup, start::Start};
use crate::{
    failure::{Failure, Result},
    term::{
        Console, Table, bar,
        style::{self, paint},
    },
};

pub const NOTE: &str = "These figures are the network's, which takes everyone for a good player.";

#[derive(clap::Args)]
pub struct Judge {
    /// A position file or a save
    #[arg(long, value_name = "FILE")]
    from: PathBuf,

    /// An offer of the player whose turn it is, as at the prompt: 'PARTNER give ITEMS take ITEMS'
    #[arg(long, value_name = "OFFER")]
    trade: Option<String>,

    #[command(flatten)]
    setup: Setup,
}

#[derive(Serialize)]
struct Json {
    method: Method,
    players: Vec<PlayerJson>,
    /// Left out without a trade, and null if no price is fair.
    #[serde(skip_serializing_if = "Option::is_none")]
    fair_cash: Option<Option<Money>>,
}

#[derive(Serialize)]
struct PlayerJson {
    name: String,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<f64>,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Result {
        let Start { game, names, .. } = Start::load(&self.from, &self.setup)?;
        let narrator = Narrator::new(game.board(), &names);
        let judged = self.trade.map(|offer| judge_offer(&game, &narrator, &offer)).transpose()?;
        let verdict = judged.map(|(_, verdict)| verdict);
        let chances = verdict.map_or_else(|| Chances::new(&game), |verdict| verdict.before);

        let player = |(seat, name)| PlayerJson {
            name,
            chance: chances.of(seat),
            after: verdict.map(|it| it.after.of(seat)),
        };
        let players = (0..).map(Seat).zip(names).map(player).collect();
        let json =
            Json { method: chances.method(), players, fair_cash: verdict.map(|it| it.fair_cash) };
        if console.is_json() {
            return console.json(&json);
        }
        console.line(chances_table(&narrator, &json.players))?;
        if let Some((trade, verdict)) = judged {
            console.say(fair_price(&game, &narrator, trade.partner(), &verdict))?;
        }
        console.say(NOTE)
    }
}

fn judge_offer(game: &Game, narrator: &Narrator, offer: &str) -> Result<(Trade, TradeVerdict)> {
    let wrong = |why: String| {
        Failure::usage(format_args!(
            "--trade, as an offer of {}: {why}",
            narrator.name(game.turn_of())
        ))
    };
    let line = format!("trade {}", offer.strip_prefix("trade ").unwrap_or(offer));
    match narrator
        .read_line(game, game.turn_of(), &line)
        .map_err(|error| wrong(narrator.refuse_line(&error)))?[..]
    {
        [Action::Trade(trade)] => Ok((
            trade,
            TradeVerdict::new(game, trade).map_err(|refusal| wrong(narrator.refuse(refusal)))?,
        )),
        _ => Err(wrong("Write PARTNER give ITEMS take ITEMS.".into())),
    }
}

fn chances_table(narrator: &Narrator, players: &[PlayerJson]) -> Table {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    // Adding 0 turns a rounded -0.0 into 0.0.
    let change = |share: f64| (1_000.0 * share).round() / 10.0 + 0.0;
    let mut table = match players[0].after {
        Some(_) => Table::new("<>>>", ["player", "chance", "after the trade", "change"]),
        None => Table::new("<><", ["player", "chance", ""]),
    };
    for (seat, &PlayerJson { chance, after, .. }) in (0..).map(Seat).zip(players) {
        let more = after.map_or(vec![bar(chance, 1.0, 40)], |after| {
            vec![percent(after), format!("{:+.1}", change(after - chance))]
        });
        table.row(
            [paint(style::of_seat(seat), narrator.name(seat)), percent(chance)]
                .into_iter()
                .chain(more),
        );
    }
    table
}

fn fair_price(game: &Game, narrator: &Narrator, partner: Seat, verdict: &TradeVerdict) -> String {
    if verdict.is_decided {
        return "The game is as good as decided for these two, so no price matters.".into();
    }
    let Some(cash) = verdict.fair_cash else {
        let gain = |seat| verdict.after.of(seat) - verdict.before.of(seat);
        let gainer = if gain(partner) > gain(game.turn_of()) { partner } else { game.turn_of() };
        return format!("No price that {} can pay is fair.", narrator.name(gainer));
    };
    let (payer, payee) =
        if cash < 0 { (partner, game.turn_of()) } else { (game.turn_of(), partner) };
    format!(
        "The two gain alike if {} in cash goes from {} to {}.",
        game.board().money(cash.abs()),
        narrator.name(payer),
        narrator.name(payee)
    )
}
