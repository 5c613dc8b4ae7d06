//! What each action does.

use super::{phase::Phase, state::Course};
use crate::{
    board::BlockId,
    game::{Action, Event, Observer, Refusal, action::classic_action},
    money::Money,
};

impl Course {
    #[inline(always)]
    pub fn act_in(
        &mut self,
        phase: Phase,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.check_in(phase, action)?;
        let phase = self.open_turn(phase, observer);
        let block = self.table.mover().place;
        match action {
            Action::Roll => self.phase = Phase::MoveDie,
            Action::EndTurn => self.end_turn(observer),
            Action::Buy => {
                self.buy(block, observer);
                self.offer(Phase::JustBought, observer);
            }
            Action::Build => {
                self.build(block, self.table.board.deed_of(block).house_price(), observer);
                if matches!(phase, Phase::JustBought) {
                    self.offer(Phase::JustBought, observer);
                } else {
                    self.end_turn(observer);
                }
            }
            Action::PlaceHouse(site) => {
                self.build(site, 0, observer);
                self.end_turn(observer);
            }
            Action::Sell(sold) => {
                self.sell(sold, observer);
                if let Phase::Debt(debt) = phase {
                    self.charge(debt, observer);
                } else if phase.is_on_property() {
                    self.offer(phase, observer);
                }
            }
            classic_action!() => unreachable!("the check refuses these"),
        }
        Ok(())
    }

    #[inline]
    fn buy(&mut self, block: BlockId, observer: &mut (impl Observer + ?Sized)) {
        let price = self.table.board.deed_of(block).price();
        self.table.holdings.pay(self.table.turn_of, None, price);
        self.table.holdings.set_owner(block, Some(self.table.turn_of));
        observer.observe(Event::Bought { player: self.table.turn_of, block, price });
    }

    #[inline]
    fn build(&mut self, block: BlockId, cost: Money, observer: &mut (impl Observer + ?Sized)) {
        self.table.holdings.pay(self.table.turn_of, None, cost);
        let houses = self.table.holdings.houses(block) + 1;
        self.set_houses(block, houses);
        observer.observe(Event::Built { player: self.table.turn_of, block, houses, cost });
    }
}
