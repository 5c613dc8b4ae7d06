//! Leaving a game, under either rule set.

use super::{
    answers::Answers,
    causes::Reason,
    classic, course,
    event::Event,
    observer::Observer,
    refusal::Refusal,
    state::{Game, State, with_ruleset},
    status::Decision,
    table::Debt,
};
use crate::seat::Seat;

impl Game {
    /// A player gives up, at any moment. They can't win any more, and if one other is left, that
    /// one has won.
    ///
    /// Otherwise the game gives the [default action](Self::default_action) for them, and never
    /// waits for their answer. When they are next to roll, they go bankrupt to the bank.
    ///
    /// ```
    /// use monopoly_core::{Board, Game, Seat};
    ///
    /// let mut game = Game::new(&Board::classic(), 2)?;
    /// game.resign(Seat(1), &mut ())?;
    /// assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Seat(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or the seat is empty, bankrupt or has resigned already.
    pub fn resign(
        &mut self,
        player: Seat,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        } else if !self.table().holdings.contenders().any(|other| other.seat() == player) {
            return Err(Refusal::NotPlaying { player });
        }
        self.table_mut().holdings.resign(player);
        observer.observe(Event::Resigned { player });
        match self.table().last_solvent() {
            Some(outcome) => {
                with_ruleset!(&mut self.state, state => state.finish(outcome, observer))
            }
            None => self.answer_for_resigned(observer),
        }
        Ok(())
    }

    /// The decision that is due, if it falls to one who has resigned.
    #[inline]
    pub(super) fn due_from_resigned(&self) -> Option<(Seat, Decision)> {
        let due = self.table().holdings.has_resignations().then(|| self.due())?;
        due.filter(|&(seat, _)| self.player(seat).has_resigned())
    }

    pub(super) fn answer_for_resigned(&mut self, observer: &mut (impl Observer + ?Sized)) {
        while let Some((seat, decision)) = self.due_from_resigned() {
            if let Decision::Roll | Decision::Jail = decision {
                self.open_turn(observer);
                let everything = Debt { amount: 0, creditor: None, reason: Reason::Resignation };
                with_ruleset!(&mut self.state, state => state.go_bankrupt(seat, everything, observer));
            } else {
                let action = self.default_for(decision);
                with_ruleset!(&mut self.state, state => state.act_in(state.phase, action, observer))
                    .expect("the default action is legal");
            }
        }
    }

    /// One step, and then those of anyone who has resigned. Longer runs of play don't look out for
    /// them.
    #[cold]
    pub(super) fn step_with_resignations<A: Answers>(
        &mut self,
        answers: &mut A,
    ) -> Result<(), A::Error> {
        match self.state {
            State::Course(_) => course::any_step(self, answers)?,
            State::Classic(_) => classic::any_step(self, answers)?,
        }
        self.answer_for_resigned(answers);
        Ok(())
    }
}
