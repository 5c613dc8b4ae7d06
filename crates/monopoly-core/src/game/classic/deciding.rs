//! What each action does.

use super::{phase::Phase, state::Classic};
use crate::{
    game::{Action, Event, Observer, Reason, Refusal, table::Debt},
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
        // The commonest answer is spared the jump tables that sort out all the others.
        if let (Phase::End, Action::EndTurn) = (phase, action) {
            self.end_turn(observer);
            return Ok(());
        }
        self.check_in(phase, action)?;
        self.carry_out(phase, self.decider_in(phase), action, observer);
        Ok(())
    }

    /// Does an action that has been checked.
    #[inline(always)]
    pub(super) fn carry_out(
        &mut self,
        phase: Phase,
        player: Seat,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.open_turn(phase, observer);
        match action {
            Action::Roll if matches!(phase, Phase::Jail) => self.phase = Phase::JailDice,
            Action::Roll => self.phase = Phase::MoveDice,
            Action::EndTurn => self.end_turn(observer),
            Action::PayFine if let Phase::PayOrDraw(amount, _) = phase => {
                self.charge(
                    player,
                    Debt { amount, creditor: None, reason: Reason::Card },
                    observer,
                );
            }
            Action::Draw if let Phase::PayOrDraw(_, pile) = phase => {
                self.draw_if_due(pile, observer)
            }
            Action::GoBankrupt if let Phase::Debt(_, debt) = phase => {
                return self.go_bankrupt(player, debt, observer);
            }
            Action::PayFine => self.pay_fine(observer),
            Action::Move(steps) => self.advance_rarely(steps.into(), None, observer),
            Action::UseCard => self.use_card(observer),
            Action::Buy => {
                let block = self.table.mover().place;
                self.buy(player, block, self.table.board.deed_of(block).price(), observer);
            }
            Action::Bid(amount) if let Phase::Auction(auction) = phase => {
                self.bid(auction, amount, observer);
            }
            Action::Bid(amount) if let Phase::BuildingAuction(auction) = phase => {
                self.bid_for_building(auction, amount, observer);
            }
            Action::Accept if let Phase::Trade(proposal) = phase => {
                self.exchange(&proposal, observer)
            }
            Action::Pass => self.pass(phase, player, observer),
            Action::BuildOn(block) if let Phase::Site { .. } = phase => {
                self.build_as_winner(player, block, observer);
            }
            Action::BuildOn(block) => self.ask_to_build(player, block, observer),
            Action::SellHouse(block) => self.sell_level(player, block, observer),
            Action::Mortgage(block) => self.mortgage(player, block, observer),
            Action::Redeem(block) => {
                self.redeem(player, block, self.redemption_in(phase, block), observer);
                if let Phase::Mortgaged(_) = phase {
                    self.continue_turn(observer);
                }
            }
            Action::Trade(trade) => self.propose(player, trade, observer),
            Action::Bid(_)
            | Action::Accept
            | Action::Draw
            | Action::GoBankrupt
            | Action::Build
            | Action::Sell(_)
            | Action::PlaceHouse(_) => unreachable!("the check refuses these"),
        }
        if let Phase::Debt(debtor, debt) = phase
            && self.player(debtor).cash() >= debt.amount
        {
            self.settle(debtor, debt, observer);
            self.continue_turn(observer);
        }
    }

    #[inline(always)]
    #[expect(clippy::wildcard_enum_match_arm, reason = "`allows` lists the phases with a pass")]
    fn pass(&mut self, phase: Phase, player: Seat, observer: &mut (impl Observer + ?Sized)) {
        use Phase::*;
        observer.observe(Event::Passed { player });
        match phase {
            Auction(auction) => self.ask_next_bidder(auction.after_pass(), observer),
            BuildingAuction(auction) => self.ask_next_builder(auction.after_pass(), observer),
            Offer => self.decline(observer),
            Trade(proposal) => {
                self.note_refusal(&proposal);
                self.continue_turn(observer);
            }
            Mortgaged(_) => self.continue_turn(observer),
            _ => unreachable!("the check refuses a pass here"),
        }
    }
}
