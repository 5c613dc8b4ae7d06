//! Which phases a stored position may claim to be in.

use super::{phase::Phase, state::Course};
use crate::{
    board::Effect,
    game::{Reason, table::Debt},
};

impl Course {
    /// Whether play could have brought the mover, where they stand, into this phase.
    pub fn can_be_in(&self, phase: Phase) -> bool {
        let (player, block) = (self.table.mover(), self.table.mover().place);
        match phase {
            Phase::NewTurn | Phase::Roll | Phase::MoveDie => true,
            Phase::Offer => {
                let for_sale = self.table.board.deed(block).is_some()
                    && self.table.holdings.owner(block).is_none();
                for_sale && self.has_choice(phase)
            }
            Phase::JustBought | Phase::OwnProperty => {
                player.owned().contains(block) && self.has_choice(phase)
            }
            Phase::Card => self.table.board.is_fortune(block),
            Phase::FreeHouse => self.can_draw(Effect::FreeHouse) && !self.sites().is_empty(),
            Phase::TravelDie { steps } => self.can_draw(Effect::TimeTravel(steps)),
            Phase::Debt(debt) => {
                self.can_owe(debt)
                    && (player.cash() + 1..=self.raisable(player.seat())).contains(&debt.amount)
            }
            Phase::Over(_) => false,
        }
    }

    fn can_draw(&self, effect: Effect) -> bool {
        let in_deck = self.table.board.deck().iter().any(|card| card.effect() == effect);
        in_deck && self.table.board.is_fortune(self.table.mover().place)
    }

    fn can_owe(&self, Debt { amount, creditor, reason }: Debt) -> bool {
        let block = self.table.mover().place;
        match (reason, creditor) {
            (Reason::Rent, Some(owner)) => {
                let rent = self.table.board.deed_of(block).rent(self.table.holdings.houses(block));
                owner != self.table.turn_of
                    && self.table.holdings.owner(block) == creditor
                    && rent == amount
            }
            (Reason::Tax, None) => self.table.board.tax_at(block) == Some(amount),
            (Reason::Card, None) => self.can_draw(Effect::PayBank(amount)),
            (Reason::Card, Some(next)) => {
                next == self.table.mover().successor() && self.can_draw(Effect::PayOpponent(amount))
            }
            (Reason::Rent, None) | (Reason::Tax, Some(_)) => false,
            (
                Reason::Salary
                | Reason::Fine
                | Reason::Interest
                | Reason::Trade
                | Reason::Pot
                | Reason::Bid
                | Reason::SnakeEyes
                | Reason::Resignation,
                _,
            ) => false,
        }
    }
}
