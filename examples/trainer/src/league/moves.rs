//! How the league's rivals buy, bid and build.

use monopoly_core::{
    Action, BlockId, Context, Game, Money, Seat,
    board::{BlockType, Group},
    bots::training,
};

pub fn price(game: &Game, block: BlockId) -> Money {
    game.board().deed(block).map_or(0, |deed| deed.price())
}

/// Whether a player has all of this street's group but it.
pub fn is_last_street(game: &Game, player: Seat, block: BlockId) -> bool {
    game.board().group_of(block).is_some_and(|group| {
        group.streets().all(|street| (street == block) != (game.owner(street) == Some(player)))
    })
}

pub fn unsold(game: &Game) -> impl Iterator<Item = BlockId> {
    game.board().properties().filter(|&block| game.owner(block).is_none())
}

/// Whether it is a utility, or a street of a group that has two owners.
pub fn is_useless(game: &Game, block: BlockId) -> bool {
    let Some(group) = game.board().group_of(block) else {
        return game.board().block(block).is_some_and(|it| it.block_type() == BlockType::Utility);
    };
    let mut owners = group.streets().filter_map(|street| game.owner(street));
    owners.next().is_some_and(|first| owners.any(|other| other != first))
}

/// The streets of the group that earns most for its cost, counting most what the player already has.
pub fn favourite_group(game: &Game, me: Seat) -> Vec<BlockId> {
    let board = game.board();
    let appeal = |group: &&Group| {
        let of_street = |street: BlockId| {
            let deed = board.deed(street).expect("it is a street");
            let rate =
                board.landing_odds()[street.index()] * deed.rents()[3] as f64 / deed.cost(3) as f64;
            rate * if game.owner(street) == Some(me) { 2.0 } else { 1.0 }
        };
        group.streets().map(of_street).sum::<f64>() / group.streets().len() as f64
    };
    let best = board.groups().iter().max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
    best.map_or(vec![], |group| group.streets().collect())
}

/// The action if it is legal, or else a mortgage towards its cost if spare properties cover that.
fn pay_for(cx: &Context<'_>, action: Action, cost: Money) -> Action {
    pay_keeping(cx, action, cost, 0).unwrap_or(Action::Pass)
}

/// The same, if it leaves this much in cash and loans.
fn pay_keeping(cx: &Context<'_>, action: Action, cost: Money, reserve: Money) -> Option<Action> {
    let (game, me) = (cx.game(), cx.me());
    let is_spare = |&block: &BlockId| {
        let is_complete =
            game.board().group_of(block).is_some_and(|it| game.owner_of_group(it).is_some());
        !is_complete && !game.is_mortgaged(block)
    };
    let mut spare: Vec<_> = me.properties().filter(is_spare).collect();
    spare.sort_by_key(|&block| (game.board().group_of(block).is_none(), price(game, block)));
    let loans: Money = spare.iter().map(|&block| price(game, block) / 2).sum();
    let step =
        if cost <= me.cash() { Some(action) } else { spare.first().copied().map(Action::Mortgage) };
    step.filter(|_| cost + reserve <= me.cash() + loans)
}

pub fn buy(cx: &Context<'_>, block: BlockId) -> Action {
    pay_for(cx, Action::Buy, price(cx.game(), block))
}

pub fn bid_up_to(cx: &Context<'_>, block: BlockId, high_bid: Money, limit: Money) -> Action {
    let price = price(cx.game(), block);
    let bid = (high_bid + 1 + price.max(high_bid) / 24).max(price / 3);
    if bid > limit { Action::Pass } else { pay_for(cx, Action::Bid(bid), bid) }
}

/// The cheapest building that keeps a street within this level, with no cash kept back.
pub fn build_to(cx: &Context<'_>, level: u8) -> Option<Action> {
    let game = cx.game();
    let is_wanted =
        |it: &Action| matches!(it, &Action::BuildOn(street) if game.houses(street) < level);
    cx.legal_actions().filter(is_wanted).min_by_key(|&action| game.cost_of(action).ok())
}

/// A step towards three houses on its best group, with money kept for up to six unsold properties.
/// With nothing to build, it leaves that and the mortgages to the investor.
pub fn build_with_reserve(cx: &Context<'_>) -> Option<Action> {
    let (game, board) = (cx.game(), cx.game().board());
    let reserve: Money = unsold(game).take(6).map(|it| price(game, it) / 2).sum();
    let own = board.groups().iter().filter(|it| game.owner_of_group(it) == Some(cx.me().seat()));
    let streets = own.flat_map(Group::streets).filter(|&it| game.houses(it) < 3);
    let worth = |&street: &BlockId| {
        let deed = board.deed(street)?;
        Some((game.houses(street) != 0, 100 * deed.rents()[3] / deed.cost(3)))
    };
    let Some(group) = streets.max_by_key(worth).and_then(|street| board.group_of(street)) else {
        return training::without_trading(game).filter(|_| cx.me().cash() > reserve);
    };
    let street = group.streets().min_by_key(|&it| (!game.is_mortgaged(it), game.houses(it)))?;
    let deed = board.deed(street)?;
    let (action, cost) = match game.is_mortgaged(street) {
        true => (Action::Redeem(street), deed.redemption()),
        false => (Action::BuildOn(street), deed.house_price()),
    };
    let is_rivals =
        |it: &Group| game.owner_of_group(it).is_some_and(|owner| owner != cx.me().seat());
    let for_rent =
        if board.groups().iter().any(is_rivals) { board.rules().salary() * 3 / 4 } else { 0 };
    pay_keeping(cx, action, cost + for_rent, reserve).filter(|&action| cx.is_legal(action))
}
