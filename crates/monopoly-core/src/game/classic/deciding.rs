//! What each action does.

use super::{phase::Phase, state::Classic};
use crate::game::{Action, Event, Observer, Refusal};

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
        match (phase, action) {
            (Phase::Jail, Action::Roll) => self.phase = Phase::JailDice,
            (_, Action::Roll) => self.phase = Phase::MoveDice,
            (_, Action::EndTurn) => self.end_turn(observer),
            (_, Action::PayFine) => self.pay_fine(observer),
            (_, Action::UseCard) => self.use_card(observer),
            (_, Action::Buy) => {
                let block = self.table.mover().place;
                self.buy(player, block, self.table.board.deed_of(block).price(), observer);
            }
            (Phase::Auction(auction), Action::Bid(amount)) => self.bid(auction, amount, observer),
            (Phase::Trade(trade), Action::Accept) => self.exchange(&trade, observer),
            (_, Action::Pass) => {
                observer.observe(Event::Passed { player });
                match phase {
                    Phase::Auction(auction) => self.drop_out(auction, observer),
                    Phase::Offer => self.decline(observer),
                    Phase::Trade(_) => self.turn_down(player, observer),
                    _ => self.continue_turn(observer),
                }
            }
            (_, Action::BuildOn(block)) => self.build(player, block, observer),
            (_, Action::SellHouse(block)) => self.sell_level(player, block, observer),
            (_, Action::Mortgage(block)) => self.mortgage(player, block, observer),
            (_, Action::Redeem(block)) => {
                self.redeem(player, block, self.redemption_in(phase, block), observer);
                if let Phase::Mortgaged(_) = phase {
                    self.continue_turn(observer);
                }
            }
            (_, Action::Trade(trade)) => self.propose(trade, observer),
            _ => unreachable!("the check refuses all else"),
        }
        if let Phase::Debt(debtor, debt) = phase
            && self.player(debtor).cash() >= debt.amount
        {
            self.settle(debtor, debt, observer);
            self.continue_turn(observer);
        }
        Ok(())
    }
}
