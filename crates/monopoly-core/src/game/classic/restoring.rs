//! What a stored position may claim about its turn and its piles.

use alloc::vec::Vec;

use super::{
    phase::{Agenda, Auction, CardDebts, NextStep, Phase, RefusedOffers, Turn},
    piles::CardPile,
    state::Classic,
};
use crate::{
    board::{BlockType, CardId, Effect},
    game::{Reason, table::Debt},
    money::MAX_AMOUNT,
    ruleset::TOO_MANY_DOUBLES,
    seat::{MAX_PLAYERS, Seat},
};

/// What a stored position has beyond one that is set up. With no phase, the game is over.
pub(crate) struct StoredTurn {
    pub phase: Option<Phase>,
    pub turn: Turn,
    pub agenda: Agenda,
    pub piles: [CardPile; 2],
    pub refused_offers: [RefusedOffers; MAX_PLAYERS],
}

impl Classic {
    /// Takes on a stored turn. An error names the part that doesn't fit the position.
    pub fn restore(&mut self, stored: StoredTurn) -> Result<(), &'static str> {
        let sorted = |cards: &CardPile| {
            let mut cards: Vec<CardId> = [cards.parts().0, cards.parts().1].concat();
            cards.sort_unstable();
            cards
        };
        let same_cards = self.piles.iter().map(sorted).eq(stored.piles.iter().map(sorted));
        let in_order = stored.piles.iter().all(|cards| cards.parts().0.is_sorted());
        let ends_alike = stored.phase.is_none() == self.outcome().is_some();
        self.phase = stored.phase.unwrap_or(self.phase);
        (self.turn, self.agenda, self.piles) = (stored.turn, stored.agenda, stored.piles);
        self.refused_offers = stored.refused_offers;
        match () {
            () if !same_cards || !in_order => Err("piles"),
            () if self.refused_offers.iter().any(|it| it.turn > self.table.turns_played) => {
                Err("offers_refused")
            }
            () if !self.turn_fits() => Err("turn"),
            () if !self.agenda_fits() => Err("agenda"),
            () if !ends_alike || !self.phase_fits() => Err("phase"),
            () => Ok(()),
        }
    }

    fn turn_fits(&self) -> bool {
        let Turn { opened, throw, doubles, offers, next_step, .. } = self.turn;
        let mover = self.table.mover();
        let may_be_new = matches!(self.phase, Phase::Roll | Phase::Jail | Phase::Over(_));
        let owes_fine = matches!(self.phase, Phase::Debt(debtor, debt) if debtor == mover.seat() && debt == self.fine());
        (opened || (may_be_new && self.turn == Turn::default()))
            && matches!(throw, 0 | 2..=12)
            && (throw != 0 || (next_step == NextStep::Throw && doubles == 0))
            && doubles < TOO_MANY_DOUBLES + u8::from(next_step == NextStep::End)
            && u32::from(offers) <= self.table.board.rules().trade_offers()
            && (next_step != NextStep::Leave
                || mover.is_bankrupt()
                || (owes_fine && mover.is_in_jail()))
    }

    fn agenda_fits(&self) -> bool {
        let Agenda { received_mortgages, to_auction, card_debts } = self.agenda;
        let unsold = self.table.unsold();
        let others = self.table.holdings.seats().without(self.table.turn_of);
        let debts_fit = !card_debts.others.is_empty()
            && card_debts.others.is_subset(others)
            && (-MAX_AMOUNT..=MAX_AMOUNT).contains(&card_debts.amount)
            && !self.table.mover().is_bankrupt();
        let fits_phase = match self.phase {
            Phase::Debt(_, debt) => {
                to_auction.is_empty()
                    && (received_mortgages.is_empty() || debt.reason == Reason::Interest)
            }
            Phase::Mortgaged(block) => to_auction.is_empty() && !received_mortgages.contains(block),
            Phase::Auction(auction) => {
                received_mortgages.is_empty() && !to_auction.contains(auction.block)
            }
            Phase::Roll
            | Phase::Jail
            | Phase::Offer
            | Phase::Trade(_)
            | Phase::End
            | Phase::MoveDice
            | Phase::JailDice
            | Phase::RentDice { .. }
            | Phase::Card(_)
            | Phase::Over(_) => self.agenda.is_empty(),
        };
        fits_phase
            && received_mortgages.is_subset(self.mortgaged)
            && to_auction.is_subset(unsold)
            && (card_debts == CardDebts::default() || debts_fit)
    }

    fn phase_fits(&self) -> bool {
        let (board, mover) = (&self.table.board, self.table.mover());
        let (block, to_throw) = (mover.place(), self.turn.next_step == NextStep::Throw);
        let has_moved = self.turn.throw != 0 && !mover.is_in_jail();
        let outlasts_mover = matches!(
            self.phase,
            Phase::Over(_) | Phase::Auction(_) | Phase::Debt(..) | Phase::Mortgaged(_)
        );
        if mover.is_bankrupt() && !outlasts_mover {
            return false;
        }
        match self.phase {
            Phase::Over(_) => self.turn == Turn::default(),
            Phase::Auction(auction) => self.auction_fits(auction),
            Phase::Debt(debtor, debt) => self.debt_fits(debtor, debt),
            Phase::Mortgaged(block) => self.mortgaged.contains(block),

            Phase::Roll | Phase::MoveDice => to_throw && !mover.is_in_jail(),
            Phase::Jail | Phase::JailDice => to_throw && mover.is_in_jail(),
            Phase::End => !to_throw,
            Phase::Trade(trade) => {
                self.turn.offers != 0 && self.check_terms(mover.seat(), &trade).is_ok()
            }
            Phase::Offer => {
                has_moved
                    && board.deed(block).is_some()
                    && self.table.holdings.owner(block).is_none()
            }
            Phase::Card(pile) => {
                let is_due = board.pile_at(block) == Some(pile) && !self.turn.drawn[pile as usize];
                has_moved && is_due && !self.next_cards().is_empty()
            }
            Phase::RentDice { times } => {
                has_moved
                    && board.type_of(block) == BlockType::Utility
                    && board
                        .deck()
                        .iter()
                        .any(|card| card.effect() == Effect::NearestUtility(times))
                    && self.landlord(block, mover.seat()).is_some()
            }
        }
    }

    fn auction_fits(&self, auction: Auction) -> bool {
        let Auction { block, high_bid, high_bidder, bidders, asked } = auction;
        let leads = |leader| {
            leader != asked
                && bidders.contains(leader)
                && (1..=self.player(leader).cash()).contains(&high_bid)
        };
        self.table.board.rules().auctions()
            && self.table.board.deed(block).is_some()
            && self.table.holdings.owner(block).is_none()
            && bidders.is_subset(self.table.holdings.seats())
            && bidders.contains(asked)
            && high_bidder.map_or(high_bid == 0, leads)
    }

    fn debt_fits(&self, debtor: Seat, Debt { amount, creditor, reason }: Debt) -> bool {
        let seats = self.table.holdings.seats();
        let reason_fits = match reason {
            Reason::Rent => creditor.is_some(),
            Reason::Tax | Reason::Fine | Reason::Interest => creditor.is_none(),
            Reason::Card => true,
            Reason::Salary | Reason::Trade | Reason::Pot | Reason::Resignation => false,
        };
        reason_fits
            && seats.contains(debtor)
            && creditor.is_none_or(|creditor| seats.without(debtor).contains(creditor))
            && (self.player(debtor).cash() + 1..=self.raisable(debtor)).contains(&amount)
    }
}
