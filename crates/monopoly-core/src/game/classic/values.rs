//! Plain measures of a trade, for the bots and for advice. No rule depends on them.

use super::state::Classic;
use crate::{
    board::{BlockId, BlockSet},
    game::{Player, Trade},
    money::Money,
};

impl Classic {
    /// The face values of the properties that a trade gives, and a fine for each jail card.
    #[inline]
    pub fn face_value(&self, trade: &Trade) -> Money {
        self.face_value_of_all(trade.give)
            + trade.cards_given() as Money * self.table.board.rules().jail_fine()
    }

    #[inline]
    pub fn face_value_of_all(&self, blocks: BlockSet) -> Money {
        blocks.iter().map(|block| self.face_value_of(block)).sum()
    }

    /// A property's price, less any mortgage.
    #[inline]
    pub fn face_value_of(&self, block: BlockId) -> Money {
        let deed = self.table.board.deed_of(block);
        deed.price() - deed.mortgage() * Money::from(self.mortgaged.contains(block))
    }

    /// Whether a trade of this proposer's completes a group for them, and none for their partner.
    #[inline]
    pub fn completes_only_for(&self, proposer: &Player, trade: &Trade) -> bool {
        let board = &self.table.board;
        let completes = |player: &Player, gets: BlockSet, loses| {
            let after = player.owned().union(gets).difference(loses);
            gets.intersection(board.streets())
                .iter()
                .any(|street| board.same_group(street).is_subset(after))
        };
        completes(proposer, trade.take, trade.give)
            && !completes(self.player(trade.partner()), trade.give, trade.take)
    }
}
