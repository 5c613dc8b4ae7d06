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
    // Most rolls and ends of turns leave nothing to weigh.
    if matches!(decision, Decision::Roll)
        && (!me.owned().overlaps(game.mortgaged) || me.cash() < game.table.board.mean_price())
    {
        Action::Roll
    } else if matches!(decision, Decision::End)
        && !me.owned().overlaps(game.complete)
        && !offers::is_time_to_look(game)
    {
        Action::EndTurn
    } else {
        weigh(game, me, decision)
    }
}

fn weigh(game: &Classic, me: &Player, decision: Decision) -> Action {
    let economy = || Economy::of(game);
    let chosen = match decision {
        Decision::Roll => {
            economy().redemption(me, me.owned().intersection(game.mortgaged)).map(Action::Redeem)
        }
        Decision::Jail if economy().prefers_jail(me) => None,
        Decision::Jail if me.jail_cards().len() != 0 => Some(Action::UseCard),
        Decision::Jail => {
            (me.cash() >= game.table.board.rules().jail_fine()).then_some(Action::PayFine)
        }
        Decision::Offer { block, price } => Some(buying::at_offer(economy(), me, block, price)),
        Decision::Auction { block, high_bid, high_bidder } => {
            Some(buying::at_auction(economy(), me, block, high_bid, high_bidder))
        }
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
        Decision::End => end_turn(economy(), me),
        not_classic!() => None,
    };
    chosen.unwrap_or_else(|| game.default_for(decision))
}

fn end_turn(economy: Economy<'_>, me: &Player) -> Option<Action> {
    let Some(trade) =
        offers::is_time_to_look(economy.game).then(|| offers::best_offer(economy)).flatten()
    else {
        return economy.develop(me);
    };
    if economy.game.may_offer(me.seat(), &trade) {
        return Some(Action::Trade(trade));
    }
    let wanted = trade
        .taken()
        .fold(BlockSet::EMPTY, |all, block| all.union(economy.board.same_group(block)));
    economy
        .best_to_mortgage(economy.spare_properties(me.owned()).difference(wanted), me.owned())
        .map(Action::Mortgage)
}
