//! Debts and bankruptcy.

use super::{
    phase::{Each, Phase},
    state::Classic,
};
use crate::{
    board::BlockSet,
    game::{Event, Observer, Reason, table::Debt},
    money::{MAX_CASH, Money},
    seat::Seat,
};

impl Classic {
    /// The debtor pays, must raise cash first, or goes bankrupt.
    #[inline(always)]
    pub(super) fn charge(
        &mut self,
        debtor: Seat,
        debt: Debt,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if self.player(debtor).cash() >= debt.amount {
            self.settle(debtor, debt, observer);
            self.go_on(observer);
        } else {
            self.fall_short(debtor, debt, observer);
        }
    }

    /// The debtor pays from cash that they have.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        debtor: Seat,
        debt: Debt,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if debt.amount == 0 {
            return;
        }
        self.table.pay(debtor, debt, observer);
        if debt.creditor.is_none()
            && matches!(debt.reason, Reason::Tax | Reason::Fine | Reason::Card)
            && self.table.board.rules().parking_pot()
        {
            self.pot = (self.pot + debt.amount).min(MAX_CASH);
        }
    }

    /// What a player would have after selling every building and mortgaging everything.
    pub fn raisable(&self, player: Seat) -> Money {
        let free = self.player(player).owned().difference(self.mortgaged).iter();
        let raised = |block| self.table.board.deed_of(block).mortgage() + self.refund(block, 0);
        self.player(player).cash() + free.map(raised).sum::<Money>()
    }

    #[inline(never)]
    fn fall_short(&mut self, debtor: Seat, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        if self.raisable(debtor) >= debt.amount {
            self.phase = Phase::Debt(debtor, debt);
        } else {
            self.go_bankrupt(debtor, debt, observer);
        }
    }

    #[cold]
    pub(in crate::game) fn go_bankrupt(
        &mut self,
        player: Seat,
        debt: Debt,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let (estate, heir) = (self.player(player).owned(), debt.creditor);
        estate.iter().for_each(|block| self.lower(player, block, 0, observer));
        self.settle(player, Debt { amount: self.player(player).cash(), ..debt }, observer);
        self.transfer(estate, player, heir, observer);
        self.transfer_cards(self.player(player).jail_cards(), player, heir, observer);
        self.table.holdings.player_mut(player).jail = None;
        self.table.holdings.retire(player);
        observer.observe(Event::Bankrupt { player });

        self.agenda.received = BlockSet::EMPTY;
        if player == self.table.turn_of {
            self.agenda.each = Each::default();
        }
        if heir.is_none() {
            self.mortgaged = self.mortgaged.difference(estate);
        }
        match (self.table.last_solvent(), heir) {
            (Some(outcome), _) => {
                self.table.turns_played += 1;
                self.finish(outcome, observer);
            }
            (None, Some(heir)) => {
                let interest = self.inherit(estate);
                self.charge(heir, interest, observer);
            }
            (None, None) => {
                self.put_up(estate);
                self.go_on(observer);
            }
        }
    }
}
