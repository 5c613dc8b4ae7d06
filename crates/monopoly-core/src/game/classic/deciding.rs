//! What each action does.

use super::{phase::Phase, state::Classic};
use crate::{
    game::{Action, Event, Observer, Refusal},
    seat::Seat,
};

impl Classic {
    #[inline(always)]
    pub fn act_in(
        &mut self,
        phase: Phase,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.check_in(phase, action)?;
        self.open_turn(phase, observer);
        let player = self.decider_in(phase);
        match action {
            Action::Roll if matches!(phase, Phase::Jail) => self.phase = Phase::JailDice,
            Action::Roll => self.phase = Phase::MoveDice,
            Action::EndTurn => self.end_turn(observer),
            Action::PayFine => self.pay_fine(observer),
            Action::UseCard => self.use_card(observer),
            Action::Buy => {
                let block = self.table.mover().place;
                self.buy(player, block, self.table.board.deed_of(block).price(), observer);
            }
            Action::Bid(amount) if let Phase::Auction(auction) = phase => {
                self.bid(auction, amount, observer);
            }
            Action::Accept if let Phase::Trade(trade) = phase => self.exchange(&trade, observer),
            Action::Pass => self.pass(phase, player, observer),
            Action::BuildOn(block) => self.build(player, block, observer),
            Action::SellHouse(block) => self.sell_level(player, block, observer),
            Action::Mortgage(block) => self.mortgage(player, block, observer),
            Action::Redeem(block) => {
                self.redeem(player, block, self.redemption_in(phase, block), observer);
                if let Phase::Mortgaged(_) = phase {
                    self.continue_turn(observer);
                }
            }
            Action::Trade(trade) => self.propose(trade, observer),
            Action::Bid(_)
            | Action::Accept
            | Action::Build
            | Action::Sell(_)
            | Action::PlaceHouse(_)
            | Action::Unknown(_) => unreachable!("the check refuses these"),
        }
        if let Phase::Debt(debtor, debt) = phase
            && self.player(debtor).cash() >= debt.amount
        {
            self.settle(debtor, debt, observer);
            self.continue_turn(observer);
        }
        Ok(())
    }

    #[inline(always)]
    fn pass(&mut self, phase: Phase, player: Seat, observer: &mut (impl Observer + ?Sized)) {
        use Phase::*;
        observer.observe(Event::Passed { player });
        match phase {
            Auction(auction) => self.drop_out(auction, observer),
            Offer => self.decline(observer),
            Trade(_) => self.turn_down(player, observer),
            Mortgaged(_) => self.continue_turn(observer),
            Roll
            | Jail
            | Debt(..)
            | End
            | MoveDice
            | JailDice
            | RentDice { .. }
            | Card(_)
            | Over(_) => {
                unreachable!("the check refuses a pass here")
            }
        }
    }
}
