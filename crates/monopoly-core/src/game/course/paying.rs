//! Debts, sales and bankruptcy.

use super::{phase::Phase, state::Course};
use crate::{
    board::BlockId,
    game::{Event, Observer, table::Debt},
    money::Money,
    seat::Seat,
};

impl Course {
    /// The mover pays, must sell first, or goes bankrupt.
    #[inline(always)]
    pub(super) fn charge(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        if self.table.mover().cash() >= debt.amount {
            self.table.pay(self.table.turn_of, debt, observer);
            self.end_turn(observer);
        } else {
            self.owe_more_than_cash(debt, observer);
        }
    }

    #[inline]
    fn owe_more_than_cash(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        if self.cash_after_each_sale(self.table.turn_of).any(|cash| cash >= debt.amount) {
            self.phase = Phase::Debt(debt);
        } else {
            self.go_bankrupt(self.table.turn_of, debt, observer);
        }
    }

    /// What a player would have after selling everything.
    pub fn raisable(&self, player: Seat) -> Money {
        self.cash_after_each_sale(player)
            .last()
            .unwrap_or(self.table.holdings.player(player).cash())
    }

    /// A player's cash after each sale, if they sold everything.
    #[inline]
    fn cash_after_each_sale(&self, player: Seat) -> impl Iterator<Item = Money> {
        let player = self.table.holdings.player(player);
        player.properties().scan(player.cash(), |cash, block| {
            *cash += self.table.board.deed_of(block).proceeds(self.table.holdings.houses(block));
            Some(*cash)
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
        self.table.holdings.set_owner(block, None);
        observer.observe(Event::Sold { player: self.table.turn_of, block, proceeds });
    }

    #[cold]
    pub(in crate::game) fn go_bankrupt(
        &mut self,
        player: Seat,
        debt: Debt,
        observer: &mut (impl Observer + ?Sized),
    ) {
        while let Some(block) = self.table.board.dearest(self.table.mover().owned()) {
            self.sell(block, observer);
        }
        self.table.pay(player, Debt { amount: self.table.mover().cash(), ..debt }, observer);
        self.table.holdings.mark_bankrupt(player);
        observer.observe(Event::Bankrupt { player, debt: debt.amount, creditor: debt.creditor });
        match self.table.last_solvent() {
            Some(outcome) => {
                self.table.turns_played += 1;
                self.finish(outcome, observer);
            }
            None => self.end_turn(observer),
        }
    }
}
