//! What a person needs to know to make a decision.

use monopoly_core::{
    Action, Block, BlockId, BlockType, Decision, Game, Grouped, Money, Status, Trade,
};

use crate::{
    monopoly::{panels::name, roster::Roster},
    term::text,
};

pub fn of(game: &Game, roster: &Roster, decision: Decision) -> impl Iterator<Item = String> {
    let Status::Decision(me, _) = game.status() else { return Vec::new().into_iter() };
    let player = &game.players()[me.index()];
    let lines = match decision {
        Decision::Offer { block, .. }
        | Decision::JustBought { block, .. }
        | Decision::OwnProperty { block, .. }
        | Decision::Mortgaged { block, .. } => property(game, roster, block),
        Decision::Auction { block, .. } => {
            let price = game.board().deed(block).map_or(0, |deed| deed.price());
            let bidders: Vec<_> = game.bidders().map(|seat| roster.name(seat)).collect();
            [
                vec![format!("Its price is {}. Still in: {}.", Grouped(price), bidders.join(", "))],
                property(game, roster, block),
            ]
            .concat()
        }
        Decision::Trade { trade, .. } => exchange(game, roster, &trade),
        Decision::Debt { amount, .. } => {
            vec![format!("You are {} short.", Grouped(amount - player.cash()))]
        }
        Decision::Jail if player.throws_in_jail() != 0 => {
            vec![format!("So far {} failed.", text::count(player.throws_in_jail().into(), "throw"))]
        }
        _ => Vec::new(),
    };
    lines.into_iter()
}

/// Its rents, and who holds the others of its kind.
fn property(game: &Game, roster: &Roster, block: BlockId) -> Vec<String> {
    let board = game.board();
    let Some((about, deed)) = board.block(block).zip(board.deed(block)) else { return Vec::new() };
    let rents =
        deed.rents().iter().map(|&rent| Grouped(rent).to_string()).collect::<Vec<_>>().join(" / ");
    let house = Grouped(deed.house_price());
    let (figures, label) = match about.block_type() {
        BlockType::Street => (
            format!("Rents, bare to hotel: {rents}. A house costs {house}."),
            format!("Also {}", about.group().unwrap_or_default()),
        ),
        BlockType::Railroad => {
            (format!("Rents, by the number owned: {rents}."), "Other railroads".into())
        }
        BlockType::Utility => (
            format!("The rent is the throw times {rents}, by the number owned."),
            "Other utilities".into(),
        ),
        _ => return vec![format!("Rents, by houses: {rents}. A house costs {house}.")],
    };
    let is_kin = |id, other: &Block| {
        other.block_type() == about.block_type() && board.group_of(id) == board.group_of(block)
    };
    let others = board.blocks().filter(|&(id, other)| id != block && is_kin(id, other));
    let held = others.map(|(id, other)| {
        format!(
            "{} ({})",
            other.name(),
            game.owner(id).map_or("for sale".into(), |seat| roster.name(seat))
        )
    });
    let held = held.collect::<Vec<_>>().join(", ");
    [figures].into_iter().chain((!held.is_empty()).then(|| format!("{label}: {held}."))).collect()
}

/// Both sides of a trade, and the groups that it would complete.
fn exchange(game: &Game, roster: &Roster, trade: &Trade) -> Vec<String> {
    let side = |blocks: &mut dyn Iterator<Item = BlockId>, cards: usize, cash: Money| {
        let mut items: Vec<_> = blocks
            .map(|block| {
                let (board, price) =
                    (game.board(), game.board().deed(block).map_or(0, |deed| deed.price()));
                let group = board
                    .block(block)
                    .and_then(|it| it.group())
                    .map(|group| format!("{group}, "))
                    .unwrap_or_default();
                format!(
                    "{} ({group}{}{})",
                    name(board, block),
                    Grouped(price),
                    if game.is_mortgaged(block) { ", mortgaged" } else { "" }
                )
            })
            .collect();
        items.extend((cards != 0).then(|| text::count(cards as u64, "jail card")));
        items.extend((cash > 0).then(|| format!("{} in cash", Grouped(cash))));
        if items.is_empty() { "nothing".into() } else { items.join(", ") }
    };
    let mut lines = vec![
        format!("You get:  {}", side(&mut trade.given(), trade.cards_given(), trade.cash())),
        format!("You give: {}", side(&mut trade.taken(), trade.cards_taken(), -trade.cash())),
    ];
    let mut after = game.clone();
    if after.act(Action::Accept, &mut ()).is_ok() {
        let completed = game.board().groups().iter().filter_map(|group| {
            let owner = after
                .owner_of_group(group)
                .filter(|&owner| game.owner_of_group(group) != Some(owner))?;
            Some(format!(
                "{} for {}",
                group.name(),
                if owner == trade.partner() { "you".into() } else { roster.name(owner) }
            ))
        });
        let completed = completed.collect::<Vec<_>>().join(" and ");
        lines.push(format!(
            "It completes {}.",
            if completed.is_empty() { "no group" } else { &completed }
        ));
    }
    lines
}
