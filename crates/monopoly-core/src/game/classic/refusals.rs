//! Why an action isn't allowed. Whether it is, `choices` alone decides.

use super::{phase::Phase, state::Classic};
use crate::{
    board::{BlockId, Deed},
    game::{Action, Refusal},
};

impl Classic {
    /// The reason for refusing an action that isn't allowed now.
    #[cold]
    pub(super) fn refusal(&self, action: Action) -> Refusal {
        use Action::*;
        let (phase, player) = (self.phase, self.player(self.decider()));
        let open_question = match phase {
            Phase::Over(_) => return Refusal::GameOver,
            Phase::MoveDice | Phase::JailDice | Phase::RentDice { .. } => {
                return Refusal::AwaitingDice;
            }
            Phase::Card(_) => return Refusal::AwaitingCard,
            Phase::Trade(_) => Some(Refusal::TradeFirst),
            Phase::Mortgaged(block) => Some(Refusal::MortgagedFirst { block }),
            Phase::Debt(_, debt) => Some(Refusal::DebtFirst { amount: debt.amount }),
            Phase::Offer => Some(Refusal::OfferFirst { block: player.place }),
            Phase::Auction(auction) => Some(Refusal::AuctionFirst { block: auction.block }),
            Phase::Roll | Phase::Jail | Phase::End => None,
        };
        let too_dear =
            || Refusal::NotEnoughCash { price: self.cost_of(action), cash: player.cash() };
        match (action, open_question) {
            (Build | Sell(_) | PlaceHouse(_) | Unknown(_), _) => Refusal::OtherRuleset,

            // Answers to the open question.
            (Redeem(block), _) if phase == Phase::Mortgaged(block) => too_dear(),
            (Buy, _) if phase == Phase::Offer => too_dear(),
            (Bid(amount), _) if let Phase::Auction(auction) = phase => {
                let high_bid = auction.high_bid;
                if amount <= high_bid { Refusal::BidTooLow { high_bid } } else { too_dear() }
            }
            (_, Some(question)) if !phase.allows_raising_cash() => question,

            // Raising cash, which some questions leave possible.
            (BuildOn(block) | SellHouse(block) | Mortgage(block) | Redeem(block), _)
                if !player.owned().contains(block) =>
            {
                Refusal::NotOwner { block }
            }
            (SellHouse(block), _) => self.why_no_sale(block),
            (Mortgage(block), _) => {
                self.check_unbuilt(block).err().unwrap_or(Refusal::AlreadyMortgaged { block })
            }
            (_, Some(question)) => question,

            (Roll, None) => Refusal::AlreadyRolled,
            (EndTurn, None) => Refusal::RollFirst,
            (PayFine, None) if phase == Phase::Jail => too_dear(),
            (UseCard, None) if phase == Phase::Jail => Refusal::NoJailCard,
            (PayFine | UseCard, None) => Refusal::NotLeavingJail,
            (Buy | Pass | Bid(_) | Accept, None) => Refusal::NothingOffered,
            (BuildOn(block), None) => self.why_no_building(block).unwrap_or_else(too_dear),
            (Redeem(block), None) if self.mortgaged.contains(block) => too_dear(),
            (Redeem(block), None) => Refusal::NotMortgaged { block },
            (Trade(trade), None) => self.check_offer(&trade).expect_err("the offer was refused"),
        }
    }

    /// `None` if a property of the deciding player could take another level.
    fn why_no_building(&self, block: BlockId) -> Option<Refusal> {
        let (group, level) =
            (self.table.board.same_group(block), self.table.holdings.houses(block));
        let lacking = group.difference(self.player(self.decider()).owned());
        let lower = group.filter(|street| self.table.holdings.houses(street) < level);
        if !self.table.board.streets().contains(block) {
            Some(Refusal::NotAStreet { block })
        } else if let Some(block) = lacking.first() {
            Some(Refusal::GroupIncomplete { block })
        } else if let Some(block) = group.intersection(self.mortgaged).first() {
            Some(Refusal::GroupMortgaged { block })
        } else if level == Deed::HOTEL {
            Some(Refusal::NoRoom { block })
        } else if let Some(block) = lower.first() {
            Some(Refusal::BuildEvenly { block })
        } else if self.bank_can_build_on().contains(block) {
            None
        } else if level + 1 == Deed::HOTEL {
            Some(Refusal::NoHotelsLeft)
        } else {
            Some(Refusal::NoHousesLeft)
        }
    }

    fn why_no_sale(&self, block: BlockId) -> Refusal {
        let higher = self.table.board.same_group(block).intersection(self.most_built).first();
        match higher.filter(|_| self.built().contains(block)) {
            Some(block) => Refusal::SellEvenly { block },
            None => Refusal::NoBuilding { block },
        }
    }
}
