//! Auctions of the bank's last house or hotel.

use super::{
    phase::{Auction, Phase},
    state::Classic,
};
use crate::{
    board::{BlockId, BlockSet},
    game::{Event, Observer, Reason, table::Debt},
    money::Money,
    seat::Seat,
    set::Set,
};

impl Classic {
    /// A player builds, unless the building must be auctioned first.
    #[inline(always)]
    pub(super) fn ask_to_build(
        &mut self,
        player: Seat,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if self.table.board.rules().building_auctions()
            && !self.rivals_for(player, block).is_empty()
        {
            self.open_building_auction(player, block, observer);
        } else {
            self.build(player, block, observer);
        }
    }

    /// Those who could bid against a builder for the next building on a street: no one, unless it is
    /// the bank's last of its kind.
    #[inline(never)]
    pub(super) fn rivals_for(&self, builder: Seat, block: BlockId) -> Set<Seat> {
        let hotel = self.takes_hotel(block);
        let others = self.table.holdings.seats().without(builder).only_if(self.left_of(hotel) == 1);
        others.filter(|rival| {
            let cash = self.player(rival).cash() - self.table.board.rules().least_bid();
            self.lowest_house_price(rival, hotel).is_some_and(|price| price <= cash)
        })
    }

    /// What a bidder's cash must cover besides their bid.
    pub fn house_price_for(&self, bidder: Seat, auction: Auction) -> Money {
        let named = self.table.board.deed_of(auction.block).house_price();
        if self.table.holdings.owner(auction.block) == Some(bidder) {
            return named;
        }
        self.lowest_house_price(bidder, self.takes_hotel(auction.block)).unwrap_or(named)
    }

    /// The streets on which a player may build a hotel, or else a house, given the cash.
    pub fn sites_for(&self, player: Seat, hotel: bool) -> BlockSet {
        self.sites_among(self.player(player).owned()).filter(|site| self.takes_hotel(site) == hotel)
    }

    /// How many hotels the bank has, or else houses.
    pub(super) fn left_of(&self, hotel: bool) -> i32 {
        if hotel { self.hotels_left } else { self.houses_left }
    }

    /// All who take part in an auction, those who have passed included.
    pub(super) fn invited_to(&self, auction: Auction) -> Set<Seat> {
        let builder = self.table.holdings.owner(auction.block);
        builder.map_or(Set::EMPTY, |builder| self.rivals_for(builder, auction.block).with(builder))
    }

    #[cold]
    pub(super) fn bid_for_building(
        &mut self,
        auction: Auction,
        amount: Money,
        observer: &mut (impl Observer + ?Sized),
    ) {
        observer.observe(Event::Bid { player: auction.asked, amount });
        let back_in = self.invited_to(auction).only_if(self.table.board.rules().open_auctions());
        self.ask_next_builder(auction.after_bid(amount, back_in), observer);
    }

    #[cold]
    pub(super) fn ask_next_builder(
        &mut self,
        auction: Auction,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if let Some(auction) = auction.ask_next() {
            return self.phase = Phase::BuildingAuction(auction);
        }
        let winner = auction.high_bidder.expect("the builder stands as the first high bidder");
        self.settle(
            winner,
            Debt { amount: auction.high_bid, creditor: None, reason: Reason::Bid },
            observer,
        );
        if self.table.holdings.owner(auction.block) == Some(winner) {
            self.build_as_winner(winner, auction.block, observer);
        } else {
            self.phase = Phase::Site { winner, hotel: self.takes_hotel(auction.block) };
        }
    }

    #[cold]
    pub(super) fn build_as_winner(
        &mut self,
        winner: Seat,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.build(winner, block, observer);
        self.continue_turn(observer);
    }

    #[cold]
    fn open_building_auction(
        &mut self,
        player: Seat,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) {
        observer.observe(Event::BuildingAuctionStarted { player, block });
        let bidders = self.rivals_for(player, block).with(player);
        let auction =
            Auction { block, high_bid: 0, high_bidder: Some(player), bidders, asked: player };
        self.ask_next_builder(auction, observer);
    }

    fn lowest_house_price(&self, player: Seat, hotel: bool) -> Option<Money> {
        let sites = self.sites_for(player, hotel).iter();
        sites.map(|site| self.table.board.deed_of(site).house_price()).min()
    }
}
