//! What a player can look up during a game.

use monopoly_core::{
    Action, BlockId, Board, Game, Hint, Player, Seat,
    board::Group,
    coach::{Choice, Plan},
};

use super::roster::Roster;

use crate::term::{
    Screen, Table, bar,
    style::{self, BOLD, paint},
    text,
};

pub fn name(board: &Board, block: BlockId) -> &str {
    board.block(block).map_or("", |block| block.name())
}

pub fn account(game: &Game, player: &Player) -> String {
    format!(
        "Cash       {}\nProperties {}\nNet worth  {}",
        game.board().money(player.cash()),
        player.properties().len(),
        game.board().money(game.net_worth(player.seat())),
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
            game.board().money(game.rent(block, 0)),
            game.board().money(deed.proceeds(houses)),
        ]);
    }
    table.to_string()
}

pub fn deed(game: &Game, roster: &Roster, block: BlockId) -> String {
    let (board, rows) = (game.board(), roster.narrator.deed(game, block));
    if rows.is_empty() {
        return format!("{} is no property.", name(board, block));
    }
    let mut table =
        Table::new("<>", [name(board, block), board.group_of(block).map_or("", Group::name)]);
    for (label, value) in rows {
        table.row([label, value]);
    }
    table.to_string()
}

/// The deeds of a group's streets, side by side.
pub fn group_deeds(game: &Game, roster: &Roster, group: &Group, columns: usize) -> String {
    let name_columns = columns.saturating_sub(26).max(30) / 3;
    let table = |streets: &[BlockId]| {
        let title = |&id| text::shorten(&format!("{id} {}", name(game.board(), id)), name_columns);
        let titles: Vec<_> = streets.iter().map(title).collect();
        let mut table =
            Table::new("<>>>", [group.name()].into_iter().chain(titles.iter().map(String::as_str)));
        let deeds: Vec<_> = streets.iter().map(|&id| roster.narrator.deed(game, id)).collect();
        for (row, (label, _)) in deeds[0].iter().enumerate() {
            table.row([label.clone()].into_iter().chain(deeds.iter().map(|it| it[row].1.clone())));
        }
        table.to_string()
    };
    group.streets().collect::<Vec<_>>().chunks(3).map(table).collect::<Vec<_>>().join("\n")
}

/// What players of the classic game have: a line for each group, or a paragraph for each player if
/// that wouldn't fit the screen.
pub fn estates(game: &Game, roster: &Roster, players: &[&Player], page: Screen) -> String {
    let paragraphs = |gap| {
        let paragraph = |player| text::fill(&estate(game, roster, player).join(gap), page.columns);
        players.iter().copied().map(paragraph).collect::<Vec<_>>().join("\n")
    };
    Some(paragraphs("\n  ")).filter(|it| page.height(it) < page.rows).unwrap_or(paragraphs("; "))
}

/// A player with their cash and cards, and then each of their groups.
fn estate(game: &Game, roster: &Roster, player: &Player) -> Vec<String> {
    let owner = paint(
        style::of_seat(player.seat()).bold(),
        format_args!("#{} {}:", player.seat(), roster.name(player.seat())),
    );
    let cards = match player.jail_cards().len() {
        0 => String::new(),
        cards => format!(", {}", roster.narrator.jail_cards(cards)),
    };
    let property = |block| {
        let state = roster.narrator.property_state(game, block);
        let state = state.map(|state| format!(" ({state})")).unwrap_or_default();
        format!("{block} {}{state}", name(game.board(), block))
    };
    let groups =
        roster.narrator.properties_by_group(player).into_iter().map(|(heading, blocks)| {
            format!(
                "{heading}: {}",
                blocks.into_iter().map(property).collect::<Vec<_>>().join(", ")
            )
        });
    [format!("{owner} {} in cash{cards}", game.board().money(player.cash()))]
        .into_iter()
        .chain(groups)
        .collect()
}

pub fn hint(game: &Game, player: Seat, roster: &Roster, hint: &Hint, columns: usize) -> String {
    let longest =
        hint.choices().iter().map(|choice| text::width(&choice_words(roster, choice))).max();
    let mut table = Table::new("<><", ["choice", "chance to win", ""]);
    // The bars get what the words and the figures leave of a line.
    let bars = columns.saturating_sub(longest.unwrap_or(0) + 18).min(20);
    for choice in hint.choices() {
        let words = choice_words(roster, choice);
        table.row([words, choice.wins.to_string(), bar(choice.wins.share(), 1.0, bars)]);
    }
    let verdict =
        if hint.is_too_close_to_call() { "\nThe best choices are too close to call." } else { "" };
    let best = &hint.choices()[0];
    let proviso =
        if matches!(best.plan, Plan::Offer { .. }) { " The figure assumes a yes." } else { "" };
    let reason = text::fill(&(roster.narrator.reason(game, best) + proviso), columns);
    let plan =
        roster.narrator.read_line(game, player, &hint.lines()[0]).ok().filter(|it| it.len() > 1);
    let cost = plan.and_then(|plan| roster.narrator.preview(game, player, &plan).ok());
    let offer = match best.plan {
        Plan::Single => String::new(),
        _ => format!(
            "\n{}",
            text::fill(
                format!("Type do 1 for the first. {}", cost.unwrap_or_default()).trim(),
                columns
            )
        ),
    };
    format!("{table}\n{reason}{verdict}{offer}")
}

fn choice_words(roster: &Roster, choice: &Choice) -> String {
    let words = match (choice.plan, choice.action) {
        (Plan::Offer { trade, .. }, _) | (_, Action::Trade(trade)) => trade.to_string(),
        _ => roster.narrator.plan(choice),
    };
    match choice.action.block() {
        Some(_) if choice.plan == Plan::Single => text::cut(&words, 34),
        _ => words,
    }
}

pub fn standings(game: &Game, roster: &Roster) -> String {
    let mut table =
        Table::new("<<>>>><", ["player", "token", "cash", "properties", "houses", "net worth", ""]);
    for row in game.standings() {
        let state = roster
            .narrator
            .player_state(&game.players()[row.player.index()])
            .filter(|_| row.is_out);
        table.row([
            paint(style::of_seat(row.player), roster.name(row.player)),
            roster.token(row.player).to_string(),
            game.board().money(row.cash),
            row.properties.to_string(),
            if row.hotels == 0 {
                row.houses.to_string()
            } else {
                format!("{}+{}H", row.houses, row.hotels)
            },
            game.board().money(row.net_worth),
            if row.has_won { "winner".into() } else { state.unwrap_or_default() },
        ]);
    }
    let title = if game.outcome().is_some() { "Final standings" } else { "Standings" };
    let title =
        paint(BOLD, format_args!("{title} after {}", text::count(game.turns_played(), "turn")));
    format!("\n{title}\n{table}")
}
