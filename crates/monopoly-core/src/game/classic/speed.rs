//! The speed die.

use dice_core::Die;

use super::{
    phase::{NextStep, Phase},
    state::Classic,
};
use crate::{
    board::BlockId,
    game::{Arrest, Observer, Purpose, SpeedFace},
    ruleset::TOO_MANY_DOUBLES,
    set::Set,
};

impl Classic {
    /// Whether the mover adds the speed die to a throw to move.
    #[inline(always)]
    pub fn throws_speed_die(&self) -> bool {
        self.table.board.rules().speed_die() && !self.before_first_lap.contains(self.table.turn_of)
    }

    #[inline(never)]
    pub(super) fn throw_with_speed(
        &mut self,
        dice: [Die; 2],
        face: SpeedFace,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.throw(dice, Some(face), Purpose::Move, observer);
        if let SpeedFace::Number(number) = face {
            self.turn.throw += number.value();
        }
        let anywhere = dice.iter().all(|&die| face == SpeedFace::Number(die));
        let is_double = dice[0] == dice[1] && !anywhere;
        self.turn.doubles += u8::from(is_double);
        self.turn.next_step = if is_double { NextStep::Throw } else { NextStep::End };
        if self.turn.doubles == TOO_MANY_DOUBLES {
            self.arrest(Arrest::Doubles, observer);
        } else if anywhere || face == SpeedFace::Bus {
            self.phase = Phase::Move { dice, anywhere };
        } else {
            self.agenda.second_move = face == SpeedFace::MrMonopoly;
            self.advance_rarely(self.turn.throw.into(), None, observer);
        }
    }

    /// The moves that may be chosen, each as its steps less one.
    #[inline(always)]
    pub fn moves_in(&self, phase: Phase) -> Set<usize> {
        if let Phase::Move { dice, anywhere } = phase {
            self.moves(dice, anywhere)
        } else {
            Set::EMPTY
        }
    }

    #[cold]
    fn moves(&self, dice: [Die; 2], anywhere: bool) -> Set<usize> {
        let [a, b] = dice.map(|die| usize::from(die.value()));
        if anywhere {
            (0..self.table.board.length()).collect()
        } else {
            [a - 1, b - 1, a + b - 1].into_iter().collect()
        }
    }

    /// Each move that may be chosen now, from the shortest, with where it ends.
    pub fn move_choices(&self) -> impl Iterator<Item = (u8, BlockId)> {
        self.moves_in(self.phase)
            .iter()
            .map(|less_one| (less_one as u8 + 1, self.ahead(less_one as u32 + 1)))
    }

    /// Mr. Monopoly's move, once all else that the throw brought is settled.
    #[inline(never)]
    pub(super) fn move_again(&mut self, observer: &mut (impl Observer + ?Sized)) {
        let lap = || (1..=self.table.board.length() as u32).map(|steps| (steps, self.ahead(steps)));
        let charges = |block| {
            let owner = self.landlord(block, self.table.turn_of);
            owner.is_some_and(|owner| self.rent(block, owner, self.turn.throw) != 0)
        };
        let unowned = lap().find(|&(_, block)| self.table.unsold().contains(block));
        match unowned.or_else(|| lap().find(|&(_, block)| charges(block))) {
            Some((steps, _)) => self.advance_rarely(steps, None, observer),
            None => self.continue_turn(observer),
        }
    }

    fn ahead(&self, steps: u32) -> BlockId {
        self.table.board.forward(self.table.mover().place(), steps).to.masked()
    }
}
