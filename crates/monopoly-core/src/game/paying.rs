//! How money moves: income, debts, sales and bankruptcy.

use super::{
    event::{Event, Reason},
    observer::Observer,
    phase::{Debt, Phase},
    state::Game,
};
use crate::{
    board::BlockId,
    money::{MAX_CASH, Money},
    seat::Seat,
};

impl Game {
    #[inline(always)]
    pub(super) fn pay_salary(&mut self, laps: u8, observer: &mut (impl Observer + ?Sized)) {
        // Crediting all laps at once, even none, spares a branch that no CPU can predict.
        let (player, salary) = (self.current, self.board.rules().salary());
        let mut untold = self.credit(player, salary * Money::from(laps));
        for _ in 0..laps {
            let amount = salary.min(untold);
            untold -= amount;
            observer.observe(Event::Received { player, amount, reason: Reason::Salary });
        }
    }

    /// The bank pays the current player.
    #[inline(always)]
    pub(super) fn receive(
        &mut self,
        amount: Money,
        reason: Reason,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let amount = self.credit(self.current, amount);
        observer.observe(Event::Received { player: self.current, amount, reason });
    }

    /// The current player pays, must sell first, or goes bankrupt.
    #[inline(always)]
    pub(super) fn charge(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        if self.mover().cash >= debt.amount {
            self.pay(debt, observer);
            self.end_turn(observer);
        } else if self.can_raise(debt.amount) {
            self.phase = Phase::Debt(debt);
        } else {
            self.go_bankrupt(debt, observer);
        }
    }

    /// Whether the current player would have `amount` after selling everything.
    #[inline]
    pub(crate) fn can_raise(&self, amount: Money) -> bool {
        let mut cash = self.mover().cash;
        self.mover().properties().any(|block| {
            cash += self.board.deed_of(block).proceeds(self.houses[block.slot()]);
            cash >= amount
        })
    }

    #[inline]
    pub(super) fn sell(&mut self, block: BlockId, observer: &mut (impl Observer + ?Sized)) {
        let houses = self.houses[block.slot()];
        self.set_houses(block, 0);
        let proceeds = self.credit(self.current, self.board.deed_of(block).proceeds(houses));
        self.owners[block.slot()] = None;
        self.mover_mut().properties = self.mover().properties.without(block);
        observer.observe(Event::Sold { player: self.current, block, proceeds });
    }

    #[cold]
    fn go_bankrupt(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        while let Some(block) = self.board.dearest(self.mover().properties) {
            self.sell(block, observer);
        }
        self.pay(Debt { amount: self.mover().cash, ..debt }, observer);
        self.mover_mut().bankrupt = true;
        observer.observe(Event::Bankrupt { player: self.current });
        self.close_ranks();
        match self.last_solvent() {
            Some(outcome) => {
                self.turns_played += 1;
                self.finish(outcome, observer);
            }
            None => self.end_turn(observer),
        }
    }

    #[inline(always)]
    fn pay(&mut self, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        let Debt { amount, creditor: to, reason } = debt;
        let amount = to.map_or(amount, |creditor| self.credit(creditor, amount));
        self.mover_mut().cash -= amount;
        let block = self.mover().place;
        observer.observe(Event::Paid { player: self.current, to, amount, reason, block });
    }

    /// Adds to a player's cash as much of `amount` as they can hold, and says how much that was.
    #[inline(always)]
    fn credit(&mut self, player: Seat, amount: Money) -> Money {
        let cash = &mut self.players[player.slot()].cash;
        *cash += amount;
        if *cash > MAX_CASH {
            core::hint::cold_path();
            return amount - (core::mem::replace(cash, MAX_CASH) - MAX_CASH);
        }
        amount
    }
}
