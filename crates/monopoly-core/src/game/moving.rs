//! Dice, cards, and what each block does to the player who reaches it.

use dice_core::Die;

use super::{
    event::{Event, Reason},
    observer::Observer,
    phase::{Debt, Phase},
    refusal::Refusal,
    state::Game,
    status::{ChanceOutcome, Draw, Purpose, Status},
};
use crate::{
    board::{BlockId, Hop},
    card::{CardId, Effect},
};

impl Game {
    /// Every outcome that [`resolve`](Self::resolve) accepts now, with its weight: none, unless
    /// the game waits for chance. An outcome's probability is its share of all the weights.
    pub fn chance_outcomes(&self) -> impl Iterator<Item = (ChanceOutcome, u32)> + Clone + use<> {
        let (faces, cards) = match self.status() {
            Status::Chance(Draw::Die(_)) => (Die::FACES.len(), 0),
            Status::Chance(Draw::Card) => (0, self.board.deck().len() as u8),
            Status::Decision(..) | Status::Over(_) => (0, 0),
        };
        let dice = Die::FACES.into_iter().take(faces).map(ChanceOutcome::Die);
        dice.chain((0..cards).map(CardId).map(ChanceOutcome::Card)).map(|outcome| (outcome, 1))
    }

    /// Takes the die or card that the game waits for, and carries out all that follows from it
    /// until the game waits again.
    ///
    /// # Errors
    ///
    /// If the outcome isn't among the [`chance_outcomes`](Self::chance_outcomes). Then nothing
    /// changes and nothing is told.
    pub fn resolve(
        &mut self,
        outcome: ChanceOutcome,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.resolve_in(self.phase, outcome, observer)
    }

    #[inline(always)]
    pub(crate) fn resolve_in(
        &mut self,
        phase: Phase,
        outcome: ChanceOutcome,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        let (player, from) = (self.current, self.mover().place);
        match (phase, outcome) {
            (Phase::MoveDie, ChanceOutcome::Die(value)) => {
                observer.observe(Event::Rolled { player, value, purpose: Purpose::Move });
                self.travel(
                    self.board.forward(from, value.value().into()),
                    Purpose::Move,
                    observer,
                );
            }
            (Phase::TravelDie { steps }, ChanceOutcome::Die(value)) => {
                observer.observe(Event::Rolled { player, value, purpose: Purpose::TimeTravel });
                let hop = match value.value() {
                    1..=3 => self.board.forward(from, steps),
                    _ => self.board.backward(from, steps),
                };
                self.travel(hop, Purpose::TimeTravel, observer);
            }
            (Phase::Card, ChanceOutcome::Card(card)) => {
                let drawn = self.board.deck().get(card.index());
                let effect = drawn.ok_or(Refusal::NoSuchCard { card })?.effect();
                observer.observe(Event::CardDrawn { player, card });
                self.obey(effect, observer);
            }
            (Phase::MoveDie | Phase::TravelDie { .. }, _) => return Err(Refusal::AwaitingDie),
            (Phase::Card, _) => return Err(Refusal::AwaitingCard),
            (Phase::Over(_), _) => return Err(Refusal::GameOver),
            _ => return Err(Refusal::AwaitingDecision),
        }
        Ok(())
    }

    #[inline(always)]
    fn travel(&mut self, hop: Hop, purpose: Purpose, observer: &mut (impl Observer + ?Sized)) {
        let (player, block) = (self.current, BlockId(hop.to.slot() as u8));
        observer.observe(Event::Moved { player, from: self.mover().place, to: block });
        self.mover_mut().place = block;
        self.pay_salary(hop.laps, observer);

        // A chain of tests, because a `match` on the type becomes a jump that is slower to recover
        // from when the CPU guesses wrong, as it mostly must.
        if self.mover().properties.contains(block) {
            self.offer(Phase::OwnProperty, observer);
        } else if let Some(deed) = self.board.deed(block) {
            let Some(owner) = self.owners[block.slot()] else {
                return self.offer(Phase::Offer, observer);
            };
            let amount = deed.rent(self.houses[block.slot()]);
            self.charge(Debt { amount, creditor: Some(owner), reason: Reason::Rent }, observer);
        } else if let Some(amount) = self.board.tax_at(block) {
            self.charge(Debt { amount, creditor: None, reason: Reason::Tax }, observer);
        } else if self.board.is_fortune(block) && purpose == Purpose::Move {
            self.phase = Phase::Card;
        } else {
            if let Some(turns) = self.board.wait_at(block) {
                self.mover_mut().turns_to_wait = turns;
                observer.observe(Event::Punished { player, turns });
            }
            self.end_turn(observer);
        }
    }

    #[inline(always)]
    fn obey(&mut self, effect: Effect, observer: &mut (impl Observer + ?Sized)) {
        let debt = |amount, creditor| Debt { amount, creditor, reason: Reason::Card };
        match effect {
            Effect::FreeHouse if self.sites().is_empty() => self.end_turn(observer),
            Effect::FreeHouse => self.phase = Phase::FreeHouse,
            Effect::TimeTravel(steps) => self.phase = Phase::TravelDie { steps },
            Effect::PayBank(amount) => self.charge(debt(amount, None), observer),
            Effect::PayOpponent(amount) => {
                self.charge(debt(amount, Some(self.mover().successor)), observer);
            }
            Effect::Collect(amount) => {
                self.receive(amount, Reason::Card, observer);
                self.end_turn(observer);
            }
        }
    }
}
