//! How hard it is for a player to get the streets that they lack.

use super::{
    economy::{Economy, groups_among},
    weights::{CHANCE_IF_NEVER_REFUSED, CHANCE_IF_REFUSED, CHANCE_IF_UNSOLD, RIVAL_MARKUP},
};
use crate::{
    board::{BlockId, BlockSet, Board},
    game::Trade,
    seat::Seat,
    set::Set,
};

/// The market as one player finds it.
#[derive(Clone, Copy)]
pub struct Market {
    pub unsold: BlockSet,
    /// What belongs to those who aren't expected to sell to them.
    withheld: BlockSet,
}

impl Market {
    pub const NONE: Self = Self { unsold: BlockSet::EMPTY, withheld: BlockSet::EMPTY };

    #[inline]
    pub fn of(economy: &Economy<'_>, player: Seat) -> Self {
        let owned = refusers(economy, player).iter().map(|it| economy.game.player(it).owned());
        let withheld = owned.fold(BlockSet::EMPTY, BlockSet::union);
        Self { unsold: economy.game.table.unsold(), withheld }
    }

    /// This market once a block has gone to someone who will keep it.
    #[inline]
    pub fn without(self, block: BlockId) -> Self {
        Self { unsold: self.unsold.without(block), withheld: self.withheld.with(block) }
    }

    /// This market of a player's after a trade, which they may have no part in.
    #[inline]
    pub fn after(self, economy: &Economy<'_>, player: Seat, proposer: Seat, trade: &Trade) -> Self {
        let refusers = refusers(economy, player);
        let withheld = (self.withheld.difference(trade.give.union(trade.take)))
            .union(trade.give.only_if(refusers.contains(trade.partner())))
            .union(trade.take.only_if(refusers.contains(proposer)));
        Self { withheld, ..self }
    }

    /// Whether the owner of these properties would find the two markets different.
    #[inline]
    pub fn differs_for(self, other: Self, board: &Board, owned: BlockSet) -> bool {
        let changed = self.withheld.symmetric_difference(other.withheld);
        groups_among(board, changed).any(|(_, group)| group.overlaps(owned))
    }

    /// The chance of getting a street, and what that would cost, in prices.
    #[inline(always)]
    pub fn terms(self, street: BlockId) -> (f64, f64) {
        // A table, since a branch on this could not be predicted.
        static TERMS: [(f64, f64); 4] = [
            (CHANCE_IF_NEVER_REFUSED, RIVAL_MARKUP),
            (CHANCE_IF_REFUSED, RIVAL_MARKUP),
            (CHANCE_IF_UNSOLD, 1.0),
            (CHANCE_IF_UNSOLD, 1.0),
        ];
        let [withheld, unsold] = [self.withheld.contains(street), self.unsold.contains(street)];
        TERMS[usize::from(withheld) + 2 * usize::from(unsold)]
    }
}

#[inline]
fn refusers(economy: &Economy<'_>, player: Seat) -> Set<Seat> {
    match economy.board.rules().trade_offers() {
        0 => economy.game.table.holdings.seats(),
        _ => economy.game.refused_offers[player.slot()].by,
    }
}
