//! Debts and bankruptcy.

use super::{
    phase::{CardDebts, Phase},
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
            self.continue_turn(observer);
        } else {
            self.owe_more_than_cash(debtor, debt, observer);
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
        self.player(player).cash() + self.proceeds_of_each(player).sum::<Money>()
    }

    #[inline]
    fn proceeds_of_each(&self, player: Seat) -> impl Iterator<Item = Money> {
        let free = self.player(player).owned().difference(self.mortgaged).iter();
        free.map(|block| self.table.board.deed_of(block).mortgage() + self.refund(block, 0))
    }

    /// The same as comparing with [`raisable`](Self::raisable), but it stops once there is enough.
    #[inline]
    fn can_raise(&self, player: Seat, amount: Money) -> bool {
        let mut missing = amount - self.player(player).cash();
        missing <= 0
            || self.proceeds_of_each(player).any(|proceeds| {
                missing -= proceeds;
                missing <= 0
            })
    }

    /// Whether a debtor who is asked couldn't pay by raising everything.
    #[inline]
    pub fn is_hopeless(&self, debtor: Seat, amount: Money) -> bool {
        // Without that setting, such a debtor is never asked.
        self.table.board.rules().trade_in_debt() && !self.can_raise(debtor, amount)
    }

    /// Whether a debtor is asked even though raising can't cover the debt.
    pub(super) fn may_trade_out(&self, debtor: Seat, debt: Debt) -> bool {
        let player = self.player(debtor);
        self.table.board.rules().trade_in_debt()
            && debt.reason != Reason::Interest
            && (!player.owned().is_empty() || player.jail_cards().len() != 0)
    }

    /// The debt that is due, or that waits for a trade, with its debtor.
    pub fn open_debt(&self) -> Option<(Seat, Debt)> {
        if let Phase::Debt(debtor, debt) = self.phase {
            Some((debtor, debt))
        } else {
            self.agenda.debt
        }
    }

    #[inline(never)]
    fn owe_more_than_cash(
        &mut self,
        debtor: Seat,
        debt: Debt,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if self.may_trade_out(debtor, debt) || self.can_raise(debtor, debt.amount) {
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
        let (estate, creditor) = (self.player(player).owned(), debt.creditor);
        estate.iter().for_each(|block| self.sell_down_to(player, block, 0, observer));
        self.settle(player, Debt { amount: self.player(player).cash(), ..debt }, observer);
        self.transfer(estate, player, creditor, observer);
        self.transfer_cards(self.player(player).jail_cards(), player, creditor, observer);
        self.table.holdings.player_mut(player).jail = None;
        self.table.holdings.mark_bankrupt(player);
        self.before_first_lap = self.before_first_lap.without(player);
        observer.observe(Event::Bankrupt { player, debt: debt.amount, creditor: debt.creditor });

        self.agenda.received_mortgages = BlockSet::EMPTY;
        if player == self.table.turn_of {
            (self.agenda.card_debts, self.agenda.second_move) = (CardDebts::default(), false);
        }
        if creditor.is_none() {
            self.mortgaged = self.mortgaged.difference(estate);
        }
        match (self.outcome_by_bankruptcies(), creditor) {
            (Some(outcome), _) => {
                self.table.turns_played += 1;
                self.finish(outcome, observer);
            }
            (None, Some(creditor)) => {
                let interest = self.receive_mortgaged(estate);
                self.charge(creditor, interest, observer);
            }
            (None, None) => {
                self.queue_auctions(estate);
                self.continue_turn(observer);
            }
        }
    }
}
