//! Who is owed rent, and how much.

use super::{phase::Phase, state::Classic};
use crate::{
    board::{BlockId, BlockType, Effect},
    game::{Observer, Reason, table::Debt},
    money::Money,
    seat::Seat,
};

impl Classic {
    /// Who is owed rent when `visitor` reaches this block.
    #[inline(always)]
    pub(super) fn landlord(&self, block: BlockId, visitor: Seat) -> Option<Seat> {
        // One test of a set settles most landings, where three would each be guessed wrong.
        let others = self.table.holdings.sold().difference(self.player(visitor).owned());
        let owner = others
            .difference(self.mortgaged)
            .contains(block)
            .then(|| self.table.holdings.owner(block));
        owner.flatten().filter(|&owner| self.earns(block, owner))
    }

    /// Whether a property is now earning its owner rent.
    #[inline(always)]
    pub fn earns(&self, block: BlockId, owner: Seat) -> bool {
        let collects = self.table.board.rules().rent_in_jail() || !self.player(owner).is_in_jail();
        collects && !self.mortgaged.contains(block)
    }

    /// The rent of a property that [earns](Self::earns), when it is reached by this throw.
    #[inline(always)]
    pub fn rent(&self, block: BlockId, owner: Seat, throw: u8) -> Money {
        let (board, deed) = (&self.table.board, self.table.board.deed_of(block));
        if board.streets().contains(block) {
            let doubled = self.complete.difference(self.built()).contains(block);
            return deed.rent(self.table.holdings.houses(block)) << u8::from(doubled);
        }
        let others =
            board.same_group(block).intersection(self.player(owner).owned()).without(block);
        let times = if board.type_of(block) == BlockType::Utility { throw } else { 1 };
        deed.rent_for(others.len()) * Money::from(times)
    }

    #[inline(always)]
    pub(super) fn charge_rent(
        &mut self,
        block: BlockId,
        owner: Seat,
        by: Option<Effect>,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if let Some(Effect::NearestUtility(times)) = by {
            return self.phase = Phase::RentDice { times };
        }
        let times = if let Some(Effect::NearestRailroad(times)) = by { times.into() } else { 1 };
        let amount = self.rent(block, owner, self.turn.throw) * times;
        let rent = Debt { amount, creditor: Some(owner), reason: Reason::Rent };
        self.charge(self.table.turn_of, rent, observer);
    }
}
