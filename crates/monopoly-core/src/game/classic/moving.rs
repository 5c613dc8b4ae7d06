//! Dice, and what each block does to the player who reaches it.

use dice_core::Die;

use super::{
    phase::{NextStep, Phase},
    state::Classic,
};
use crate::{
    board::{BlockId, BlockType, Effect},
    game::{
        Arrest, ChanceOutcome, Event, Observer, Purpose, Reason, Refusal, SpeedFace, table::Debt,
    },
    money::{MAX_CASH, Money},
    ruleset::TOO_MANY_DOUBLES,
    set::Set,
};

impl Classic {
    #[inline(always)]
    pub fn resolve_in(
        &mut self,
        phase: Phase,
        outcome: ChanceOutcome,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        let player = self.table.turn_of;
        match (phase, outcome) {
            (Phase::MoveDice, ChanceOutcome::Dice(a, b)) if self.throws_speed_die() => {
                self.phase = Phase::SpeedDie([a, b]);
            }
            (Phase::SpeedDie(dice), ChanceOutcome::Die(die)) => {
                self.throw_with_speed(dice, die.into(), observer)
            }
            (Phase::SpeedDie(_), _) => return Err(Refusal::AwaitingDie),
            (Phase::MoveDice, ChanceOutcome::Dice(a, b)) => {
                self.throw([a, b], None, Purpose::Move, observer);
                self.turn.doubles += u8::from(a == b);
                self.turn.next_step = if a == b { NextStep::Throw } else { NextStep::End };
                if self.turn.doubles == TOO_MANY_DOUBLES {
                    self.arrest(Arrest::Doubles, observer);
                } else {
                    self.advance(self.turn.throw.into(), None, observer);
                }
            }
            (Phase::JailDice, ChanceOutcome::Dice(a, b)) => {
                self.throw([a, b], None, Purpose::Jail, observer);
                self.try_to_leave(a == b, observer);
            }
            (Phase::RentDice { times }, ChanceOutcome::Dice(a, b)) => {
                observer.observe(Event::Thrown {
                    player,
                    dice: [a, b],
                    speed: None,
                    purpose: Purpose::Rent,
                });
                let amount = Money::from(times) * Money::from(a.value() + b.value());
                let creditor = self.table.holdings.owner(self.table.mover().place);
                self.charge(player, Debt { amount, creditor, reason: Reason::Rent }, observer);
            }
            (Phase::Card(pile), ChanceOutcome::Card(card)) => self.draw(pile, card, observer)?,
            (Phase::OpeningThrow(round), ChanceOutcome::Dice(a, b)) => {
                self.throw_for_order(round, [a, b], observer)
            }
            (Phase::Deal, ChanceOutcome::Deed(block)) => self.deal(block, observer)?,
            (Phase::Deal, _) => return Err(Refusal::AwaitingDeed),
            (
                Phase::MoveDice | Phase::JailDice | Phase::RentDice { .. } | Phase::OpeningThrow(_),
                _,
            ) => {
                return Err(Refusal::AwaitingDice);
            }
            (Phase::Card(_), _) => return Err(Refusal::AwaitingCard),
            (Phase::Over(_), _) => return Err(Refusal::GameOver),
            _ => return Err(Refusal::AwaitingDecision),
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn throw(
        &mut self,
        dice: [Die; 2],
        speed: Option<SpeedFace>,
        purpose: Purpose,
        observer: &mut (impl Observer + ?Sized),
    ) {
        (self.turn.throw, self.turn.drawn) = (dice[0].value() + dice[1].value(), [false; 2]);
        observer.observe(Event::Thrown { player: self.table.turn_of, dice, speed, purpose });
        let prize = self.table.board.rules().snake_eyes();
        if prize != 0 && self.turn.throw == 2 {
            self.table.receive(prize, Reason::SnakeEyes, observer);
        }
    }

    /// Moves forward, `by` a card or else by the dice. This is for the rare moves: the usual one
    /// has its own copy of the code.
    #[inline(never)]
    pub(super) fn advance_rarely(
        &mut self,
        steps: u32,
        by: Option<Effect>,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.advance(steps, by, observer);
    }

    #[inline(always)]
    fn advance(&mut self, steps: u32, by: Option<Effect>, observer: &mut (impl Observer + ?Sized)) {
        let hop = self.table.board.forward(self.table.mover().place, steps);
        self.table.move_to(hop.to, steps as i32, observer);
        let bonus = self.table.board.rules().double_salary() & (hop.to == BlockId::START);
        self.table.pay_salary(hop.laps + u8::from(bonus), observer);
        let lapped = Set::EMPTY.with_if(self.table.turn_of, hop.laps != 0);
        self.before_first_lap = self.before_first_lap.difference(lapped);
        self.land(hop.to.masked(), by, observer);
    }

    pub(super) fn retreat(&mut self, steps: u32, observer: &mut (impl Observer + ?Sized)) {
        let block = self.table.board.backward(self.table.mover().place, steps).to;
        self.table.move_to(block, -(steps as i32), observer);
        self.land(block, None, observer);
    }

    #[inline(always)]
    fn land(
        &mut self,
        block: BlockId,
        by: Option<Effect>,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let board = &self.table.board;
        if let Some(owner) = self.landlord(block, self.table.turn_of) {
            return self.charge_rent(block, owner, by, observer);
        }
        if self.table.unsold().contains(block) {
            if !self.before_first_lap.contains(self.table.turn_of)
                || !board.rules().lap_before_buying()
            {
                return self.phase = Phase::Offer;
            }
        } else if let Some(pile) = board.pile_at(block) {
            if self.may_draw(pile) {
                return self.phase = Phase::Card(pile);
            }
        } else if let Some(amount) = board.tax_at(block) {
            let amount = board
                .tax_percent_at(block)
                .map_or(amount, |percent| self.share_of_worth(percent).min(amount));
            let tax = Debt { amount, creditor: None, reason: Reason::Tax };
            return self.charge(self.table.turn_of, tax, observer);
        } else if board.type_of(block) == BlockType::GoToJail {
            return self.arrest(Arrest::Block, observer);
        } else if board.rules().parking_pot() && board.type_of(block) == BlockType::Parking {
            self.take_pot(observer);
        }
        self.continue_turn(observer);
    }

    /// So many percent of the mover's net worth, rounded down.
    #[cold]
    fn share_of_worth(&self, percent: u8) -> Money {
        (i128::from(self.net_worth(self.table.mover())) * i128::from(percent) / 100) as Money
    }

    #[inline(never)]
    fn take_pot(&mut self, observer: &mut (impl Observer + ?Sized)) {
        if self.pot != 0 {
            self.pot -= self.table.receive(self.pot, Reason::Pot, observer);
        }
        self.pot = (self.pot + self.table.board.rules().pot_seed()).min(MAX_CASH);
    }
}
