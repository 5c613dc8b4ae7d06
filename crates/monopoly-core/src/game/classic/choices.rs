//! What the deciding player may do. `allows` is the one place that says so: both the check of an
//! action and the list of them come from it.

use core::ops::RangeInclusive;

use super::{
    phase::{Auction, Phase, Proposal},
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
        self.check_as(phase, self.decider_in(phase), action)
    }

    /// The check for a player who is deciding, or who may manage out of turn.
    #[inline(always)]
    pub(super) fn check_as(&self, phase: Phase, seat: Seat, action: Action) -> Result<(), Refusal> {
        if self.allows(phase, seat, action) { Ok(()) } else { Err(self.refusal(seat, action)) }
    }

    #[inline(always)]
    pub fn listing(&self) -> Listing {
        let (phase, seat) = (self.phase, self.decider());
        Listing::new(
            #[inline(always)]
            |action| self.allows(phase, seat, action),
            self.listed_bids(phase),
            self.moves_in(phase),
            #[inline(always)]
            |verb| self.allowed_blocks(phase, seat, verb, BlockSet::ALL),
        )
    }

    /// Whether the player who is acting, who is in this seat, may take this action.
    #[inline(always)]
    fn allows(&self, phase: Phase, seat: Seat, action: Action) -> bool {
        let (board, player) = (&self.table.board, self.player(seat));
        let allows_on = |verb, block| {
            self.allowed_blocks(phase, seat, verb, BlockSet::EMPTY.with(block)).contains(block)
        };
        match action {
            Action::Roll => matches!(phase, Phase::Roll | Phase::Jail),
            Action::EndTurn => matches!(phase, Phase::End),
            Action::PayFine if let Phase::PayOrDraw(amount, _) = phase => player.cash() >= amount,
            Action::Draw => matches!(phase, Phase::PayOrDraw(..)),
            Action::GoBankrupt => {
                matches!(phase, Phase::Debt(_, debt) if self.is_hopeless(seat, debt.amount))
            }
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
                Phase::Offer
                    | Phase::Auction(_)
                    | Phase::BuildingAuction(_)
                    | Phase::Trade(_)
                    | Phase::Mortgaged(_)
            ),
            Action::Bid(amount) => self.bids_in(phase).is_some_and(|bids| bids.contains(&amount)),
            Action::Move(steps) => self.move_choices().any(|(choice, _)| choice == steps),
            Action::Accept => matches!(phase, Phase::Trade(_)),
            Action::BuildOn(block) => allows_on(BlockVerb::BuildOn, block),
            Action::SellHouse(block) => allows_on(BlockVerb::SellHouse, block),
            Action::Mortgage(block) => allows_on(BlockVerb::Mortgage, block),
            Action::Redeem(block) => allows_on(BlockVerb::Redeem, block),
            Action::Trade(trade) => self.check_offer_in(phase, seat, &trade) == Some(Ok(())),
            Action::Build | Action::Sell(_) | Action::PlaceHouse(_) => false,
        }
    }

    /// Those of the blocks `among` to which the player who is acting may do this.
    #[inline(always)]
    pub(super) fn allowed_blocks(
        &self,
        phase: Phase,
        seat: Seat,
        verb: BlockVerb,
        among: BlockSet,
    ) -> BlockSet {
        let (board, player) = (&self.table.board, self.player(seat));
        let owned = player.owned().intersection(among);
        match verb {
            BlockVerb::BuildOn => {
                let sites = if let Phase::Site { hotel, .. } = phase {
                    self.sites_for(seat, hotel).intersection(among)
                } else {
                    self.sites_among(owned.only_if(phase.allows_managing()))
                };
                sites.filter(|street| board.deed_of(street).house_price() <= player.cash())
            }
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

    /// In an auction, the bids that the player who is asked may make.
    #[inline(always)]
    pub fn bids_in(&self, phase: Phase) -> Option<RangeInclusive<Money>> {
        let (auction, kept) = if let Phase::Auction(auction) = phase {
            (auction, 0)
        } else if let Phase::BuildingAuction(auction) = phase {
            (auction, self.house_price_for(auction.asked, auction))
        } else {
            return None;
        };
        Some(self.lowest_bid_over(auction.high_bid)..=self.player(auction.asked).cash() - kept)
    }

    /// The price of what is auctioned: this block, or a building on it.
    #[inline(always)]
    pub fn list_price_in(&self, phase: Phase, block: BlockId) -> Money {
        let deed = self.table.board.deed_of(block);
        if let Phase::Auction(_) = phase { deed.price() } else { deed.house_price() }
    }

    /// The high bid plus 1, plus a tenth of the price and plus half of it, each raised to the lowest
    /// bid: each once, if it is legal.
    #[inline(always)]
    fn listed_bids(&self, phase: Phase) -> Bids {
        let (
            Phase::Auction(Auction { block, high_bid, .. })
            | Phase::BuildingAuction(Auction { block, high_bid, .. }),
            Some(range),
        ) = (phase, self.bids_in(phase))
        else {
            return [0; _];
        };
        let price = self.list_price_in(phase, block);
        let above_lowest =
            |step| if high_bid + step > *range.start() { high_bid + step } else { 0 };
        let bids = [*range.start(), above_lowest(price / 10), above_lowest(price / 2)];
        bids.map(|bid| if range.contains(&bid) { bid } else { 0 })
    }

    /// Roll, end, draw or pass. In debt, part with the cheapest thing, unless that is hopeless.
    #[inline(always)]
    pub fn default_for(&self, decision: Decision) -> Action {
        match decision {
            Decision::Roll | Decision::Jail => Action::Roll,
            Decision::End => Action::EndTurn,
            Decision::Debt { amount, .. } => self.default_in_debt(self.decider(), amount),
            Decision::Site { .. } => self.default_site(),
            Decision::PayOrDraw { .. } => Action::Draw,
            Decision::Move { anywhere: true, .. } => Action::Move(self.table.board.length() as u8),
            Decision::Move { dice: [a, b], .. } => Action::Move(a.value() + b.value()),
            Decision::Offer { .. }
            | Decision::Auction { .. }
            | Decision::BuildingAuction { .. }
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
            Action::PayFine if let Phase::PayOrDraw(amount, _) = self.phase => amount,
            Action::PayFine => self.table.board.rules().jail_fine(),
            Action::Bid(amount) => amount,
            Action::BuildOn(block) => deed(block).house_price(),
            Action::SellHouse(block) => -self.sale_proceeds(block),
            Action::Mortgage(block) => -deed(block).mortgage(),
            Action::Redeem(block) => self.redemption_in(self.phase, block),
            Action::Trade(trade) => self.interest_on(trade.take) + trade.cash(),
            Action::Accept => {
                let Phase::Trade(Proposal { terms, .. }) = self.phase else { return 0 };
                self.interest_on(terms.give) - terms.cash()
            }
            Action::Roll
            | Action::EndTurn
            | Action::UseCard
            | Action::Pass
            | Action::Draw
            | Action::Move(_)
            | Action::GoBankrupt => 0,
            Action::Build | Action::Sell(_) | Action::PlaceHouse(_) => 0,
        }
    }

    /// Mortgages the cheapest property that can be, or else sells from the cheapest street.
    #[inline]
    fn default_in_debt(&self, debtor: Seat, amount: Money) -> Action {
        let (board, owned) = (
            &self.table.board,
            self.player(debtor).owned().only_if(!self.is_hopeless(debtor, amount)),
        );
        let sale = || board.cheapest(owned.intersection(self.most_built)).map(Action::SellHouse);
        let loan = board.cheapest(self.mortgageable_among(owned)).map(Action::Mortgage);
        loan.or_else(sale).unwrap_or(Action::GoBankrupt)
    }

    #[cold]
    fn default_site(&self) -> Action {
        let sites =
            self.allowed_blocks(self.phase, self.decider(), BlockVerb::BuildOn, BlockSet::ALL);
        self.table.board.dearest(sites).map_or(Action::Pass, Action::BuildOn)
    }
}
