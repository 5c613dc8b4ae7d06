//! Mortgages and their interest.

use super::{phase::Phase, state::Classic};
use crate::{
    board::{BlockId, BlockSet},
    game::{Event, Observer, Reason, table::Debt},
    money::Money,
    seat::Seat,
};

impl Classic {
    /// Those of these properties that their owner may mortgage.
    #[inline]
    pub fn mortgageable_among(&self, owned: BlockSet) -> BlockSet {
        owned.difference(self.mortgaged).difference(self.developed)
    }

    /// What redeeming costs. One who has just received the property has paid its interest.
    #[inline]
    pub(super) fn redemption_in(&self, phase: Phase, block: BlockId) -> Money {
        let deed = self.table.board.deed_of(block);
        if let Phase::Mortgaged(_) = phase { deed.mortgage() } else { deed.redemption() }
    }

    /// What receiving these properties costs.
    #[inline]
    pub fn interest_on(&self, blocks: BlockSet) -> Money {
        let mortgaged = blocks.intersection(self.mortgaged).iter();
        mortgaged.map(|block| self.table.board.deed_of(block).interest()).sum()
    }

    /// Notes that a new owner must be asked about these properties, and gives their debt.
    pub(super) fn receive_mortgaged(&mut self, blocks: BlockSet) -> Debt {
        self.agenda.received_mortgages =
            self.agenda.received_mortgages.union(blocks.intersection(self.mortgaged));
        Debt { amount: self.interest_on(blocks), creditor: None, reason: Reason::Interest }
    }

    #[inline]
    pub(super) fn mortgage(
        &mut self,
        player: Seat,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let proceeds =
            self.table.holdings.credit(player, self.table.board.deed_of(block).mortgage());
        self.mortgaged = self.mortgaged.with(block);
        observer.observe(Event::Mortgaged { player, block, proceeds });
    }

    #[inline]
    pub(super) fn redeem(
        &mut self,
        player: Seat,
        block: BlockId,
        cost: Money,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.table.holdings.pay(player, None, cost);
        self.mortgaged = self.mortgaged.without(block);
        observer.observe(Event::Redeemed { player, block, cost });
    }
}
