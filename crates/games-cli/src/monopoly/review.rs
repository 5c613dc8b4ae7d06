//! `games monopoly review`, and its short form at the end of a game.

use std::{convert::Infallible, path::PathBuf};

use monopoly_core::{Review, Seat, Session, coach::PlayerReview};

use super::chances::NOTE;
use crate::{
    failure::{Failure, Result},
    plot::{self, Curve, PlotArg},
    term::{
        self, Console, Table,
        style::{self, BOLD, paint},
        text,
    },
};

/// The columns of a graph, and of the names beside it.
const GRAPH_COLUMNS: usize = 44;
const NAME_COLUMNS: usize = 14;

#[derive(clap::Args)]
pub struct Show {
    /// A saved game
    file: PathBuf,

    #[command(flatten)]
    plot: PlotArg,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Result {
        self.plot.check()?;
        let session = Session::load(&self.file).map_err(Failure::failed)?;
        let review = review(&session);
        self.plot.write("Each player's chance of winning", (960, 540), |[area]| {
            plot::curves(area, &curves(&session, &review))
        })?;
        if console.is_json() {
            return console.json(&review);
        }
        console.line(graph(&session, &review))?;
        console.say("Luck is what the dice and cards added to a chance, in points. Play is what everyone's decisions added.")?;
        let narrator = session.narrator();
        for (seat, player) in (0..).map(Seat).zip(&review.players) {
            let name = paint(style::of_seat(seat).bold(), narrator.name(seat));
            console.say(match (player.mistake_count, player.mistakes.len()) {
                (0, _) => format!("\n{name} made no clear mistake."),
                (1, _) => format!("\n{name} made one mistake."),
                (all, shown) if all == shown => format!("\n{name} made {all} mistakes."),
                (all, _) => format!("\n{name} made {all} mistakes. These were the worst."),
            })?;
            player
                .mistakes
                .iter()
                .try_for_each(|mistake| console.say(narrator.mistake(mistake)))?;
        }
        console.say(format_args!("\n{NOTE}"))
    }
}

/// The graph, and the worst mistake of each of these players.
pub fn print_short(
    session: &Session,
    is_wanted: impl Fn(Seat) -> bool,
    console: &mut Console,
) -> Result {
    let (review, narrator) = (review(session), session.narrator());
    console.line(format_args!("\n{}\n{}", paint(BOLD, "Review"), graph(session, &review)))?;
    for (seat, player) in (0..).map(Seat).zip(&review.players).filter(|&(seat, _)| is_wanted(seat))
    {
        let worst = player.mistakes.iter().max_by(|a, b| a.loss.total_cmp(&b.loss));
        let words = worst.map_or("No clear mistake.".into(), |mistake| narrator.mistake(mistake));
        console
            .say(format_args!("{}: {words}", paint(style::of_seat(seat), narrator.name(seat))))?;
    }
    Ok(())
}

fn review(session: &Session) -> Review {
    let bar = term::progress_bar(session.game().turns_played(), "turns");
    let Ok(review) = Review::with_progress(session, |turns| {
        bar.set_position(turns);
        Ok::<_, Infallible>(())
    });
    review
}

/// A line of bars for each player, from the first turn to the last.
fn graph(session: &Session, review: &Review) -> Table {
    let (last, columns) = (review.turns.len() - 1, review.turns.len().min(GRAPH_COLUMNS));
    let title = format!("chance, turns {} to {}", review.turns[0].turn, review.turns[last].turn);
    let mut table = Table::new("<<>>", ["player", &title, "luck", "play"]);
    for (seat, player) in (0..).map(Seat).zip(&review.players) {
        let height = |column: usize| {
            let chance = review.turns[column * last / (columns - 1).max(1)].chances[seat.index()];
            ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(8.0 * chance).round() as usize]
        };
        let points = |share: f64| format!("{:+}", (100.0 * share).round() as i64);
        let cells = [
            text::cut(&session.narrator().name(seat), NAME_COLUMNS),
            (0..columns).map(height).collect(),
        ];
        let cells = cells.map(|cell| paint(style::of_seat(seat), cell));
        table.row(cells.into_iter().chain([points(player.luck), points(player.play)]));
    }
    table
}

fn curves(session: &Session, review: &Review) -> Vec<Curve> {
    let curve = |(seat, player): (Seat, &PlayerReview)| {
        let points: Vec<_> = review
            .turns
            .iter()
            .map(|it| (it.turn as f64, 100.0 * it.chances[seat.index()]))
            .collect();
        let is_marked =
            |turn: f64| player.mistakes.iter().any(|mistake| mistake.turn as f64 == turn);
        let marks = points.iter().copied().filter(|&(turn, _)| is_marked(turn)).collect();
        Curve { name: session.narrator().name(seat), points, marks }
    };
    (0..).map(Seat).zip(&review.players).map(curve).collect()
}
