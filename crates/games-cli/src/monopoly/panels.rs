//! What a player can look up during a game.

use std::cmp::Reverse;

use monopoly_core::{Action, BlockId, Board, Game, Grouped, Hint, Narrator, Player};

use crate::term::{
    Table, bar,
    style::{self, BOLD, paint},
};

pub const HELP: &str = "\
Type the number of an option, or one of these words at any prompt:
  help         show this
  board        draw the board
  hint         estimate your chance of winning after each choice
  undo         go back to your previous decision; the same dice follow
  save [FILE]  save the game
  quit         leave the game";

pub fn name(board: &Board, block: BlockId) -> &str {
    board.block(block).map_or("", |block| block.name())
}

pub fn account(game: &Game, player: &Player) -> String {
    format!(
        "Cash       {}\nProperties {}\nNet worth  {}",
        Grouped(player.cash()),
        player.properties().len(),
        Grouped(game.net_worth(player.seat())),
    )
}

pub fn properties(game: &Game, player: &Player) -> String {
    if player.properties().len() == 0 {
        return "You own no property.".into();
    }
    let mut table = Table::new("><>>>", ["id", "property", "houses", "rent", "sells for"]);
    for block in player.properties() {
        let Some(deed) = game.board().deed(block) else { continue };
        let houses = game.houses(block);
        table.row([
            block.to_string(),
            name(game.board(), block).into(),
            houses.to_string(),
            Grouped(deed.rents()[usize::from(houses)]).to_string(),
            Grouped(deed.proceeds(houses)).to_string(),
        ]);
    }
    table.to_string()
}

pub fn deed(game: &Game, narrator: &Narrator, block: BlockId) -> String {
    let Some(deed) = game.board().deed(block) else { return String::new() };
    let mut table = Table::new("<>", [name(game.board(), block), ""]);
    table.row(["Price".into(), Grouped(deed.price()).to_string()]);
    for (houses, &rent) in deed.rents().iter().enumerate() {
        let label = match houses {
            0 => "Rent".into(),
            1 => "Rent with 1 house".into(),
            _ => format!("Rent with {houses} houses"),
        };
        table.row([label, Grouped(rent).to_string()]);
    }
    table.row(["House price".into(), Grouped(deed.house_price()).to_string()]);
    table.row([
        "Owner".into(),
        game.owner(block).map_or("for sale".into(), |seat| narrator.name(seat)),
    ]);
    table.row(["Houses".into(), game.houses(block).to_string()]);
    table.to_string()
}

pub fn hint(game: &Game, hint: &Hint) -> String {
    let mut table = Table::new("<><", ["choice", "chance to win (95% interval)", ""]);
    for choice in hint.choices() {
        let words = match choice.action {
            Action::Roll => "Roll the dice".into(),
            Action::Buy => "Buy property".into(),
            Action::Build => "Buy house".into(),
            Action::EndTurn => "End turn".into(),
            Action::Sell(block) => format!("Sell {}", name(game.board(), block)),
            Action::PlaceHouse(block) => format!("Build on {}", name(game.board(), block)),
            other => other.to_string(),
        };
        table.row([words, choice.wins.to_string(), bar(choice.wins.share(), 1.0, 20)]);
    }
    let verdict =
        if hint.is_too_close_to_call() { "\nThe best choices are too close to call." } else { "" };
    format!("{table}{verdict}")
}

pub fn standings(game: &Game, narrator: &Narrator) -> String {
    let mut players: Vec<&Player> = game.players().iter().collect();
    players.sort_by_key(|player| (player.is_bankrupt(), Reverse(game.net_worth(player.seat()))));
    let mut table =
        Table::new("<<>>>><", ["player", "token", "cash", "properties", "houses", "net worth", ""]);
    for player in players {
        let seat = player.seat();
        let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(seat));
        let houses: u32 = player.properties().map(|block| u32::from(game.houses(block))).sum();
        table.row([
            paint(style::of_seat(seat), narrator.name(seat)),
            player.token().to_string(),
            Grouped(player.cash()).to_string(),
            player.properties().len().to_string(),
            houses.to_string(),
            Grouped(game.net_worth(seat)).to_string(),
            if won {
                "winner"
            } else if player.is_bankrupt() {
                "bankrupt"
            } else {
                ""
            }
            .into(),
        ]);
    }
    let title = if game.outcome().is_some() { "Final standings" } else { "Standings" };
    let title = paint(BOLD, format_args!("{title} after {} turns", Grouped(game.turns_played())));
    format!("\n{title}\n{table}")
}
