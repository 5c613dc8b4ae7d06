//! The fixed rules of `computer` and `greedy`. No change here may alter a choice.

use crate::{
    board::BlockId,
    game::{Action, Decision, Player, Trade, classic::Classic, not_classic},
    money::Money,
    seat::Seat,
};

/// One of the two, at one decision.
pub struct FixedRuleBot<'a> {
    game: &'a Classic,
    me: &'a Player,
    /// The cash above its reserve.
    spare: Money,
    trades: bool,
}

impl<'a> FixedRuleBot<'a> {
    #[inline(always)]
    pub fn computer(game: &'a Classic, me: &'a Player) -> Self {
        Self { game, me, spare: me.cash() - game.table.board.rules().salary(), trades: true }
    }

    #[inline(always)]
    pub fn greedy(game: &'a Classic, me: &'a Player) -> Self {
        Self { game, me, spare: me.cash(), trades: false }
    }

    #[inline(always)]
    pub fn choose(&self, decision: Decision) -> Action {
        let board = &self.game.table.board;
        match decision {
            Decision::Offer { price, .. } if self.me.cash() >= price => Action::Buy,
            Decision::Auction { block, high_bid, .. } => {
                let price = board.deed_of(block).price();
                let (lowest, limit) = (self.game.lowest_bid_over(high_bid), price.min(self.spare));
                let bid = (high_bid + price / 10).max(lowest).min(limit);
                if lowest <= limit { Action::Bid(bid) } else { Action::Pass }
            }
            Decision::Jail if self.me.jail_cards().next().is_some() => Action::UseCard,
            Decision::Jail if board.rules().jail_fine() <= self.spare => Action::PayFine,
            Decision::Mortgaged { block } if board.deed_of(block).mortgage() <= self.spare => {
                Action::Redeem(block)
            }
            Decision::Trade { trade, proposer }
                if self.trades && self.accepts(proposer, &trade) =>
            {
                Action::Accept
            }
            Decision::PayOrDraw { amount } if amount <= self.spare => Action::PayFine,
            Decision::Move { .. } if let Some(steps) = self.steps_to_unowned() => {
                Action::Move(steps)
            }
            Decision::End => self.manage(),
            Decision::Roll
            | Decision::Jail
            | Decision::Offer { .. }
            | Decision::Trade { .. }
            | Decision::Debt { .. }
            | Decision::Mortgaged { .. }
            | Decision::BuildingAuction { .. }
            | Decision::Site { .. }
            | Decision::PayOrDraw { .. }
            | Decision::Move { .. }
            | not_classic!() => self.game.default_for(decision),
        }
    }

    #[cold]
    fn steps_to_unowned(&self) -> Option<u8> {
        let unsold = self.game.table.unsold();
        self.game.move_choices().find(|&(_, to)| unsold.contains(to)).map(|(steps, _)| steps)
    }

    #[inline(always)]
    fn manage(&self) -> Action {
        let (game, board, owned) = (self.game, &self.game.table.board, self.me.owned());
        let early = 4 * self.me.place().index() < board.length();
        if self.trades && game.offers_made(self.me.seat()) == 0 {
            let wanted = game.last_streets(self.me.seat()).intersection(game.table.holdings.sold());
            for street in wanted.only_if(early).iter() {
                if let Some(trade) = self.offer_for(street) {
                    return Action::Trade(trade);
                }
            }
        }
        let sites = game.sites_among(owned.intersection(board.houses_within(self.spare)));
        let loans =
            owned.intersection(game.mortgaged).only_if(self.spare >= board.least_redemption());
        if sites.union(loans).is_empty() {
            return Action::EndTurn;
        }
        if let Some(block) = board.dearest(sites) {
            return Action::BuildOn(block);
        }
        let redeemable = loans.filter(|block| board.deed_of(block).redemption() <= self.spare);
        board.dearest(redeemable).map_or(Action::EndTurn, Action::Redeem)
    }

    #[inline(always)]
    fn offer_for(&self, street: BlockId) -> Option<Trade> {
        let (game, owner) = (self.game, self.game.table.holdings.owner(street)?);
        let mine = self.me.owned().difference(game.table.board.same_group(street));
        let bid = Trade::with(owner).take(street);
        let trade = match game.last_streets(owner).intersection(mine).first() {
            Some(swap) => bid.give(swap).pay(game.face_value_of(street) - game.face_value_of(swap)),
            None => bid.pay(2 * game.face_value_of(street)),
        };
        let fits = trade.cash() <= self.spare.max(0);
        // The check gets a copy, so that the trade itself needn't go through memory.
        (fits && game.may_offer(self.me.seat(), &{ trade })).then_some(trade)
    }

    fn accepts(&self, proposer: Seat, trade: &Trade) -> bool {
        let worth = |side: &Trade| self.game.face_value(side) + side.cash().max(0);
        let helps_only_them = self.game.completes_only_for(self.game.player(proposer), trade);
        let wanted = worth(&trade.reversed(proposer)) << u8::from(helps_only_them);
        !trade.take.overlaps(self.game.complete) && worth(trade) >= wanted
    }
}
