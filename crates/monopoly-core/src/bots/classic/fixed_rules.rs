//! The fixed rules of `computer` and `greedy`. No change here may alter a choice.

use crate::{
    board::BlockSet,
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
        let has_begun = owned.difference(game.complete).overlaps(board.streets());
        if self.trades & early & has_begun
            && game.offers_made(self.me.seat()) == 0
            && let Some(trade) = self.offer()
        {
            return Action::Trade(trade);
        }
        let sites = owned.intersection(game.complete).difference(game.hotels());
        let sites = sites.only_if(self.spare >= board.least_house_price());
        let loans =
            owned.intersection(game.mortgaged).only_if(self.spare >= board.least_redemption());
        if sites.union(loans).is_empty() {
            return Action::EndTurn;
        }
        let fits = |block| board.deed_of(block).house_price() <= self.spare;
        if let Some(block) = board.dearest(game.sites_among(sites).filter(fits)) {
            return Action::BuildOn(block);
        }
        let redeemable = loans.filter(|block| board.deed_of(block).redemption() <= self.spare);
        board.dearest(redeemable).map_or(Action::EndTurn, Action::Redeem)
    }

    fn offer(&self) -> Option<Trade> {
        self.wanted_by(self.me).intersection(self.game.table.holdings.sold()).iter().find_map(
            |street| {
                let owner = self.game.table.holdings.owner(street)?;
                let mine = self.me.owned().difference(self.game.table.board.same_group(street));
                let bid = Trade::with(owner).take(street);
                let trade = match self.wanted_by(self.game.player(owner)).intersection(mine).first()
                {
                    Some(swap) => bid
                        .give(swap)
                        .pay(self.game.face_value_of(street) - self.game.face_value_of(swap)),
                    None => bid.pay(2 * self.game.face_value_of(street)),
                };
                let fits = trade.cash() <= self.spare.max(0);
                (fits && self.game.may_offer(self.me.seat(), &trade)).then_some(trade)
            },
        )
    }

    /// The streets that are the only one a player lacks of a group of two or more.
    #[inline]
    fn wanted_by(&self, player: &Player) -> BlockSet {
        let groups = self.game.table.board.groups().iter().map(|group| group.streets);
        let lacks = groups.map(|group| {
            group.difference(player.owned()).only_if_single().difference(group.only_if_single())
        });
        lacks.fold(BlockSet::EMPTY, BlockSet::union)
    }

    fn accepts(&self, proposer: Seat, trade: &Trade) -> bool {
        let worth = |side: &Trade| self.game.face_value(side) + side.cash().max(0);
        let helps_only_them = self.game.completes_only_for(self.game.player(proposer), trade);
        let wanted = worth(&trade.reversed(proposer)) << u8::from(helps_only_them);
        !trade.take.overlaps(self.game.complete) && worth(trade) >= wanted
    }
}
