//! What comes next within a turn, how turns begin and end, and how the game does.

use super::{
    phase::{Agenda, CardDebts, NextStep, Phase, Turn},
    state::Classic,
};
use crate::{
    game::{EndReason, Event, Observer, Outcome, Reason, Release, table::Debt},
    seat::Seat,
};

impl Classic {
    /// Tells that the turn has started, unless that has been told. The phase stays the same.
    #[inline(always)]
    pub fn open_turn(&mut self, phase: Phase, observer: &mut (impl Observer + ?Sized)) -> Phase {
        if matches!(phase, Phase::Roll | Phase::Jail)
            && !core::mem::replace(&mut self.turn.opened, true)
        {
            observer.observe(self.table.turn_started());
        }
        phase
    }

    /// Something is finished. Takes up the next thing on the agenda, or else the mover's turn.
    #[inline(always)]
    pub(super) fn continue_turn(&mut self, observer: &mut (impl Observer + ?Sized)) {
        let mover = self.table.mover();
        if self.agenda.is_empty() && !mover.is_bankrupt() && !mover.is_in_jail() {
            self.phase =
                if self.turn.next_step == NextStep::End { Phase::End } else { Phase::Roll };
        } else {
            self.start_next_on_agenda(observer);
        }
    }

    #[inline(never)]
    fn start_next_on_agenda(&mut self, observer: &mut (impl Observer + ?Sized)) {
        let Agenda {
            received_mortgages,
            debt,
            to_auction,
            card_debts: CardDebts { others, amount },
            second_move,
        } = self.agenda;
        let mover = self.table.turn_of;
        // The proposer of a trade is asked first, and each player about all of theirs in a row.
        let asked_first = if let Phase::Trade(proposal) = self.phase {
            proposal.proposer
        } else {
            self.decider()
        };
        if let Some(block) = received_mortgages
            .intersection(self.player(asked_first).owned())
            .first()
            .or(received_mortgages.first())
        {
            self.agenda.received_mortgages = received_mortgages.without(block);
            self.phase = Phase::Mortgaged(block);
        } else if let Some((debtor, debt)) = debt {
            self.agenda.debt = None;
            self.charge(debtor, debt, observer);
        } else if let Some(block) = to_auction.first() {
            self.agenda.to_auction = to_auction.without(block);
            self.open_auction(block, observer);
        } else if let Some(other) = others.next_after(mover) {
            let others = others.without(other);
            self.agenda.card_debts =
                if others.is_empty() { CardDebts::default() } else { CardDebts { others, amount } };
            let (debtor, creditor) = if amount > 0 { (mover, other) } else { (other, mover) };
            let debt =
                Debt { amount: amount.abs(), creditor: Some(creditor), reason: Reason::Card };
            self.charge(debtor, debt, observer);
        } else if second_move {
            self.agenda.second_move = false;
            self.move_again(observer);
        } else if self.table.mover().is_bankrupt() {
            self.end_turn(observer);
        } else {
            match self.turn.next_step {
                NextStep::Throw => self.phase = self.before_throw(),
                NextStep::End => self.phase = Phase::End,
                NextStep::Leave => self.leave(Release::Fine, observer),
            }
        }
    }

    #[inline]
    pub(super) fn end_turn(&mut self, observer: &mut (impl Observer + ?Sized)) {
        let last_mover = self.table.turn_of;
        self.table.pass_turn();
        self.begin_turn(last_mover, observer);
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, last_mover: Seat, observer: &mut (impl Observer + ?Sized)) {
        (self.turn, self.phase) = (Turn::default(), self.before_throw());
        if self.table.at_limit() && !self.must_finish_round(last_mover) {
            self.finish(self.table.richest(|player| self.net_worth(player)), observer);
        }
    }

    /// Whether turns must be equal, and the new mover is later in the round than the last one.
    #[cold]
    fn must_finish_round(&self, last_mover: Seat) -> bool {
        let place = |seat: Seat| (seat < self.first_mover, seat);
        self.table.board.rules().equal_turns() && place(self.table.turn_of) > place(last_mover)
    }

    /// The outcome, if so many players are out that the game is over.
    pub(super) fn outcome_by_bankruptcies(&self) -> Option<Outcome> {
        let enough = self.table.board.rules().bankruptcies_to_end() as usize;
        let by_net_worth = || Outcome {
            reason: EndReason::Bankruptcies,
            ..self.table.richest(|player| self.net_worth(player))
        };
        self.table
            .last_solvent()
            .or_else(|| (1..=self.table.bankruptcies()).contains(&enough).then(by_net_worth))
    }

    #[inline]
    fn before_throw(&self) -> Phase {
        if self.table.mover().is_in_jail() { Phase::Jail } else { Phase::Roll }
    }

    pub(in crate::game) fn finish(
        &mut self,
        outcome: Outcome,
        observer: &mut (impl Observer + ?Sized),
    ) {
        (self.turn, self.agenda) = (Turn::default(), Agenda::default());
        self.phase = Phase::Over(outcome);
        observer.observe(Event::GameOver { outcome });
    }
}
