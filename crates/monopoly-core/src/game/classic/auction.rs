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
        if let Phase::Auction(auction) = self.phase { Some(auction) } else { None }
    }

    #[inline]
    pub fn bidders(&self) -> Set<Seat> {
        self.auction().map_or(Set::EMPTY, |auction| auction.bidders)
    }

    #[inline]
    pub(super) fn buy(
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
        let (bidders, asked) = (self.table.holdings.seats(), self.table.mover().successor());
        self.phase =
            Phase::Auction(Auction { block, high_bid: 0, high_bidder: None, bidders, asked });
        observer.observe(Event::AuctionStarted { block });
    }

    #[inline]
    pub(super) fn bid(
        &mut self,
        auction: Auction,
        amount: Money,
        observer: &mut (impl Observer + ?Sized),
    ) {
        observer.observe(Event::Bid { player: auction.asked, amount });
        let high_bidder = Some(auction.asked);
        self.ask_next_bidder(Auction { high_bid: amount, high_bidder, ..auction }, observer);
    }

    #[inline]
    pub(super) fn drop_out(&mut self, auction: Auction, observer: &mut (impl Observer + ?Sized)) {
        let bidders = auction.bidders.without(auction.asked);
        self.ask_next_bidder(Auction { bidders, ..auction }, observer);
    }

    #[inline]
    fn ask_next_bidder(&mut self, auction: Auction, observer: &mut (impl Observer + ?Sized)) {
        let Auction { block, high_bid, high_bidder, bidders, asked } = auction;
        let rivals = high_bidder.map_or(bidders, |leader| bidders.without(leader));
        match (rivals.next_after(asked), high_bidder) {
            (Some(asked), _) => self.phase = Phase::Auction(Auction { asked, ..auction }),
            (None, Some(buyer)) => self.buy(buyer, block, high_bid, observer),
            (None, None) => self.continue_turn(observer),
        }
    }
}
