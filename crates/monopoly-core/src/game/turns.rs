//! How turns begin and end, and how the game does.

use super::{
    event::Event,
    observer::Observer,
    outcome::{EndReason, Outcome},
    phase::Phase,
    player::Player,
    state::Game,
};

impl Game {
    /// Tells that the turn has started, unless that has been told, and gives the phase after that.
    #[inline(always)]
    pub(crate) fn open_turn(
        &mut self,
        phase: Phase,
        observer: &mut (impl Observer + ?Sized),
    ) -> Phase {
        if phase != Phase::NewTurn {
            return phase;
        }
        self.phase = Phase::Roll;
        observer.observe(self.turn_started());
        Phase::Roll
    }

    /// Enters a phase of buying or building, or ends the turn if it would offer no choice.
    #[inline(always)]
    pub(super) fn offer(&mut self, phase: Phase, observer: &mut (impl Observer + ?Sized)) {
        if self.has_choice(phase) { self.phase = phase } else { self.end_turn(observer) }
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, observer: &mut (impl Observer + ?Sized)) {
        self.pass_turn();
        self.phase = Phase::NewTurn;
        if self.at_limit() || self.mover().turns_to_wait != 0 {
            self.seek_decision(observer);
        }
    }

    /// From the start of a turn, plays lost turns until someone can roll or the limit is reached.
    #[inline]
    pub(super) fn seek_decision(&mut self, observer: &mut (impl Observer + ?Sized)) {
        while !self.at_limit() {
            let Some(remaining) = self.mover().turns_to_wait.checked_sub(1) else {
                return;
            };
            self.mover_mut().turns_to_wait = remaining;
            observer.observe(self.turn_started());
            observer.observe(Event::Waited { player: self.current, remaining });
            self.pass_turn();
        }
        self.finish(self.richest(), observer);
    }

    pub(super) fn finish(&mut self, outcome: Outcome, observer: &mut (impl Observer + ?Sized)) {
        self.phase = Phase::Over(outcome);
        observer.observe(Event::GameOver { outcome });
    }

    /// Points each player at the next one who is still in.
    pub(super) fn close_ranks(&mut self) {
        for index in 0..self.players().len() {
            let seat = self.players[index].seat;
            let next = self.solvent().find(|other| other.seat > seat).or(self.solvent().next());
            self.players[index].successor = next.map_or(seat, Player::seat);
        }
    }

    /// The outcome, if only one player is left.
    pub(super) fn last_solvent(&self) -> Option<Outcome> {
        let winner = only(self.solvent())?.seat;
        Some(Outcome { winner: Some(winner), reason: EndReason::LastSolvent })
    }

    /// The outcome at the turn limit.
    #[cold]
    fn richest(&self) -> Outcome {
        let worth = |player: &Player| self.net_worth(player.seat);
        let top = self.solvent().map(worth).max();
        let winner = only(self.solvent().filter(|player| Some(worth(player)) == top));
        Outcome { winner: winner.map(Player::seat), reason: EndReason::TurnLimit }
    }

    pub(crate) fn solvent(&self) -> impl Iterator<Item = &Player> {
        self.players().iter().filter(|player| !player.bankrupt)
    }

    #[inline(always)]
    pub(super) fn at_limit(&self) -> bool {
        self.turns_played == self.board.last_turn()
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        self.turns_played += 1;
        self.current = self.mover().successor;
    }

    #[inline(always)]
    fn turn_started(&self) -> Event {
        Event::TurnStarted { turn: self.turns_played + 1, player: self.current }
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
