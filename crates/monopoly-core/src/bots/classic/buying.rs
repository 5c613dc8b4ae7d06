//! Buying from the bank, and bidding.

use super::{
    economy::Economy,
    market::Market,
    weights::{AMPLE_CASH, BID_COST_SHARE, EASY_CASH, EASY_COST, RIVAL_CASH_FOR_AUCTION},
};
use crate::{
    board::BlockId,
    game::{Action, Player},
    money::Money,
    seat::Seat,
};

/// A bid goes up by this part of the price, and by more once it nears the price, so that an auction
/// doesn't drag. Longer steps are faster, but lose games.
const BID_STEPS: Money = 14;

pub fn at_offer(economy: Economy<'_>, me: &Player, block: BlockId, price: Money) -> Action {
    let (game, auctions) = (economy.game, economy.board.rules().auctions());
    let rivals = game.buyers().without(me.seat()).iter().map(|rival| game.player(rival));
    let richest = rivals.max_by_key(|rival| rival.cash());
    let is_cheaper_there =
        (richest.map_or(0, Player::cash) as f64) < RIVAL_CASH_FOR_AUCTION * price as f64;
    if auctions && is_cheaper_there && game.lowest_bid_over(0) < price {
        return Action::Pass;
    }
    if (me.cash() - price) as f64 >= AMPLE_CASH * economy.mean_price {
        return Action::Buy;
    }
    let rival = || richest.filter(|_| auctions).map(|richest| (richest.seat(), price));
    pay(economy, me, block, (price, price as f64), rival, Action::Buy)
}

pub fn at_auction(
    economy: Economy<'_>,
    me: &Player,
    block: BlockId,
    high_bid: Money,
    high_bidder: Option<Seat>,
) -> Action {
    let game = economy.game;
    // In an open auction, those who have passed come back.
    let bidders =
        if economy.board.rules().open_auctions() { game.buyers() } else { game.bidders() };
    let rivals = bidders.without(me.seat()).iter().map(|seat| game.player(seat));
    let richest = rivals.max_by_key(|rival| rival.cash());
    let price = economy.board.deed_of(block).price();
    // No more than the richest rival could match. Below a third of the price, no one gives up.
    let step = price / BID_STEPS + (high_bid - price * 3 / 4).max(0) / 3;
    let enough = richest.map_or(0, Player::cash).min((high_bid + step).max(price / 3));
    let bid = enough.min(me.cash()).max(game.lowest_bid_over(high_bid));
    // Whoever it drops out to, the one to fear is the one who has most of the group.
    let held = |seat: &Seat| {
        game.player(*seat).owned().intersection(economy.board.same_group(block)).len()
    };
    let rival = || {
        let bidders = game.bidders().without(me.seat()).iter();
        let invested =
            bidders.filter(|seat| held(seat) != 0 && game.player(*seat).cash() >= high_bid);
        let seat = invested.max_by_key(held).or(high_bidder).or(richest.map(Player::seat))?;
        Some((seat, bid.min(game.player(seat).cash())))
    };
    let weighted_cost =
        BID_COST_SHARE * bid as f64 / libm::sqrt(game.table.holdings.seats_left() as f64 / 2.0);
    pay(economy, me, block, (bid, weighted_cost), rival, Action::Bid(bid))
}

/// The action, or a mortgage towards it, if paying is better than leaving the block to the rival at
/// their price, or to the bank.
fn pay(
    economy: Economy<'_>,
    me: &Player,
    block: BlockId,
    (amount, weighted_cost): (Money, f64),
    rival: impl FnOnce() -> Option<(Seat, Money)>,
    action: Action,
) -> Action {
    let spare = economy.spare_properties(me.owned()).difference(economy.board.same_group(block));
    if amount > me.cash() && amount > me.cash() + economy.loans(spare) {
        return Action::Pass;
    }
    let (deed, same_group) =
        (economy.board.deed_of(block), economy.board.same_group(block).without(block));
    let is_last = economy.board.streets().contains(block)
        && (same_group.is_empty() || economy.game.sole_owner(same_group).is_some());
    // Whatever the sums say of its cash, any property is worth what mortgaging it would bring. A
    // group's last street is worth its price, and so is one that no auction will offer again.
    let is_only_chance = is_last || !economy.board.rules().auctions();
    let is_bargain = amount <= if is_only_chance { deed.price() } else { deed.mortgage() };
    let rivals = economy.game.table.holdings.seats_left() as f64 - 1.0;
    let is_easy = weighted_cost <= EASY_COST * deed.price() as f64
        && (me.cash() - amount) as f64 * rivals >= EASY_CASH * economy.mean_price;
    match (
        is_bargain || is_easy || is_better(economy, me, block, weighted_cost, rival()),
        amount > me.cash(),
    ) {
        (false, _) => Action::Pass,
        (true, false) => action,
        (true, true) => {
            economy.best_to_mortgage(spare, me.owned()).map_or(Action::Pass, Action::Mortgage)
        }
    }
}

fn is_better(
    economy: Economy<'_>,
    me: &Player,
    block: BlockId,
    cost: f64,
    rival: Option<(Seat, Money)>,
) -> bool {
    let gain = |player: &Player, pays: f64| {
        // Only the bank would leave it to be had another time.
        let market = Market::of(&economy, player.seat());
        economy.gain_by(
            player,
            block,
            if rival.is_some() { market.without(block) } else { market },
            pays,
        )
    };
    let mine = gain(me, cost);
    // A rival who pays no more than the price loses nothing by it.
    let is_settled =
        |&(_, price): &(Seat, Money)| mine > 0.0 && price <= economy.board.deed_of(block).price();
    let Some((seat, price)) = rival.filter(|it| !is_settled(it)) else { return mine > 0.0 };
    // What is denied to one rival helps all the others too.
    let denied = gain(economy.game.player(seat), price as f64);
    mine + denied / (economy.game.table.holdings.seats_left() - 1) as f64 > 0.0
}
