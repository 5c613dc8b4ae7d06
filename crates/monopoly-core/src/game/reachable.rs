//! Which phases a stored position may claim to be in.

use super::{
    event::Reason,
    phase::{Debt, Phase},
    state::Game,
};
use crate::card::Effect;

impl Game {
    /// Whether play could have brought the current player, where they stand, into this phase.
    pub(super) fn can_be_in(&self, phase: Phase) -> bool {
        let (player, block) = (self.mover(), self.mover().place);
        let fits = match phase {
            Phase::NewTurn | Phase::Roll | Phase::MoveDie => true,
            Phase::Offer => {
                let for_sale = self.board.deed(block).is_some() && self.owner(block).is_none();
                for_sale && self.has_choice(phase)
            }
            Phase::JustBought | Phase::OwnProperty => {
                player.properties.contains(block) && self.has_choice(phase)
            }
            Phase::Card => self.board.is_fortune(block),
            Phase::FreeHouse => self.can_draw(Effect::FreeHouse) && !self.sites().is_empty(),
            Phase::TravelDie { steps } => self.can_draw(Effect::TimeTravel(steps)),
            Phase::Debt(debt) => {
                self.can_owe(debt) && player.cash < debt.amount && self.can_raise(debt.amount)
            }
            Phase::Over(_) => false,
        };
        fits && player.turns_to_wait == 0
    }

    fn can_draw(&self, effect: Effect) -> bool {
        let in_deck = self.board.deck().iter().any(|card| card.effect() == effect);
        in_deck && self.board.is_fortune(self.mover().place)
    }

    fn can_owe(&self, Debt { amount, creditor, reason }: Debt) -> bool {
        let block = self.mover().place;
        match (reason, creditor) {
            (Reason::Rent, Some(owner)) => {
                let rent = self.board.deed_of(block).rent(self.houses(block));
                owner != self.current && self.owner(block) == creditor && rent == amount
            }
            (Reason::Tax, None) => self.board.tax_at(block) == Some(amount),
            (Reason::Card, None) => self.can_draw(Effect::PayBank(amount)),
            (Reason::Card, Some(next)) => {
                next == self.mover().successor && self.can_draw(Effect::PayOpponent(amount))
            }
            _ => false,
        }
    }
}
