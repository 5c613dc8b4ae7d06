//! What a player can look up during a game.

use std::cmp::Reverse;

use monopoly_core::{
    Action, BlockId, BlockType, Board, Deed, Game, Grouped, Hint, Player, Ruleset,
};

use super::roster::{self, Roster};

use crate::term::{
    Table, bar,
    style::{self, BOLD, paint},
    text,
};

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
            Grouped(game.rent(block, 0)).to_string(),
            Grouped(deed.proceeds(houses)).to_string(),
        ]);
    }
    table.to_string()
}

pub fn deed(game: &Game, roster: &Roster, block: BlockId) -> String {
    let board = game.board();
    let Some((deed, about)) = board.deed(block).zip(board.block(block)) else {
        return format!("{} is no property.", name(board, block));
    };
    let mut table = Table::new("<>", [about.name(), about.group().unwrap_or_default()]);
    let mut row = |label: &str, amount| table.row([label.into(), Grouped(amount).to_string()]);
    row("Price", deed.price());
    for (level, &rent) in (0..).zip(deed.rents()) {
        let label = match (about.block_type(), level) {
            (BlockType::Railroad, _) => format!("Rent with {} owned", level + 1),
            (BlockType::Utility, _) => format!("Times the throw, with {} owned", level + 1),
            (_, 0) => "Rent".into(),
            _ => format!("Rent with {}", buildings(level)),
        };
        row(&label, rent);
    }
    let is_built_on = matches!(about.block_type(), BlockType::Property | BlockType::Street);
    if is_built_on {
        row("House price", deed.house_price());
    }
    if board.rules().ruleset() == Ruleset::Classic {
        row(if game.is_mortgaged(block) { "Mortgaged for" } else { "Mortgage" }, deed.mortgage());
        row("To redeem", deed.redemption());
    }
    table.row([
        "Owner".into(),
        game.owner(block).map_or("for sale".into(), |seat| roster.name(seat)),
    ]);
    if is_built_on {
        let houses = game.houses(block);
        table.row([
            "Houses".into(),
            if houses == Deed::HOTEL { "a hotel".into() } else { houses.to_string() },
        ]);
    }
    table.to_string()
}

pub fn buildings(level: u8) -> String {
    match level {
        0 => "no house".into(),
        Deed::HOTEL => "a hotel".into(),
        _ => text::count(level.into(), "house"),
    }
}

/// What a player of the classic game has, in a paragraph.
pub fn estate(game: &Game, roster: &Roster, player: &Player, columns: usize) -> String {
    let items = player.properties().map(|block| {
        let state = match game.houses(block) {
            0 if game.is_mortgaged(block) => " (mortgaged)".into(),
            0 => String::new(),
            level => format!(" ({})", buildings(level)),
        };
        format!("{block} {}{state},", name(game.board(), block))
    });
    let cards = (player.jail_cards().len() != 0)
        .then(|| text::count(player.jail_cards().len() as u64, "jail card") + ",");
    let owner = paint(
        style::of_seat(player.seat()).bold(),
        format_args!("#{} {}:", player.seat(), roster.name(player.seat())),
    );
    let cash = format!("{} in cash", Grouped(player.cash()));
    text::flow([owner].into_iter().chain(items).chain(cards).chain([cash]), " ", columns - 2)
        .join("\n  ")
}

pub fn hint(game: &Game, hint: &Hint) -> String {
    let mut table = Table::new("<><", ["choice", "chance to win (95% interval)", ""]);
    let (board, is_course) = (game.board(), game.board().rules().ruleset() == Ruleset::Course);
    for choice in hint.choices() {
        let words = match choice.action {
            Action::Roll if is_course => "Roll the dice".into(),
            Action::Buy if is_course => "Buy property".into(),
            Action::EndTurn if is_course => "End turn".into(),
            Action::Build => "Buy house".into(),
            Action::Sell(block) => format!("Sell {}", name(board, block)),
            Action::PlaceHouse(block) => format!("Build on {}", name(board, block)),
            Action::BuildOn(block)
            | Action::SellHouse(block)
            | Action::Mortgage(block)
            | Action::Redeem(block) => {
                format!("{} {}", choice.action, text::cut(name(board, block), 20))
            }
            other => other.to_string(),
        };
        table.row([
            words,
            choice.wins.to_string(),
            bar(choice.wins.share(), 1.0, if is_course { 20 } else { 10 }),
        ]);
    }
    let verdict =
        if hint.is_too_close_to_call() { "\nThe best choices are too close to call." } else { "" };
    format!("{table}{verdict}")
}

pub fn standings(game: &Game, roster: &Roster) -> String {
    let mut players: Vec<&Player> = game.players().iter().collect();
    players.sort_by_key(|player| {
        (player.is_bankrupt(), player.has_resigned(), Reverse(game.net_worth(player.seat())))
    });
    let mut table =
        Table::new("<<>>>><", ["player", "token", "cash", "properties", "houses", "net worth", ""]);
    for player in players {
        let seat = player.seat();
        let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(seat));

        table.row([
            paint(style::of_seat(seat), roster.name(seat)),
            roster.token(seat).to_string(),
            Grouped(player.cash()).to_string(),
            player.properties().len().to_string(),
            houses(game, player),
            Grouped(game.net_worth(seat)).to_string(),
            if won {
                "winner".into()
            } else {
                roster::state(player)
                    .filter(|_| player.is_bankrupt() || player.has_resigned())
                    .unwrap_or_default()
            },
        ]);
    }
    let title = if game.outcome().is_some() { "Final standings" } else { "Standings" };
    let title =
        paint(BOLD, format_args!("{title} after {}", text::count(game.turns_played(), "turn")));
    format!("\n{title}\n{table}")
}

/// As `7`, or with two hotels too `7+2H`.
fn houses(game: &Game, player: &Player) -> String {
    let levels = player.properties().map(|block| game.houses(block));
    let houses: u32 = levels.clone().filter(|&level| level != Deed::HOTEL).map(u32::from).sum();
    match levels.filter(|&level| level == Deed::HOTEL).count() {
        0 => houses.to_string(),
        hotels => format!("{houses}+{hotels}H"),
    }
}
