//! Before the first turn: throwing for the first move, and dealing properties.

use dice_core::Die;

use super::{
    phase::{OpeningThrow, Phase},
    state::Classic,
};
use crate::{
    board::BlockId,
    game::{Event, Observer, Purpose, Refusal},
    seat::Seat,
    set::Set,
};

impl Classic {
    /// Turns a position with nothing in it into a new game.
    pub(in crate::game) fn open_game(&mut self) {
        let (rules, seats) = (self.table.board.rules(), self.table.holdings.seats());
        self.before_first_lap = seats.only_if(rules.lap_before_buying() || rules.speed_die());
        if rules.opening_throw() {
            self.begin_round_of_throws(seats);
        } else {
            self.deal_or_begin();
        }
    }

    #[inline(never)]
    pub(super) fn throw_for_order(
        &mut self,
        mut round: OpeningThrow,
        dice: [Die; 2],
        observer: &mut (impl Observer + ?Sized),
    ) {
        let player = round.to_throw.take_first().expect("a round has someone to throw");
        observer.observe(Event::Thrown { player, dice, speed: None, purpose: Purpose::Order });
        let sum = dice[0].value() + dice[1].value();
        round.leaders = round.leaders.only_if(sum <= round.best).with_if(player, sum >= round.best);
        round.best = round.best.max(sum);
        if !round.to_throw.is_empty() {
            self.phase = Phase::OpeningThrow(round);
        } else if let Some(first) = round.leaders.only_if_single().first() {
            self.table.turn_of = first;
            self.set_first_mover(first);
            self.deal_or_begin();
        } else {
            self.begin_round_of_throws(round.leaders);
        }
    }

    #[inline(never)]
    pub(super) fn deal(
        &mut self,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        if !self.table.unsold().contains(block) {
            return Err(Refusal::NotUnsold { block });
        }
        let (dealt, players) =
            (self.table.holdings.sold().len(), self.table.holdings.players().len());
        let player = Seat(((self.table.turn_of.index() + dealt) % players) as u8);
        self.set_owner(block, Some(player));
        observer.observe(Event::Dealt { player, block });
        self.deal_or_begin();
        Ok(())
    }

    /// Whether the bank has more to deal. It deals only whole rounds.
    pub(super) fn has_more_to_deal(&self) -> bool {
        let (board, players) = (&self.table.board, self.table.holdings.players().len());
        let rounds = (board.rules().dealt_deeds() as usize).min(board.property_count() / players);
        self.table.holdings.sold().len() < rounds * players
    }

    /// Only equal turns depend on it. Otherwise it stays 0, so that like positions are equal.
    pub(super) fn set_first_mover(&mut self, seat: Seat) {
        if self.table.board.rules().equal_turns() {
            self.first_mover = seat;
        }
    }

    fn begin_round_of_throws(&mut self, to_throw: Set<Seat>) {
        self.phase = Phase::OpeningThrow(OpeningThrow { to_throw, best: 0, leaders: Set::EMPTY });
    }

    fn deal_or_begin(&mut self) {
        self.phase = if self.has_more_to_deal() { Phase::Deal } else { Phase::Roll };
    }
}
