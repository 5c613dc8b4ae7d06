//! The ways into jail and out of it.

use super::{
    phase::{NextStep, Phase},
    state::Classic,
};
use crate::game::{Arrest, Event, Observer, Reason, Release, table::Debt};

impl Classic {
    /// Ends the mover's throwing, in jail if the board has one.
    pub(super) fn arrest(&mut self, reason: Arrest, observer: &mut (impl Observer + ?Sized)) {
        if let Some(jail) = self.table.board.jail() {
            let mover = self.table.mover_mut();
            (mover.place, mover.jail) = (jail, Some(0));
            observer.observe(Event::Jailed { player: self.table.turn_of, reason });
        }
        self.agenda.second_move = false;
        (self.turn.next_step, self.phase) = (NextStep::End, Phase::End);
    }

    #[inline]
    pub(super) fn pay_fine(&mut self, observer: &mut (impl Observer + ?Sized)) {
        self.settle(self.table.turn_of, self.fine(), observer);
        self.release(Release::Fine, observer);
        self.phase = Phase::Roll;
    }

    pub(super) fn use_card(&mut self, observer: &mut (impl Observer + ?Sized)) {
        if let Some(card) = self.table.mover().jail_cards().next() {
            self.pass_jail_card(card, self.table.turn_of, None);
        }
        self.release(Release::Card, observer);
        self.phase = Phase::Roll;
    }

    /// The mover has thrown in jail.
    pub(super) fn try_to_leave(&mut self, double: bool, observer: &mut (impl Observer + ?Sized)) {
        let failures = self.table.mover().throws_in_jail() + 1;
        if double {
            self.leave(Release::Doubles, observer);
        } else if u32::from(failures) == self.table.board.rules().jail_throws() {
            self.turn.next_step = NextStep::Leave;
            self.charge(self.table.turn_of, self.fine(), observer);
        } else {
            self.table.mover_mut().jail = Some(failures);
            (self.turn.next_step, self.phase) = (NextStep::End, Phase::End);
        }
    }

    /// Frees the mover, who moves by the last throw and gets no other.
    pub(super) fn leave(&mut self, how: Release, observer: &mut (impl Observer + ?Sized)) {
        self.release(how, observer);
        self.turn.next_step = NextStep::End;
        self.advance_rarely(self.turn.throw.into(), None, observer);
    }

    #[inline]
    pub(super) fn fine(&self) -> Debt {
        Debt { amount: self.table.board.rules().jail_fine(), creditor: None, reason: Reason::Fine }
    }

    #[inline]
    fn release(&mut self, how: Release, observer: &mut (impl Observer + ?Sized)) {
        self.table.mover_mut().jail = None;
        observer.observe(Event::Released { player: self.table.turn_of, how });
    }
}
