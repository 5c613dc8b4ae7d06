//! Why an action isn't allowed. Whether it is, `choices` alone decides.

use super::{
    phase::{Auction, Phase},
    state::Classic,
};
use crate::{
    board::{BlockId, Deed},
    game::{Action, Refusal},
    money::Money,
    seat::Seat,
};

impl Classic {
    /// The reason for refusing an action that isn't allowed now.
    #[cold]
    pub(super) fn refusal(&self, seat: Seat, action: Action) -> Refusal {
        use Action::*;
        let (phase, player) = (self.phase, self.player(seat));
        let open_question = match phase {
            Phase::Over(_) => return Refusal::GameOver,
            Phase::MoveDice | Phase::JailDice | Phase::RentDice { .. } | Phase::OpeningThrow(_) => {
                return Refusal::AwaitingDice;
            }
            Phase::SpeedDie(_) => return Refusal::AwaitingDie,
            Phase::Move { dice, anywhere } => Some(Refusal::MoveFirst { dice, anywhere }),
            Phase::Card(_) => return Refusal::AwaitingCard,
            Phase::Deal => return Refusal::AwaitingDeed,
            Phase::BuildingAuction(_) => Some(Refusal::BuildingAuctionFirst),
            Phase::Site { hotel, .. } => Some(Refusal::SiteFirst { hotel }),
            Phase::PayOrDraw(..) => Some(Refusal::PayOrDrawFirst),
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
            (Build | Sell(_) | PlaceHouse(_), _) => Refusal::OtherRuleset,

            // Answers to the open question.
            (Redeem(block), _) if phase == Phase::Mortgaged(block) => too_dear(),
            (Buy, _) if phase == Phase::Offer => too_dear(),
            (Bid(amount), _) if let Some(auction) = self.auction() => {
                self.why_no_bid(auction, amount)
            }
            (PayFine, _) if matches!(phase, Phase::PayOrDraw(..)) => too_dear(),
            (BuildOn(block), _)
                if let Phase::Site { hotel, .. } = phase
                    && self.sites_for(seat, hotel).contains(block) =>
            {
                too_dear()
            }
            (GoBankrupt, _) if matches!(phase, Phase::Debt(..)) => Refusal::CanStillPay,
            (Trade(trade), _)
                if let Some(Err(refusal)) = self.check_offer_in(phase, seat, &trade) =>
            {
                refusal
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
            (BuildOn(block), None) => self.why_no_building(seat, block).unwrap_or_else(too_dear),
            (Redeem(block), None) if self.mortgaged.contains(block) => too_dear(),
            (Redeem(block), None) => Refusal::NotMortgaged { block },
            (Move(_), None) => Refusal::NoMoveToChoose,
            (Draw, None) => Refusal::NothingToDraw,
            (GoBankrupt, None) => Refusal::CanStillPay,
            (Trade(_), None) => unreachable!("the check of the offer has said why"),
        }
    }

    fn why_no_bid(&self, auction: Auction, amount: Money) -> Refusal {
        let (high_bid, least_bid) = (auction.high_bid, self.table.board.rules().least_bid());
        if amount >= self.lowest_bid_over(high_bid) {
            let is_for_building = matches!(self.phase, Phase::BuildingAuction(_));
            let besides =
                if is_for_building { self.house_price_for(auction.asked, auction) } else { 0 };
            Refusal::NotEnoughCash {
                price: amount.saturating_add(besides),
                cash: self.player(auction.asked).cash(),
            }
        } else if least_bid > high_bid + 1 {
            Refusal::BelowLeastBid { least_bid }
        } else {
            Refusal::BidTooLow { high_bid }
        }
    }

    /// `None` if a property of this player could take another level.
    fn why_no_building(&self, seat: Seat, block: BlockId) -> Option<Refusal> {
        let (group, level) =
            (self.table.board.same_group(block), self.table.holdings.houses(block));
        let lacking = group.difference(self.player(seat).owned());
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
        } else if self.takes_hotel(block) {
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
