//! What each action does.

use super::{
    action::Action, event::Event, observer::Observer, phase::Phase, refusal::Refusal, state::Game,
};
use crate::{board::BlockId, money::Money};

impl Game {
    /// Carries out an action of the deciding player, and all that follows from it until the game
    /// waits again.
    ///
    /// # Errors
    ///
    /// If the action isn't among the [`legal_actions`](Self::legal_actions). Then nothing changes
    /// and nothing is told.
    pub fn act(
        &mut self,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.act_in(self.phase, action, observer)
    }

    #[inline(always)]
    pub(crate) fn act_in(
        &mut self,
        phase: Phase,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.check_in(phase, action)?;
        let phase = self.open_turn(phase, observer);
        let block = self.mover().place;
        match action {
            Action::Roll => self.phase = Phase::MoveDie,
            Action::EndTurn => self.end_turn(observer),
            Action::Buy => {
                self.buy(block, observer);
                self.offer(Phase::JustBought, observer);
            }
            Action::Build => {
                self.build(block, self.board.deed_of(block).house_price(), observer);
                match phase {
                    Phase::JustBought => self.offer(Phase::JustBought, observer),
                    _ => self.end_turn(observer),
                }
            }
            Action::PlaceHouse(site) => {
                self.build(site, 0, observer);
                self.end_turn(observer);
            }
            Action::Sell(sold) => {
                self.sell(sold, observer);
                match phase {
                    Phase::Debt(debt) => self.charge(debt, observer),
                    Phase::Roll => {}
                    phase => self.offer(phase, observer),
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn buy(&mut self, block: BlockId, observer: &mut (impl Observer + ?Sized)) {
        let price = self.board.deed_of(block).price();
        let buyer = self.mover_mut();
        buyer.cash -= price;
        buyer.properties = buyer.properties.with(block);
        self.owners[block.slot()] = Some(self.current);
        observer.observe(Event::Bought { player: self.current, block, price });
    }

    #[inline]
    fn build(&mut self, block: BlockId, cost: Money, observer: &mut (impl Observer + ?Sized)) {
        self.mover_mut().cash -= cost;
        let houses = self.houses[block.slot()] + 1;
        self.set_houses(block, houses);
        observer.observe(Event::Built { player: self.current, block, houses, cost });
    }
}
