//! Debts, sales and bankruptcy.

use super::{phase::Phase, state::Course};
use crate::{
    board::BlockId,
    game::{Event, Observer, table::Debt},
    money::Money,
};

impl Course {
    /// The mover pays, must sell first, or goes bankrupt.
    #[inline]
    pub(super) fn charge(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        if self.table.mover().cash() >= debt.amount {
            self.table.pay(self.table.turn_of, debt, observer);
            self.end_turn(observer);
        } else if self.can_raise(debt.amount) {
            self.phase = Phase::Debt(debt);
        } else {
            self.go_bankrupt(debt, observer);
        }
    }

    /// Whether the mover would have `amount` after selling everything.
    #[inline]
    pub(super) fn can_raise(&self, amount: Money) -> bool {
        let mut cash = self.table.mover().cash();
        self.table.mover().properties().any(|block| {
            cash += self.table.board.deed_of(block).proceeds(self.table.holdings.houses(block));
            cash >= amount
        })
    }

    #[inline]
    pub(super) fn sell(&mut self, block: BlockId, observer: &mut (impl Observer + ?Sized)) {
        let houses = self.table.holdings.houses(block);
        self.set_houses(block, 0);
        let proceeds = self
            .table
            .holdings
            .credit(self.table.turn_of, self.table.board.deed_of(block).proceeds(houses));
        self.table.holdings.convey(block, None);
        observer.observe(Event::Sold { player: self.table.turn_of, block, proceeds });
    }

    #[cold]
    fn go_bankrupt(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        while let Some(block) = self.table.board.dearest(self.table.mover().owned()) {
            self.sell(block, observer);
        }
        self.table.pay(
            self.table.turn_of,
            Debt { amount: self.table.mover().cash(), ..debt },
            observer,
        );
        self.table.holdings.retire(self.table.turn_of);
        observer.observe(Event::Bankrupt { player: self.table.turn_of });
        match self.table.last_solvent() {
            Some(outcome) => {
                self.table.turns_played += 1;
                self.finish(outcome, observer);
            }
            None => self.end_turn(observer),
        }
    }
}
