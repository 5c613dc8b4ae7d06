//! The menu of trades. Each names one property, and the position decides the rest.
//!
//! A price gives way to what the payer has. So the menu is a few sets, with no sums to work out for
//! each property, which would take longer than all the rest of a step.

use crate::{
    board::{BlockId, BlockSet, Board},
    game::{
        Trade,
        classic::{Classic, Phase},
    },
    money::Money,
    seat::Seat,
    set::Set,
};
use alloc::vec::Vec;

/// The multiples of its face value at which the named property changes hands.
pub(super) const PRICES: [Money; 3] = [1, 2, 3];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Offer {
    Buy,
    Sell,
    Swap,
}

impl Offer {
    pub const ALL: [Self; 3] = [Self::Buy, Self::Sell, Self::Swap];
}

/// What the menu needs to know of a board.
pub(super) struct Market {
    /// For each eight blocks, and each set of them, all the properties of their kinds.
    kinds: Vec<[BlockSet; 256]>,
    /// The most interest that a swap can cost.
    most_interest: Money,
}

impl core::fmt::Debug for Market {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Market").finish_non_exhaustive()
    }
}

impl Market {
    pub fn new(board: &Board) -> Self {
        let kinds_among = |byte: usize, set: usize| {
            let among = board
                .properties()
                .filter(|block| block.index() / 8 == byte && set >> (block.0 % 8) & 1 == 1);
            among.fold(BlockSet::EMPTY, |all, block| all.union(board.same_group(block)))
        };
        let interests = board.properties().map(|block| board.deed_of(block).interest());
        Self {
            kinds: (0..board.length().div_ceil(8))
                .map(|byte| core::array::from_fn(|set| kinds_among(byte, set)))
                .collect(),
            most_interest: 2 * interests.max().unwrap_or(0),
        }
    }

    /// For each offer, the properties that it can name. Those offers are legal, unless a debt is open.
    #[inline(always)]
    pub fn subjects(&self, state: &Classic, partners: Set<Seat>) -> [BlockSet; Offer::ALL.len()] {
        let (me, [mut buy, mut sell, mut swap]) = (state.decider(), [BlockSet::EMPTY; _]);
        for partner in partners.iter() {
            let (mine, theirs) = self.movable(state, me, partner);
            let wanted = mine.intersection(self.kinds_of(state, partner));
            let kind = state.table.board.same_group(wanted.first().unwrap_or(BlockId::START));
            let swappable =
                theirs.difference(kind.only_if(wanted.is_subset(kind))).only_if(!wanted.is_empty());
            (buy, sell, swap) = (buy.union(theirs), sell.union(mine), swap.union(swappable));
        }
        [buy, sell, swap]
    }

    /// An offer that names one of its [`subjects`](Self::subjects).
    pub fn trade(
        &self,
        state: &Classic,
        offer: Offer,
        property: BlockId,
        price: Money,
    ) -> Option<Trade> {
        let (me, kind) = (state.decider(), state.table.board.same_group(property));
        let (owner, cost) =
            (state.table.holdings.owner(property)?, price * state.face_value_of(property));
        let trade = match offer {
            Offer::Buy => Trade::with(owner).take(property).pay(cost),
            Offer::Sell => {
                let able = partners(state)
                    .filter(|partner| self.movable(state, me, partner).0.contains(property));
                let keenness = |&seat: &Seat| {
                    (state.player(seat).owned().overlaps(kind), state.player(seat).cash())
                };
                Trade::with(able.iter().max_by_key(keenness)?).give(property).pay(-cost)
            }
            Offer::Swap => {
                let wanted = self
                    .movable(state, me, owner)
                    .0
                    .intersection(self.kinds_of(state, owner))
                    .difference(kind);
                let lacking = |block| {
                    state.table.board.same_group(block).difference(state.player(owner).owned())
                };
                let completing = wanted.filter(|block| !lacking(block).only_if_single().is_empty());
                let given = completing.last().or(wanted.last())?;
                Trade::with(owner).take(property).give(given).pay(cost - state.face_value_of(given))
            }
        };
        let (least, most) = state.cash_range(me, &trade);
        Some(trade.pay(trade.cash().max(least).min(most)))
    }

    /// The properties of each of two players that they could trade with each other.
    #[inline(always)]
    fn movable(&self, state: &Classic, me: Seat, partner: Seat) -> (BlockSet, BlockSet) {
        let (me, partner) = (state.player(me), state.player(partner));
        let stuck = state
            .mortgaged
            .only_if(me.cash() + partner.cash() < self.most_interest)
            .union(state.developed);
        (me.owned().difference(stuck), partner.owned().difference(stuck))
    }

    /// All the properties of the kinds that a player has one of.
    #[inline(always)]
    fn kinds_of(&self, state: &Classic, player: Seat) -> BlockSet {
        let owned = state.player(player).owned();
        let tables = self.kinds.iter().zip(owned.bytes());
        tables.fold(BlockSet::EMPTY, |all, (kinds, byte)| all.union(kinds[usize::from(byte)]))
    }
}

/// Those to whom the deciding player may make an offer now.
#[inline(always)]
pub(super) fn partners(state: &Classic) -> Set<Seat> {
    let me = state.decider();
    let rivals = if let Phase::Trade(proposal) = state.phase {
        Set::EMPTY.with(proposal.proposer)
    } else {
        state.table.holdings.seats().without(me)
    };
    rivals.only_if(matches!(state.check_allowance_in(state.phase, me), Some(Ok(()))))
}

/// The open offer, sent back with a demand for this percentage of its face value on top.
#[inline]
pub(super) fn counter_offer(state: &Classic, demand: Money) -> Option<Trade> {
    let Phase::Trade(proposal) = state.phase else { return None };
    let counter = proposal.terms.reversed(proposal.proposer);
    let value = state.face_value(&counter) + state.face_value(&proposal.terms);
    Some(counter.pay(counter.cash() - (value * demand / 100).max(1)))
}
