//! What the deciding player may do. `allows` is the one place that says so: both the check of an
//! action and the list of them come from it.

use core::ops::RangeInclusive;

use super::{
    phase::{Auction, Phase},
    state::Classic,
};
use crate::{
    board::{BlockId, BlockSet},
    game::{
        Action, Decision, Refusal,
        listing::{Bids, BlockVerb, Listing},
        not_classic,
    },
    money::Money,
    seat::Seat,
};

impl Classic {
    #[inline(always)]
    pub fn check_in(&self, phase: Phase, action: Action) -> Result<(), Refusal> {
        let seat = self.decider_in(phase);
        if self.allows(phase, seat, action) { Ok(()) } else { Err(self.refusal(action)) }
    }

    #[inline]
    pub(in crate::game) fn listing(&self) -> Listing {
        let (phase, seat) = (self.phase, self.decider());
        Listing::new(
            #[inline(always)]
            |action| self.allows(phase, seat, action),
            if let Phase::Auction(auction) = phase { self.listed_bids(auction) } else { [0; _] },
            #[inline(always)]
            |verb| self.allowed_blocks(phase, seat, verb, BlockSet::ALL),
        )
    }

    /// Whether the deciding player, who is in this seat, may take this action.
    #[inline(always)]
    fn allows(&self, phase: Phase, seat: Seat, action: Action) -> bool {
        let (board, player) = (&self.table.board, self.player(seat));
        let allows_on = |verb, block| {
            self.allowed_blocks(phase, seat, verb, BlockSet::EMPTY.with(block)).contains(block)
        };
        match action {
            Action::Roll => matches!(phase, Phase::Roll | Phase::Jail),
            Action::EndTurn => matches!(phase, Phase::End),
            Action::PayFine => {
                matches!(phase, Phase::Jail) & (player.cash() >= board.rules().jail_fine())
            }
            Action::UseCard => matches!(phase, Phase::Jail) & player.jail_cards().next().is_some(),
            Action::Buy => {
                matches!(phase, Phase::Offer)
                    & (player.cash() >= board.deed_of(player.place).price())
            }
            Action::Pass => matches!(
                phase,
                Phase::Offer | Phase::Auction(_) | Phase::Trade(_) | Phase::Mortgaged(_)
            ),
            Action::Bid(amount) => {
                matches!(phase, Phase::Auction(auction) if self.bid_range(auction).contains(&amount))
            }
            Action::Accept => matches!(phase, Phase::Trade(_)),
            Action::BuildOn(block) => allows_on(BlockVerb::BuildOn, block),
            Action::SellHouse(block) => allows_on(BlockVerb::SellHouse, block),
            Action::Mortgage(block) => allows_on(BlockVerb::Mortgage, block),
            Action::Redeem(block) => allows_on(BlockVerb::Redeem, block),
            Action::Trade(trade) => phase.allows_managing() && self.check_offer(&trade).is_ok(),
            Action::Build | Action::Sell(_) | Action::PlaceHouse(_) | Action::Unknown(_) => false,
        }
    }

    /// Those of the blocks `among` to which the deciding player may do this.
    #[inline(always)]
    fn allowed_blocks(
        &self,
        phase: Phase,
        seat: Seat,
        verb: BlockVerb,
        among: BlockSet,
    ) -> BlockSet {
        let (board, player) = (&self.table.board, self.player(seat));
        let owned = player.owned().intersection(among);
        match verb {
            BlockVerb::BuildOn => self
                .sites_among(owned.only_if(phase.allows_managing()))
                .filter(|street| board.deed_of(street).house_price() <= player.cash()),
            BlockVerb::SellHouse => {
                owned.intersection(self.most_built).only_if(phase.allows_raising_cash())
            }
            BlockVerb::Mortgage => {
                self.mortgageable_among(owned).only_if(phase.allows_raising_cash())
            }
            BlockVerb::Redeem => {
                let open = if let Phase::Mortgaged(block) = phase {
                    BlockSet::EMPTY.with(block)
                } else {
                    self.mortgaged.only_if(phase.allows_managing())
                };
                owned
                    .intersection(open)
                    .filter(|block| self.redemption_in(phase, block) <= player.cash())
            }
            BlockVerb::PlaceHouse | BlockVerb::Sell => BlockSet::EMPTY,
        }
    }

    /// The bids that the player who is asked may make.
    #[inline]
    pub fn bid_range(&self, auction: Auction) -> RangeInclusive<Money> {
        auction.high_bid + 1..=self.player(auction.asked).cash()
    }

    /// The high bid plus 1, plus a tenth of the price and plus half of it: each once, if it is legal.
    #[inline]
    fn listed_bids(&self, auction: Auction) -> Bids {
        let (price, range) =
            (self.table.board.deed_of(auction.block).price(), self.bid_range(auction));
        let larger = |step: Money| if step > 1 { step } else { 0 };
        let bids = [1, larger(price / 10), larger(price / 2)].map(|step| auction.high_bid + step);
        bids.map(|bid| if range.contains(&bid) { bid } else { 0 })
    }

    /// Roll, end or pass, and in debt part with the cheapest thing.
    #[inline(always)]
    pub fn default_for(&self, decision: Decision) -> Action {
        match decision {
            Decision::Roll | Decision::Jail => Action::Roll,
            Decision::End => Action::EndTurn,
            Decision::Debt { .. } => self.cheapest_raise(self.decider()).unwrap_or(Action::Pass),
            Decision::Offer { .. }
            | Decision::Auction { .. }
            | Decision::Trade { .. }
            | Decision::Mortgaged { .. } => Action::Pass,
            not_classic!() => unreachable!("a classic game has no such decision"),
        }
    }

    /// What a legal action takes from the deciding player's cash: negative if it brings some.
    pub fn cost_of(&self, action: Action) -> Money {
        let deed = |block: BlockId| self.table.board.deed_of(block);
        match action {
            Action::Buy => deed(self.table.mover().place).price(),
            Action::PayFine => self.table.board.rules().jail_fine(),
            Action::Bid(amount) => amount,
            Action::BuildOn(block) => deed(block).house_price(),
            Action::SellHouse(block) => -self.sale_proceeds(block),
            Action::Mortgage(block) => -deed(block).mortgage(),
            Action::Redeem(block) => self.redemption_in(self.phase, block),
            Action::Trade(trade) => self.interest_on(trade.take) + trade.cash(),
            Action::Accept => {
                let Phase::Trade(trade) = self.phase else { return 0 };
                self.interest_on(trade.give) - trade.cash()
            }
            Action::Roll | Action::EndTurn | Action::UseCard | Action::Pass => 0,
            Action::Build | Action::Sell(_) | Action::PlaceHouse(_) | Action::Unknown(_) => 0,
        }
    }

    /// Mortgages the cheapest property that can be, or else sells from the cheapest street.
    #[inline]
    fn cheapest_raise(&self, debtor: Seat) -> Option<Action> {
        let (board, owned) = (&self.table.board, self.player(debtor).owned());
        let sale = || board.cheapest(owned.intersection(self.most_built)).map(Action::SellHouse);
        board.cheapest(self.mortgageable_among(owned)).map(Action::Mortgage).or_else(sale)
    }
}
