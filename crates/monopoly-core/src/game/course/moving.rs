//! Dice, cards, and what each block does to the player who reaches it.

use core::hint::select_unpredictable;

use super::{phase::Phase, state::Course};
use crate::{
    board::{Effect, Hop},
    game::{ChanceOutcome, Event, Observer, Purpose, Reason, Refusal, table::Debt},
};

impl Course {
    #[inline(always)]
    pub fn resolve_in(
        &mut self,
        phase: Phase,
        outcome: ChanceOutcome,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        let (player, from) = (self.table.turn_of, self.table.mover().place);
        match (phase, outcome) {
            (Phase::MoveDie, ChanceOutcome::Die(value)) => {
                observer.observe(Event::Rolled { player, value, purpose: Purpose::Move });
                let hop = self.table.board.forward_by(from, value);
                self.travel(hop, value.value().into(), Purpose::Move, observer);
            }
            (Phase::TravelDie { steps }, ChanceOutcome::Die(value)) => {
                observer.observe(Event::Rolled { player, value, purpose: Purpose::TimeTravel });
                let (hop, steps) = match value.value() {
                    1..=3 => (self.table.board.forward(from, steps), steps as i32),
                    _ => (self.table.board.backward(from, steps), -(steps as i32)),
                };
                self.travel(hop, steps, Purpose::TimeTravel, observer);
            }
            (Phase::Card, ChanceOutcome::Card(card)) => {
                let drawn = self.table.board.deck().get(card.index());
                let effect = drawn.ok_or(Refusal::NoSuchCard { card })?.effect();
                observer.observe(Event::CardDrawn { player, card });
                self.apply_card(effect, observer);
            }
            (Phase::MoveDie | Phase::TravelDie { .. }, _) => return Err(Refusal::AwaitingDie),
            (Phase::Card, _) => return Err(Refusal::AwaitingCard),
            (Phase::Over(_), _) => return Err(Refusal::GameOver),
            (
                Phase::NewTurn
                | Phase::Roll
                | Phase::Offer
                | Phase::JustBought
                | Phase::OwnProperty
                | Phase::FreeHouse
                | Phase::Debt(_),
                _,
            ) => return Err(Refusal::AwaitingDecision),
        }
        Ok(())
    }

    #[inline(always)]
    fn travel(
        &mut self,
        hop: Hop,
        steps: i32,
        purpose: Purpose,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let (player, block) = (self.table.turn_of, hop.to.masked());
        self.table.move_to(block, steps, observer);
        self.table.pay_salary(hop.laps, observer);

        // A chain of tests, because a `match` on the type becomes a jump that is slower to recover
        // from when the CPU guesses wrong, as it mostly must.
        let (board, holdings) = (&self.table.board, &self.table.holdings);
        if board
            .taxes()
            .union(holdings.sold())
            .difference(self.table.mover().owned())
            .contains(block)
        {
            // Rent and tax are one path, for the same reason. Each block has only one of them.
            let creditor = holdings.owner(block);
            let amount = board.deed_of(block).rent(holdings.houses(block)) + board.tax_of(block);
            let reason = select_unpredictable(creditor.is_some(), Reason::Rent, Reason::Tax);
            self.charge(Debt { amount, creditor, reason }, observer);
        } else if self.table.mover().owned().contains(block) {
            self.offer(Phase::OwnProperty, observer);
        } else if board.property_set().contains(block) {
            self.offer(Phase::Offer, observer);
        } else if self.table.board.is_fortune(block) && purpose == Purpose::Move {
            self.phase = Phase::Card;
        } else {
            if let Some(turns) = self.table.board.wait_at(block) {
                self.table.mover_mut().turns_to_wait = turns as u8;
                observer.observe(Event::Punished { player, turns });
            }
            self.end_turn(observer);
        }
    }

    #[inline(always)]
    fn apply_card(&mut self, effect: Effect, observer: &mut (impl Observer + ?Sized)) {
        let debt = |amount, creditor| Debt { amount, creditor, reason: Reason::Card };
        match effect {
            Effect::FreeHouse if self.sites().is_empty() => self.end_turn(observer),
            Effect::FreeHouse => self.phase = Phase::FreeHouse,
            Effect::TimeTravel(steps) => self.phase = Phase::TravelDie { steps },
            Effect::PayBank(amount) => self.charge(debt(amount, None), observer),
            Effect::PayOpponent(amount) => {
                self.charge(debt(amount, Some(self.table.mover().successor())), observer);
            }
            Effect::Collect(amount) => {
                self.table.receive(amount, Reason::Card, observer);
                self.end_turn(observer);
            }
            Effect::Advance(_)
            | Effect::NearestRailroad(_)
            | Effect::NearestUtility(_)
            | Effect::Back(_)
            | Effect::GoToJail
            | Effect::JailFree
            | Effect::BackTo(_)
            | Effect::PayOrDraw(_)
            | Effect::PayEach(_)
            | Effect::CollectEach(_)
            | Effect::Repairs { .. } => unreachable!("a board has only the cards of its rule set"),
        }
    }
}
