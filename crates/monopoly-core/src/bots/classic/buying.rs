//! Buying from the bank, and bidding.

use super::{
    chances::Chances,
    economy::Economy,
    weights::{BARGAIN,  THRIFT},
};
use crate::{
    board::BlockId,
    game::{Action, Player},
    money::Money,
    seat::Seat,
};

/// A bid goes up by this part of the price, so that an auction doesn't drag.
const STEPS: Money = 16;

pub fn at_offer(economy: Economy<'_>, me: &Player, block: BlockId, price: Money) -> Action {
    let (game, auctions) = (economy.game, economy.board.rules().auctions());
    let rivals = game.table.holdings.solvent().filter(|rival| rival.seat() != me.seat());
    let Some(richest) = rivals.max_by_key(|rival| rival.cash()) else { return Action::Pass };
    let is_cheaper_there = (richest.cash() as f64) < BARGAIN * price as f64;
    if auctions && is_cheaper_there {
        return Action::Pass;
    }
    let rival = auctions.then_some((richest.seat(), price));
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
    let rivals = game.bidders().without(me.seat()).iter().map(|seat| game.player(seat));
    let richest = rivals.max_by_key(|rival| rival.cash());
    let price = economy.board.deed_of(block).price();
    // No more than the richest rival could match. Below a third of the price, no one gives up.
    let enough = richest.map_or(0, Player::cash).min((high_bid + price / STEPS).max(price / 3));
    let bid = enough.min(me.cash()).max(high_bid + 1);
    // Whoever it drops out to, the one to fear is the one who has most of the group.
let held = |seat: &Seat| game.player(*seat).owned().intersection(economy.board.kin(block)).len();
let keen = game.bidders().without(me.seat()).iter().filter(|seat| held(seat) != 0 && game.player(*seat).cash() >= high_bid).max_by_key(held);
let rival = keen.or(high_bidder).or(richest.map(Player::seat)).map(|seat| (seat, bid.min(game.player(seat).cash())));
    pay(economy, me, block, (bid, THRIFT * bid as f64), rival, Action::Bid(bid))
}

/// The action, or a mortgage towards it, if paying is better than leaving the block to the rival at their
/// price, or to the bank.
fn pay(
    economy: Economy<'_>,
    me: &Player,
    block: BlockId,
    (amount, felt): (Money, f64),
    rival: Option<(Seat, Money)>,
    action: Action,
) -> Action {
    let spare = economy.spare(me.owned()).difference(economy.board.kin(block));
    if amount > me.cash() && amount > me.cash() + economy.loans(spare) {
        return Action::Pass;
    }
    let unsold = economy.unsold().0;
    let worth = |player: &Player, gets: bool, pays: f64| {
        let owned = if gets { player.owned().with(block) } else { player.owned() };
        let unsold = if gets || rival.is_some() { unsold.without(block) } else { unsold };
        let estate = economy.estate(player.seat(), owned, unsold);

economy.worth(&estate, player.cash() as f64 - pays)
    };
    let (with, without) = (worth(me, true, felt), worth(me, false, 0.0));
    let is_better = match rival {
        None => with > without,
        Some((seat, theirs)) => {
            let rival = economy.game.player(seat);
            let (they_lack, they_have) = (worth(rival, false, 0.0), worth(rival, true, theirs as f64));
            // The whole table matters only if the two sides point different ways.
            if (with > without) == (they_have > they_lack) {
                with > without
            } else {
                let chances = Chances::new(economy);
                chances.standing((me.seat(), with), (seat, they_lack))
                    > chances.standing((me.seat(), without), (seat, they_have))
            }
        }
    };
    // Whatever the sums say of its cash, a group's last street is worth its price.
let kin = economy.board.kin(block).without(block);
let is_last = economy.board.streets().contains(block) && economy.game.table.holdings.contenders().any(|player| kin.is_subset(player.owned()) );
match (is_better || (is_last && amount <= economy.board.deed_of(block).price()), amount > me.cash()) {
        (false, _) => Action::Pass,
        (true, false) => action,
        (true, true) => {
            economy.least_missed(spare, me.owned()).map_or(Action::Pass, Action::Mortgage)
        }
    }
}
