//! Buying from the bank, and bidding.

use alloc::{vec, vec::Vec};

use super::{
    Candidate, Plan, Planner, after,
    building::Steps,
    prices::{PRICE_STEP, lowest_price},
    quiet,
    tuning::{ABOVE_PRICE_MARGIN, BELOW_PRICE_MARGIN, PURCHASE_MARGIN},
};
use crate::{
    board::BlockId,
    bots::classic::economy::Economy,
    game::{Action, Decision, Game},
    money::Money,
    seat::Seat,
};

/// A bid goes up by this part of the price, and by more once it is past the price.
const BID_STEPS: Money = 16;

impl Planner<'_> {
    /// Buying at the price, and leaving it to an auction.
    pub(super) fn purchase_plans(&self, block: BlockId, price: Money) -> Vec<Candidate> {
        let mut steps = Steps::from(self.game);
        let bought = steps
            .raise(price, self.game.board().same_group(block))
            .and_then(|()| steps.take(Action::Buy));
        let (Some(()), Some(first), Some(passed)) =
            (bought, steps.first, after(self.game, Action::Pass))
        else {
            return vec![];
        };
        let rivals = self.game.table().holdings.seats_left() - 1;
        let buy = self.candidate(first, Plan::Buy, steps.game);
        let mut plans = vec![buy.needing(PURCHASE_MARGIN / rivals as f32)];
        if self.is_last_chance(block) {
            return plans;
        }
        for limit in [0, price] {
            let ended = self.auction_up_to(passed.clone(), block, limit);
            if limit == 0 || ended.owner(block) == Some(self.seat()) {
                let plan = if limit == 0 { Plan::Single } else { Plan::BidUpTo { limit } };
                plans.push(self.candidate(Action::Pass, plan, ended));
            }
        }
        plans
    }

    /// Winning with the next bid, and passing. To bid on is right as long as winning beats losing.
    pub(super) fn bidding_plans(&self, block: BlockId, high_bid: Money) -> Vec<Candidate> {
        let bid = self.next_bid(self.game, block, high_bid);
        let Some((first, won)) = self.winning_at(block, bid) else { return vec![] };
        let lost = self.auction_up_to(self.game.clone(), block, 0);
        let win = self.candidate(first, Plan::BidUpTo { limit: bid }, won);

        let pass = self.candidate(Action::Pass, Plan::Single, lost);
        vec![win, pass.needing(self.bidding_margin(block, bid))]
    }

    /// How much worse than passing it may be to win with this bid, since a rival may well bid on.
    pub(super) fn bidding_margin(&self, block: BlockId, bid: Money) -> f32 {
        // Not everyone would mortgage for a bid, but those who have mortgages may.
        let game = self.classic();
        let may_bid_on = |rival: Seat| {
            game.player(rival).cash() > bid || game.player(rival).owned().overlaps(game.mortgaged)
        };
        if !game.bidders().without(self.seat()).iter().any(may_bid_on) {
            0.0
        } else if bid <= self.game.board().deed_of(block).price() {
            BELOW_PRICE_MARGIN
        } else {
            ABOVE_PRICE_MARGIN
        }
    }

    /// The most that is worth bidding, if this rival would buy otherwise. It may be below any bid.
    pub(super) fn limit_against(&self, rival: Seat, block: BlockId) -> Money {
        let is_too_much = |bid: Money| {
            let lost =
                sold(self.game.clone(), rival, block, bid.min(self.game.player(rival).cash()));
            self.winning_at(block, bid)
                .is_none_or(|(_, won)| self.chance_in(won) <= self.chance_in(lost))
        };
        let economy = Economy::of(self.classic());
        let spare =
            economy.spare_properties(self.me.owned()).difference(economy.board.same_group(block));
        let (most, loan) =
            (self.me.cash() + economy.loans(spare), economy.board.deed_of(block).mortgage());
        lowest_price(loan, most, is_too_much).map_or(most, |price| (price - PRICE_STEP).max(loan))
    }

    /// The first action towards a bid, and the game if that bid wins.
    pub(super) fn winning_at(&self, block: BlockId, bid: Money) -> Option<(Action, Game)> {
        let mut steps = Steps::from(self.game);
        steps.raise(bid, self.game.board().same_group(block))?;
        Some((steps.first.unwrap_or(Action::Bid(bid)), sold(steps.game, self.seat(), block, bid)))
    }

    pub(super) fn next_bid(&self, game: &Game, block: BlockId, high_bid: Money) -> Money {
        let (classic, price) = (quiet::classic(game), game.board().deed_of(block).price());
        let rivals = classic.buyers().without(self.seat()).iter();
        let richest = rivals.map(|rival| game.player(rival).cash()).max().unwrap_or(0);
        let step = price / BID_STEPS + (high_bid - price).max(0) / 8;
        // Below a third of the price no one gives up, and no one outbids their cash at once.
        let bid = (high_bid + step).max(price / 3).min(richest);
        bid.min(game.player(self.seat()).cash()).max(classic.lowest_bid_over(high_bid))
    }

    /// The game after this auction, if the player bids up to a limit against quiet investors.
    pub(super) fn auction_up_to(&self, mut game: Game, block: BlockId, limit: Money) -> Game {
        while let Some((seat, decision @ Decision::Auction { block: offered, high_bid, .. })) =
            game.due()
            && offered == block
        {
            if seat != self.seat() {
                quiet::step(&mut game, seat, decision);
                continue;
            }
            let lowest = quiet::classic(&game).lowest_bid_over(high_bid);
            let bid = self.next_bid(&game, block, high_bid).min(limit).max(lowest);
            let mut steps = Steps::from(&game);
            let kept = game.board().same_group(block);
            if bid <= limit
                && steps.raise(bid, kept).and_then(|()| steps.take(Action::Bid(bid))).is_some()
            {
                game = steps.game;
            } else {
                game.act(Action::Pass, &mut ()).expect("a bidder may pass");
            }
        }
        game
    }
}

/// The game if its auction ends here and now.
fn sold(mut game: Game, buyer: Seat, block: BlockId, price: Money) -> Game {
    if let Some(classic) = game.classic_mut() {
        classic.buy(buyer, block, price, &mut ());
    }
    game
}
