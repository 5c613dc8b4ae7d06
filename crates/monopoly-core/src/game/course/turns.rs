//! How turns begin and end, and how the game does.

use super::{phase::Phase, state::Course};
use crate::game::{Event, Observer, Outcome};

impl Course {
    /// Tells that the turn has started, unless that has been told, and gives the phase after that.
    #[inline]
    pub fn open_turn(&mut self, phase: Phase, observer: &mut (impl Observer + ?Sized)) -> Phase {
        if phase != Phase::NewTurn {
            return phase;
        }
        self.phase = Phase::Roll;
        observer.observe(self.table.turn_started());
        Phase::Roll
    }

    /// Enters a phase of buying or building, or ends the turn if it would offer no choice.
    #[inline]
    pub(super) fn offer(&mut self, phase: Phase, observer: &mut (impl Observer + ?Sized)) {
        if self.has_choice(phase) { self.phase = phase } else { self.end_turn(observer) }
    }

    #[inline]
    pub(super) fn end_turn(&mut self, observer: &mut (impl Observer + ?Sized)) {
        self.table.pass_turn();
        self.phase = Phase::NewTurn;
        if self.table.at_limit() || self.table.mover().turns_to_wait != 0 {
            self.skip_lost_turns(observer);
        }
    }

    /// From the start of a turn, plays lost turns until someone can roll or the limit is reached.
    #[inline]
    pub(super) fn skip_lost_turns(&mut self, observer: &mut (impl Observer + ?Sized)) {
        while !self.table.at_limit() {
            let Some(remaining) = self.table.mover().turns_to_wait.checked_sub(1) else {
                return;
            };
            self.table.mover_mut().turns_to_wait = remaining;
            observer.observe(self.table.turn_started());
            observer
                .observe(Event::Waited { player: self.table.turn_of, remaining: remaining.into() });
            self.table.pass_turn();
        }
        self.finish(self.table.richest(|player| self.table.cash_and_costs(player)), observer);
    }

    pub(in crate::game) fn finish(
        &mut self,
        outcome: Outcome,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.phase = Phase::Over(outcome);
        observer.observe(Event::GameOver { outcome });
    }
}
