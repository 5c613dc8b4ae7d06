//! Leaving a game, under either rule set.

use super::{
    classic, course,
    event::{Event, Reason},
    observer::Observer,
    refusal::Refusal,
    source::Source,
    state::{Game, Play, in_room},
    status::{Decision, Status},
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
            Some(outcome) => in_room!(&mut self.play, room => room.finish(outcome, observer)),
            None => self.answer_for_resigned(observer),
        }
        Ok(())
    }

    /// The decision that is due, if it falls to one who has resigned.
    #[inline]
    pub(super) fn due_from_resigned(&self) -> Option<(Seat, Decision)> {
        match self.table().holdings.has_resignations().then(|| self.status())? {
            Status::Decision(seat, decision) if self.player(seat).has_resigned() => {
                Some((seat, decision))
            }
            _ => None,
        }
    }

    pub(super) fn answer_for_resigned(&mut self, observer: &mut (impl Observer + ?Sized)) {
        while let Some((seat, decision)) = self.due_from_resigned() {
            if let Decision::Roll | Decision::Jail = decision {
                self.open_turn(observer);
                let everything = Debt { amount: 0, creditor: None, reason: Reason::Resignation };
                in_room!(&mut self.play, room => room.go_bankrupt(seat, everything, observer));
            } else {
                let action = self.default_for(decision);
                in_room!(&mut self.play, room => room.act_in(room.phase, action, observer))
                    .expect("the default action is legal");
            }
        }
    }

    /// One step, and then those of anyone who has resigned. Longer runs of play don't look out for
    /// them.
    #[cold]
    pub(super) fn step_carefully<S: Source>(&mut self, source: &mut S) -> Result<(), S::Error> {
        match self.play {
            Play::Course(_) => course::any_step(self, source)?,
            Play::Classic(_) => classic::any_step(self, source)?,
        }
        self.answer_for_resigned(source);
        Ok(())
    }
}
