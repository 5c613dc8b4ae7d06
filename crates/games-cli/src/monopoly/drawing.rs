//! What the drawn board shows in its cells and its middle.

use monopoly_core::{Block, BlockId, BlockType, Board, Game, Grouped, Money, Narrator, Player};

use super::square::{CELL, CELL_LINES, square};
use crate::term::{
    style::{self, BOLD, DIM, PLAIN, paint},
    text,
};

/// A board with no game on it, and its rules and deck in the middle.
pub fn board(board: &Board) -> String {
    let rules = board.rules();
    let mut middle = vec![
        format!("Start cash  {}", Grouped(rules.start_cash())),
        format!("Salary      {}", Grouped(rules.salary())),
    ];
    middle.extend(rules.turn_limit().map(|turns| format!("Turn limit  {}", Grouped(turns))));
    let cells: Vec<_> = board.blocks().map(|(id, block)| cell(id, block, None)).collect();
    let mut lines = square(&cells, middle);
    if board.blocks().any(|(_, block)| block.block_type() == BlockType::Fortune) {
        lines.push(paint(BOLD, "Fortune cards"));
        lines.extend(
            board.deck().iter().map(|card| format!("  {}: {}", card.name(), card.effect())),
        );
    }
    lines.join("\n")
}

/// A game, with each player's cash in the middle.
pub fn game(game: &Game, narrator: &Narrator) -> String {
    let names: Vec<_> = game.players().iter().map(|player| narrator.name(player.seat())).collect();
    let widest = names.iter().map(|name| text::width(name)).max().unwrap_or(0);
    let players = game.players().iter().zip(&names).map(|(player, name)| {
        let state = match player.turns_to_wait() {
            _ if player.is_bankrupt() => "  bankrupt".into(),
            0 => String::new(),
            turns => format!("  waits {turns}"),
        };
        let name = paint(style::of_seat(player.seat()), text::left(name, widest));
        format!("{} {name} {:>9}{state}", token(player), Grouped(player.cash()))
    });
    let key = [String::new(), paint(DIM, "@ token   ⌂ houses")];
    let cells: Vec<_> =
        game.board().blocks().map(|(id, block)| cell(id, block, Some(game))).collect();
    square(&cells, players.chain(key).collect()).join("\n")
}

fn token(player: &Player) -> String {
    paint(style::of_seat(player.seat()).bold().invert(), format_args!("@{}", player.token()))
}

/// The name; the price with the owner, or the tax or wait; then the houses and the tokens.
fn cell(id: BlockId, block: &Block, game: Option<&Game>) -> Vec<String> {
    let owner = game.and_then(|game| game.players().get(game.owner(id)?.index()));
    let colour = owner.map_or(PLAIN, |owner| style::of_seat(owner.seat()));
    let name = if block.deed().is_some() { colour.bold() } else { PLAIN };
    let mut lines: Vec<_> =
        text::wrap(block.name(), CELL).iter().map(|line| paint(name, line)).collect();

    if let Some(deed) = block.deed() {
        let owner = owner.map_or(String::new(), |owner| owner.token().to_string());
        let price = text::left(&amount(deed.price()), CELL - owner.len());
        lines.push(paint(colour, price + &owner));
    } else if let Some(tax) = block.tax_amount() {
        lines.push(paint(DIM, format_args!("pay {}", amount(tax))));
    } else if let Some(turns) = block.wait_turns()
        && !block.name().split(' ').any(|word| word == turns.to_string())
    {
        lines.push(paint(DIM, format_args!("wait {turns}")));
    }
    lines.resize(lines.len().max(CELL_LINES - 1), String::new());

    let Some(game) = game else { return lines };
    let mut houses =
        Some(game.houses(id)).filter(|&n| n != 0).map(|n| paint(colour, format_args!("⌂{n}")));
    let here = game.players().iter().filter(|player| player.place() == id && !player.is_bankrupt());
    for pair in here.map(token).collect::<Vec<_>>().chunks(2) {
        let houses = houses.take().unwrap_or_default();
        lines.push(houses.clone() + &text::right(&pair.concat(), CELL - text::width(&houses)));
    }
    lines.extend(houses);
    lines
}

/// An amount in six columns: in full if it fits, and else in millions.
fn amount(amount: Money) -> String {
    let millions = [2, 1, 0].map(|decimals| format!("{:.decimals$}M", amount as f64 / 1e6));
    let mut forms = [Grouped(amount).to_string(), amount.to_string()].into_iter().chain(millions);
    forms.find(|form| form.len() <= 6).unwrap_or_default()
}
