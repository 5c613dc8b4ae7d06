//! How the league's rivals buy, bid and build.

use monopoly_core::{Action, BlockId, Context, Game, Money, Seat, board::Group};

pub fn price(game: &Game, block: BlockId) -> Money {
    game.board().deed(block).map_or(0, |deed| deed.price())
}

/// Whether a player has all of this street's group but it.
pub fn is_last_street(game: &Game, player: Seat, block: BlockId) -> bool {
    game.board().group_of(block).is_some_and(|group| {
        group.streets().all(|street| (street == block) != (game.owner(street) == Some(player)))
    })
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
    let (game, me) = (cx.game(), cx.me());
    let is_spare = |&block: &BlockId| {
        let is_complete =
            game.board().group_of(block).is_some_and(|it| game.owner_of_group(it).is_some());
        !is_complete && !game.is_mortgaged(block)
    };
    if cost <= me.cash() {
        return action;
    }
    let spare: Vec<_> = me.properties().filter(is_spare).collect();
    let loans: Money = spare.iter().map(|&block| price(game, block) / 2).sum();
    spare
        .first()
        .filter(|_| cost <= me.cash() + loans)
        .map_or(Action::Pass, |&it| Action::Mortgage(it))
}

pub fn buy(cx: &Context<'_>, block: BlockId) -> Action {
    pay_for(cx, Action::Buy, price(cx.game(), block))
}

pub fn bid_up_to(cx: &Context<'_>, block: BlockId, high_bid: Money, limit: Money) -> Action {
    let price = price(cx.game(), block);
    let bid = (high_bid + 1 + price.max(high_bid) / 12).max(price / 3);
    if bid > limit { Action::Pass } else { pay_for(cx, Action::Bid(bid), bid) }
}

/// The cheapest building that keeps a street within this level, with no cash kept back.
pub fn build_to(cx: &Context<'_>, level: u8) -> Option<Action> {
    let game = cx.game();
    let is_wanted =
        |it: &Action| matches!(it, &Action::BuildOn(street) if game.houses(street) < level);
    cx.legal_actions().filter(is_wanted).min_by_key(|&action| game.cost_of(action).ok())
}
