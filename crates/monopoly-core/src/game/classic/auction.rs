//! Buying from the bank, at the price or by auction.

use super::{
    phase::{Auction, Phase},
    state::Classic,
};
use crate::{
    board::{BlockId, BlockSet},
    game::{Event, Observer},
    money::Money,
    seat::Seat,
    set::Set,
};

impl Classic {
    #[inline]
    pub fn auction(&self) -> Option<Auction> {
        if let Phase::Auction(auction) | Phase::BuildingAuction(auction) = self.phase {
            Some(auction)
        } else {
            None
        }
    }

    #[inline]
    pub fn bidders(&self) -> Set<Seat> {
        self.auction().map_or(Set::EMPTY, |auction| auction.bidders)
    }

    #[inline]
    pub fn buy(
        &mut self,
        player: Seat,
        block: BlockId,
        price: Money,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.table.holdings.pay(player, None, price);
        self.set_owner(block, Some(player));
        observer.observe(Event::Bought { player, block, price });
        self.continue_turn(observer);
    }

    /// The mover passes the property where they stand.
    pub(super) fn decline(&mut self, observer: &mut (impl Observer + ?Sized)) {
        self.queue_auctions(BlockSet::EMPTY.with(self.table.mover().place));
        self.continue_turn(observer);
    }

    /// Lines up properties of the bank for auction, if the game is played with auctions.
    pub(super) fn queue_auctions(&mut self, to_auction: BlockSet) {
        if self.table.board.rules().auctions() {
            self.agenda.to_auction = to_auction;
        }
    }

    pub(super) fn open_auction(&mut self, block: BlockId, observer: &mut (impl Observer + ?Sized)) {
        observer.observe(Event::AuctionStarted { block });
        let (bidders, asked) = (self.buyers(), self.table.turn_of);
        self.ask_next_bidder(
            Auction { block, high_bid: 0, high_bidder: None, bidders, asked },
            observer,
        );
    }

    /// Those who may buy from the bank.
    #[inline]
    pub fn buyers(&self) -> Set<Seat> {
        let barred = self.before_first_lap.only_if(self.table.board.rules().lap_before_buying());
        self.table.holdings.seats().difference(barred)
    }

    #[inline]
    pub(super) fn bid(
        &mut self,
        auction: Auction,
        amount: Money,
        observer: &mut (impl Observer + ?Sized),
    ) {
        observer.observe(Event::Bid { player: auction.asked, amount });
        let back_in = self.buyers().only_if(self.table.board.rules().open_auctions());
        self.ask_next_bidder(auction.after_bid(amount, back_in), observer);
    }

    #[inline]
    pub(super) fn ask_next_bidder(
        &mut self,
        auction: Auction,
        observer: &mut (impl Observer + ?Sized),
    ) {
        match (auction.ask_next(), auction.high_bidder) {
            (Some(auction), _) => self.phase = Phase::Auction(auction),
            (None, Some(buyer)) => self.buy(buyer, auction.block, auction.high_bid, observer),
            (None, None) => self.continue_turn(observer),
        }
    }

    /// The lowest bid that beats this one.
    #[inline]
    pub fn lowest_bid_over(&self, high_bid: Money) -> Money {
        (high_bid + 1).max(self.table.board.rules().least_bid())
    }
}
