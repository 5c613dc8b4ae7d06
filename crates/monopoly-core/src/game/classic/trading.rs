//! Trades between the mover and one other player.

use super::{phase::Phase, state::Classic};
use crate::{
    board::{BlockSet, CardId},
    game::{Event, Observer, Reason, Refusal, Trade, table::Debt},
    seat::Seat,
};

impl Classic {
    /// How many more offers the mover may make in this turn.
    #[inline]
    pub fn offers_left(&self) -> u32 {
        self.table.board.rules().trade_offers() - u32::from(self.turn.offers)
    }

    /// Whether the mover may make this offer, at a decision where they may manage.
    #[inline]
    pub fn check_offer(&self, trade: &Trade) -> Result<(), Refusal> {
        if self.offers_left() == 0 {
            return Err(Refusal::NoOffersLeft { limit: self.table.board.rules().trade_offers() });
        }
        self.check_terms(self.table.turn_of, trade)
    }

    /// Whether these terms are possible, whoever's turn it is.
    pub fn check_terms(&self, seat: Seat, trade: &Trade) -> Result<(), Refusal> {
        let (proposer, partner) = (self.player(seat), trade.partner());
        let other = self.table.holdings.players().get(partner.index());
        let other = other.filter(|other| !other.is_bankrupt() && partner != proposer.seat());
        let other = other.ok_or(Refusal::NoSuchPartner { partner })?;
        if let Some(block) = trade.stray.or(trade.give.difference(proposer.owned()).first()) {
            return Err(Refusal::NotOwner { block });
        }
        if let Some(block) = trade.take.difference(other.owned()).first() {
            return Err(Refusal::PartnerNotOwner { partner, block });
        }
        let moved = trade.give.union(trade.take);
        if moved.is_empty() && trade.cards_given() + trade.cards_taken() == 0 {
            return Err(Refusal::EmptyTrade);
        }
        moved.iter().try_for_each(|block| self.check_unbuilt(block))?;
        let sides = [
            (proposer, trade.cards_given(), trade.cash(), trade.take),
            (other, trade.cards_taken(), trade.cash().saturating_neg(), trade.give),
        ];
        for (side, cards, pays, gets) in sides {
            let missing = pays.saturating_add(self.interest_on(gets) - side.cash());
            if side.jail_cards().len() < cards {
                return Err(Refusal::TooFewCards { player: side.seat() });
            } else if missing > 0 {
                return Err(Refusal::TradeTooDear { player: side.seat(), missing });
            }
        }
        Ok(())
    }

    pub(super) fn propose(&mut self, trade: Trade, observer: &mut (impl Observer + ?Sized)) {
        self.turn.offers += 1;
        self.phase = Phase::Trade(trade);
        observer.observe(Event::Proposed { player: self.table.turn_of, trade });
    }

    pub(super) fn turn_down(&mut self, partner: Seat, observer: &mut (impl Observer + ?Sized)) {
        let refused_offers = &mut self.refused_offers[self.table.turn_of.slot()];
        *refused_offers = refused_offers.with_refusal(partner, self.table.turns_played);
        self.continue_turn(observer);
    }

    pub(super) fn exchange(&mut self, trade: &Trade, observer: &mut (impl Observer + ?Sized)) {
        let (mover, other) = (self.table.turn_of, trade.partner());
        observer.observe(Event::Accepted { player: other });
        let (payer, payee) = if trade.cash() > 0 { (mover, other) } else { (other, mover) };
        let cash =
            Debt { amount: trade.cash().abs(), creditor: Some(payee), reason: Reason::Trade };
        self.settle(payer, cash, observer);

        self.transfer(trade.give, mover, Some(other), observer);
        self.transfer(trade.take, other, Some(mover), observer);
        let given = self.player(mover).jail_cards().take(trade.cards_given());
        let taken = self.player(other).jail_cards().take(trade.cards_taken());
        self.transfer_cards(given, mover, Some(other), observer);
        self.transfer_cards(taken, other, Some(mover), observer);

        for (player, blocks) in [(mover, trade.take), (other, trade.give)] {
            let interest = self.receive_mortgaged(blocks);
            self.settle(player, interest, observer);
        }
        self.continue_turn(observer);
    }

    pub(super) fn transfer(
        &mut self,
        blocks: BlockSet,
        from: Seat,
        to: Option<Seat>,
        observer: &mut (impl Observer + ?Sized),
    ) {
        for block in blocks.iter() {
            self.set_owner(block, to);
            observer.observe(Event::Transferred { from, to, block });
        }
    }

    pub(super) fn transfer_cards(
        &mut self,
        cards: impl Iterator<Item = CardId>,
        from: Seat,
        to: Option<Seat>,
        observer: &mut (impl Observer + ?Sized),
    ) {
        for card in cards {
            self.pass_jail_card(card, from, to);
            observer.observe(Event::CardTransferred { from, to, card });
        }
    }
}
