//! The investor's answer to each decision of the classic game.

use super::{buying, economy::Economy, haggling, offers};
use crate::{
    board::BlockSet,
    game::{Action, Decision, Player, classic::Classic, not_classic},
};

/// It mortgages by choice only after a throw, and redeems spare properties only before one, so that
/// it can't go round in circles.
#[inline(always)]
pub fn choose(game: &Classic, me: &Player, decision: Decision) -> Action {
    let board = &game.table.board;
    // The commonest decisions come first, and most rolls and ends of turns leave nothing to weigh.
    if let Decision::Roll = decision {
        let may_redeem = me.cash() >= board.mean_price() + board.least_redemption();
        let loans = me.owned().intersection(game.mortgaged).only_if(may_redeem);
        let block = (!loans.is_empty()).then(|| Economy::of(game).redemption(me, loans));
        block.flatten().map_or(Action::Roll, Action::Redeem)
    } else if let Decision::End = decision {
        let offer = offers::is_time_to_look(game).then(|| towards_an_offer(game, me));
        offer.flatten().unwrap_or_else(|| without_an_offer(game, me))
    } else if let Decision::Auction { block, high_bid, high_bidder } = decision {
        buying::at_auction(Economy::of(game), me, block, high_bid, high_bidder)
    } else {
        weigh(game, me, decision).unwrap_or_else(|| game.default_for(decision))
    }
}

/// The end of a turn in which it makes no offer.
#[inline(always)]
pub fn without_an_offer(game: &Classic, me: &Player) -> Action {
    let may_build = me.owned().intersection(game.complete).difference(game.hotels());
    let built = (!may_build.is_empty()).then(|| Economy::of(game).develop(me));
    built.flatten().unwrap_or(Action::EndTurn)
}

fn weigh(game: &Classic, me: &Player, decision: Decision) -> Option<Action> {
    let economy = || Economy::of(game);
    match decision {
        Decision::Jail if economy().prefers_jail(me) => None,
        Decision::Jail if me.jail_cards().len() != 0 => Some(Action::UseCard),
        Decision::Jail => {
            (me.cash() >= game.table.board.rules().jail_fine()).then_some(Action::PayFine)
        }
        Decision::Offer { block, price } => Some(buying::at_offer(economy(), me, block, price)),
        Decision::Trade { trade, proposer } => Some(haggling::answer(economy(), proposer, trade)),
        Decision::BuildingAuction { hotel, high_bid, high_bidder } => {
            economy().bid_for_building(me, hotel, high_bid, high_bidder)
        }
        Decision::Move { .. } => {
            economy().weighed_moves(me).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
        }
        Decision::Site { hotel } => economy().place_building(me, hotel),
        Decision::PayOrDraw { amount } => {
            economy().prefers_paying(me, amount).then_some(Action::PayFine)
        }
        Decision::Debt { amount, creditor, .. } if game.is_hopeless(me.seat(), amount) => {
            haggling::try_to_survive(game, me, creditor)
        }
        Decision::Debt { .. } => economy().raise(me),
        Decision::Mortgaged { block } => {
            let is_needed = game.complete.contains(block)
                && me.cash() >= game.table.board.deed_of(block).mortgage();
            (is_needed || economy().redemption(me, BlockSet::EMPTY.with(block)).is_some())
                .then_some(Action::Redeem(block))
        }
        Decision::Roll | Decision::End | Decision::Auction { .. } | not_classic!() => None,
    }
}

/// Its best offer, or a mortgage to pay for that. If it can't pay, it keeps its cash for later.
fn towards_an_offer(game: &Classic, me: &Player) -> Option<Action> {
    let economy = Economy::of(game);
    let trade = offers::best_offer(economy)?;
    if economy.game.may_offer(me.seat(), &trade) {
        return Some(Action::Trade(trade));
    }
    let wanted = trade
        .taken()
        .fold(BlockSet::EMPTY, |all, block| all.union(economy.board.same_group(block)));
    economy
        .best_to_mortgage(economy.spare_properties(me.owned()).difference(wanted), me.owned())
        .map_or(Some(Action::EndTurn), |block| Some(Action::Mortgage(block)))
}
