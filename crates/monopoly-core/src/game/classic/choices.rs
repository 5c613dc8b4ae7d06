//! What the deciding player may do.

use super::{phase::Phase, state::Classic};
use crate::{
    board::BlockId,
    game::{Action, Decision, Refusal, listing::Listing},
    money::Money,
    seat::Seat,
};

impl Classic {
    pub(in crate::game) fn listing(&self) -> Listing {
        use Action::*;

        let plain: &[Action] = match self.phase {
            Phase::Auction(auction) => {
                let price = self.table.board.deed_of(auction.block).price();
                // A step of 1 is listed already, and one of 0 isn't legal.
                let more = |step: Money| Bid(auction.high_bid + if step == 1 { 0 } else { step });
                &[Pass, Bid(auction.high_bid + 1), more(price / 10), more(price / 2)]
            }
            Phase::Roll | Phase::Jail | Phase::End => &[Roll, PayFine, UseCard, EndTurn],
            _ => &[Buy, Pass, Accept],
        };
        Listing::new(
            plain,
            &[BuildOn, SellHouse, Mortgage, Redeem],
            self.player(self.decider()).owned(),
            |action| self.check_in(self.phase, action).is_ok(),
        )
    }

    /// Roll, end or pass, and in debt part with the cheapest thing.
    #[inline(always)]
    pub fn default_for(&self, decision: Decision) -> Action {
        match decision {
            Decision::Roll | Decision::Jail => Action::Roll,
            Decision::End => Action::EndTurn,
            Decision::Debt { .. } => self.cheapest_raise(self.decider()).unwrap_or(Action::Pass),
            _ => Action::Pass,
        }
    }

    /// The one place that says what is legal.
    #[inline(always)]
    pub fn check_in(&self, phase: Phase, action: Action) -> Result<(), Refusal> {
        use Action::*;
        use Phase::{Auction, Debt, End, Jail, Mortgaged, Offer};

        let seat = self.decider_in(phase);
        let player = self.player(seat);
        match (phase, action) {
            (Phase::Over(_), _) => Err(Refusal::GameOver),
            (Phase::MoveDice | Phase::JailDice | Phase::RentDice { .. }, _) => {
                Err(Refusal::AwaitingDice)
            }
            (Phase::Card(_), _) => Err(Refusal::AwaitingCard),
            (_, Build | Sell(_) | PlaceHouse(_)) => Err(Refusal::OtherRuleset),

            (Phase::Trade(_), Accept | Pass) => Ok(()),
            (Phase::Trade(_), _) => Err(Refusal::TradeFirst),
            (Mortgaged(_), Pass) => Ok(()),
            (Mortgaged(asked), Redeem(block)) if block == asked => {
                player.check_cash(self.redemption_in(phase, block))
            }
            (Mortgaged(block), _) => Err(Refusal::MortgagedFirst { block }),

            (_, BuildOn(block) | SellHouse(block) | Mortgage(block) | Redeem(block))
                if !player.owned().contains(block) =>
            {
                Err(Refusal::NotOwner { block })
            }
            (_, SellHouse(block)) => self.check_sale(block),
            (_, Mortgage(block)) => self.check_mortgage(block),
            (Debt(_, debt), _) => Err(Refusal::DebtFirst { amount: debt.amount }),

            (Offer | Auction(_), Pass) => Ok(()),
            (Offer, Buy) => player.check_cash(self.table.board.deed_of(player.place).price()),
            (Offer, _) => Err(Refusal::OfferFirst { block: player.place }),
            (Auction(auction), Bid(amount)) if amount <= auction.high_bid => {
                Err(Refusal::BidTooLow { high_bid: auction.high_bid })
            }
            (Auction(_), Bid(amount)) => player.check_cash(amount),
            (Auction(auction), _) => Err(Refusal::AuctionFirst { block: auction.block }),

            (End, EndTurn) | (Phase::Roll | Jail, Roll) => Ok(()),
            (End, Roll) => Err(Refusal::AlreadyRolled),
            (_, EndTurn) => Err(Refusal::RollFirst),
            (Jail, PayFine) => player.check_cash(self.table.board.rules().jail_fine()),
            (Jail, UseCard) => player.jail_cards().next().map(drop).ok_or(Refusal::NoJailCard),
            (_, PayFine | UseCard) => Err(Refusal::NotLeavingJail),
            (_, Buy | Pass | Bid(_) | Accept) => Err(Refusal::NothingOffered),
            (_, BuildOn(block)) => {
                self.check_site(seat, block)?;
                player.check_cash(self.table.board.deed_of(block).house_price())
            }
            (_, Redeem(block)) if !self.mortgaged.contains(block) => {
                Err(Refusal::NotMortgaged { block })
            }
            (_, Redeem(block)) => player.check_cash(self.redemption_in(phase, block)),
            (_, Trade(trade)) => self.check_offer(&trade),
        }
    }

    /// What a legal action takes from the deciding player's cash: negative if it brings some.
    pub fn cost_of(&self, action: Action) -> Money {
        let deed = |block: BlockId| self.table.board.deed_of(block);
        match (action, self.phase) {
            (Action::Buy, _) => deed(self.table.mover().place).price(),
            (Action::PayFine, _) => self.table.board.rules().jail_fine(),
            (Action::Bid(amount), _) => amount,
            (Action::BuildOn(block), _) => deed(block).house_price(),
            (Action::SellHouse(block), _) => -self.sale_proceeds(block),
            (Action::Mortgage(block), _) => -deed(block).mortgage(),
            (Action::Redeem(block), phase) => self.redemption_in(phase, block),
            (Action::Trade(trade), _) => self.interest_on(trade.take) + trade.cash(),
            (Action::Accept, Phase::Trade(trade)) => self.interest_on(trade.give) - trade.cash(),
            _ => 0,
        }
    }

    /// Mortgages the cheapest property that can be, or else sells from the cheapest street.
    #[inline]
    fn cheapest_raise(&self, debtor: Seat) -> Option<Action> {
        let (board, owned) = (&self.table.board, self.player(debtor).owned());
        let free = owned.difference(self.mortgaged).difference(self.built_groups(owned));
        board.cheapest(free).map(Action::Mortgage).or_else(|| {
            let built = owned.intersection(self.built()).iter();
            let tops = built.filter(|&block| self.check_sale(block).is_ok()).collect();
            board.cheapest(tops).map(Action::SellHouse)
        })
    }
}
