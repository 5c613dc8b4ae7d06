//! Drawing a board: as a hollow square where that fits, and else as a list in columns.

mod cell;
mod list;
mod square;

use monopoly_core::{Board, Game, Narrator, board::BlockType, narration::Grouped};

use super::roster::Roster;
use crate::term::{
    Screen,
    style::{self, BOLD, DIM, paint},
    text,
};
use cell::{Cell, is_classic};
use square::Shape;

/// The narrowest column of a list that is drawn unasked.
const ROOMY: usize = 25;

/// A board with no game on it, with its rules and deck.
pub fn board(board: &Board, screen: Screen) -> String {
    let rules = board.rules();
    let mut figures = vec![
        ("Start cash", board.money(rules.start_cash())),
        ("Salary", board.money(rules.salary())),
    ];
    figures.extend(rules.turn_limit().map(|turns| ("Turn limit", Grouped(turns).to_string())));
    let cells: Vec<_> = board.blocks().map(|(id, _)| Cell { board, id, game: None }).collect();
    let groups =
        board.groups().iter().map(|group| format!("{} {}", cell::group_mark(group), group.name()));

    let title = board.title().map(|title| paint(BOLD, title));
    let inside = title
        .clone()
        .into_iter()
        .chain(figures.iter().map(|(label, figure)| format!("{label:12}{figure}")))
        .chain(text::flow(groups.clone(), "  ", 44));
    let page = Screen { rows: screen.rows.saturating_sub(1), ..screen };
    let mut lines = square_within(&cells, &inside.collect::<Vec<_>>(), page).unwrap_or_default();
    if lines.is_empty() {
        let legend = text::flow(
            title
                .into_iter()
                .chain(groups)
                .chain(figures.iter().map(|(label, figure)| format!("{label} {figure}"))),
            "  ",
            screen.columns,
        );
        lines =
            list::tightest(&cells, screen.columns, screen.rows.saturating_sub(legend.len() + 1));
        lines.extend(legend);
    }
    let mut cards = Vec::new();
    if board.blocks().any(|(_, block)| block.block_type() == BlockType::Fortune) {
        let narrator = Narrator::new(board, [""; 0]);
        cards.push(paint(BOLD, "Fortune cards"));
        cards.extend(board.deck().iter().map(|card| {
            let pile = card.pile().map(|pile| format!("{pile:7}")).unwrap_or_default();
            let own = card.text().map(|text| format!(" (\"{text}\")")).unwrap_or_default();
            text::fill(
                &format!("  {pile}{}: {}{own}", card.name(), narrator.effect(card.effect())),
                screen.columns,
            )
        }));
    }
    // What is printed last stays in sight.
    if lines.len() + cards.len() < screen.rows { [lines, cards] } else { [cards, lines] }
        .concat()
        .join("\n")
}

/// A game in at most this many rows, if it can be drawn well in them.
pub fn game_within(game: &Game, roster: &Roster, columns: usize, rows: usize) -> Option<String> {
    let cells = cells(game, roster);
    if let Some(square) = square_within(&cells, &middle(game, roster), Screen { columns, rows }) {
        return Some(square.join("\n"));
    }
    let key = key(game, columns);
    let list = list::within(&cells, columns, rows.checked_sub(key.len())?, ROOMY)?;
    Some([list, key].concat().join("\n"))
}

/// A game in these rows, or as near to that as can still be read.
pub fn tightest(game: &Game, roster: &Roster, columns: usize, rows: usize) -> String {
    game_within(game, roster, columns, rows).unwrap_or_else(|| {
        let key = key(game, columns);
        let list = list::tightest(&cells(game, roster), columns, rows.saturating_sub(key.len()));
        [list, key].concat().join("\n")
    })
}

/// A game with everyone's cash, on one screen above a prompt if that can be done at all.
pub fn game(game: &Game, roster: &Roster, screen: Screen) -> String {
    let purses = roster.purses(game, screen.columns);
    let drawn =
        tightest(game, roster, screen.columns, screen.rows.saturating_sub(purses.len() + 1));
    if is_square(&drawn) { drawn } else { format!("{drawn}\n{}", purses.join("\n")) }
}

/// The roomiest square that fits.
fn square_within(cells: &[Cell<'_>], middle: &[String], room: Screen) -> Option<Vec<String>> {
    let fits = |lines: &Vec<String>| {
        lines.len() <= room.rows && lines.iter().all(|line| text::width(line) <= room.columns)
    };
    let shapes = Shape::all(cells.len(), room.columns).into_iter();
    shapes.map(|shape| square::square(cells, middle.to_vec(), shape)).find(fits)
}

pub fn is_square(drawn: &str) -> bool {
    drawn.lines().next().is_some_and(|top| top.contains("┌─"))
}

fn cells<'a>(game: &'a Game, roster: &'a Roster) -> Vec<Cell<'a>> {
    game.board()
        .blocks()
        .map(|(id, _)| Cell { board: game.board(), id, game: Some((game, roster)) })
        .collect()
}

fn key(game: &Game, columns: usize) -> Vec<String> {
    let marks = ["#owner", "@here", "⌂houses", "⌂H hotel", "M mortgaged", "a-z groups", "!jailed"];
    let lines = text::flow(&marks[..if is_classic(game) { 7 } else { 3 }], "  ", columns);
    lines.iter().map(|line| paint(DIM, line)).collect()
}

/// Each player's cash, and the key.
fn middle(game: &Game, roster: &Roster) -> Vec<String> {
    let name = |seat| text::cut(&roster.name(seat), 20);
    let widest =
        game.players().iter().map(|player| text::width(&name(player.seat()))).max().unwrap_or(0);
    let players = game.players().iter().map(|player| {
        let state = roster
            .narrator
            .player_state(player)
            .map(|state| format!("  {state}"))
            .unwrap_or_default();
        let name = paint(style::of_seat(player.seat()), text::left(&name(player.seat()), widest));
        format!(
            "{} {name} {:>9}{state}",
            cell::token(player, cell::label(game, roster, player.seat())),
            game.board().money(player.cash())
        )
    });
    let marks =
        if is_classic(game) { "# owner   @ token   ⌂ houses" } else { "@ token   ⌂ houses" };
    let title = game.board().title().map(|title| paint(BOLD, text::cut(title, 44)));
    let mut lines: Vec<_> =
        title.into_iter().chain(players).chain([String::new(), paint(DIM, marks)]).collect();
    if is_classic(game) {
        let stock = [(game.houses_left(), "house"), (game.hotels_left(), "hotel")]
            .map(|(left, noun)| text::count(left.into(), noun));
        lines.push(paint(DIM, "! jailed  ⌂H hotel  M mortgaged  a-z groups"));
        lines.push(paint(DIM, format_args!("The bank has {} and {}.", stock[0], stock[1])));
        lines.extend(
            (game.pot() != 0).then(|| {
                paint(DIM, format_args!("The pot is {}.", game.board().money(game.pot())))
            }),
        );
    }
    lines
}
