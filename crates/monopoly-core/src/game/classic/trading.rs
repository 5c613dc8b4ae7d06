//! Trades: offers, counter-offers, and what an accepted one moves.

use super::{
    phase::{Phase, Proposal},
    state::Classic,
};
use crate::{
    board::{BlockSet, CardId},
    game::{Event, Observer, Reason, Refusal, Trade, table::Debt},
    money::Money,
    seat::Seat,
};

impl Classic {
    /// How many offers a player has made in this turn.
    #[inline]
    pub fn offers_made(&self, player: Seat) -> u8 {
        self.turn.offers[player.slot()]
    }

    /// How many more they may make.
    #[inline]
    pub fn offers_left(&self, player: Seat) -> u32 {
        self.table.board.rules().trade_offers() - u32::from(self.offers_made(player))
    }

    /// How many more counter-offers the open exchange may have.
    pub fn counter_offers_left(&self) -> u32 {
        let Phase::Trade(proposal) = self.phase else { return 0 };
        self.table.board.rules().counter_offers() - u32::from(proposal.counters)
    }

    /// Whether the player who is acting may make this offer now.
    #[inline]
    pub fn may_offer(&self, player: Seat, trade: &Trade) -> bool {
        self.check_offer_in(self.phase, player, trade) == Some(Ok(()))
    }

    /// The check of an offer. It is `None` if no offer at all may be made at such a decision.
    pub(super) fn check_offer_in(
        &self,
        phase: Phase,
        player: Seat,
        trade: &Trade,
    ) -> Option<Result<(), Refusal>> {
        let check_partner = || {
            if let Phase::Trade(Proposal { proposer, .. }) = phase
                && trade.partner() != proposer
            {
                Err(Refusal::CounterToProposer { proposer })
            } else {
                Ok(())
            }
        };
        Some(
            self.check_allowance_in(phase, player)?
                .and_then(|()| check_partner())
                .and_then(|()| self.check_terms(player, trade))
                .and_then(|()| self.check_debt_covered(player, trade)),
        )
    }

    /// The part of that check which doesn't depend on the offer.
    #[inline]
    pub fn check_allowance_in(&self, phase: Phase, player: Seat) -> Option<Result<(), Refusal>> {
        let rules = self.table.board.rules();
        Some(if let Phase::Trade(_) = phase {
            match rules.counter_offers() {
                0 => return None,
                limit if self.counter_offers_left() == 0 => {
                    Err(Refusal::NoCounterOffersLeft { limit })
                }
                _ => Ok(()),
            }
        } else if let (Phase::Debt(_, Debt { reason: Reason::Interest, .. }), true) =
            (phase, rules.trade_in_debt())
        {
            Err(Refusal::NoTradeForInterest)
        } else if !(phase.allows_managing()
            || (matches!(phase, Phase::Debt(..)) && rules.trade_in_debt()))
        {
            return None;
        } else if self.offers_left(player) == 0 {
            Err(Refusal::NoOffersLeft { limit: rules.trade_offers() })
        } else {
            Ok(())
        })
    }

    /// Refuses possible terms after which the debtor, if there is one, couldn't pay.
    pub(super) fn check_debt_covered(&self, proposer: Seat, trade: &Trade) -> Result<(), Refusal> {
        let Some((player, debt)) = self.open_debt() else { return Ok(()) };
        let own_side = if player == proposer { *trade } else { trade.reversed(proposer) };
        match debt.amount - self.raisable_after(player, &own_side) {
            ..=0 => Ok(()),
            missing => Err(Refusal::DebtNotCovered { player, missing }),
        }
    }

    /// What a player could raise after a trade, which is given from their side.
    pub(super) fn raisable_after(&self, player: Seat, trade: &Trade) -> Money {
        let loans = |blocks: BlockSet| -> Money {
            blocks
                .difference(self.mortgaged)
                .iter()
                .map(|block| self.table.board.deed_of(block).mortgage())
                .sum()
        };
        self.raisable(player) - trade.cash() - self.interest_on(trade.take) + loans(trade.take)
            - loans(trade.give)
    }

    /// The least and the most that a proposer could pay with the properties of this trade.
    pub fn cash_range(&self, proposer: Seat, trade: &Trade) -> (Money, Money) {
        let spare = |player, gets| self.player(player).cash() - self.interest_on(gets);
        (-spare(trade.partner(), trade.give), spare(proposer, trade.take))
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

    pub(super) fn propose(
        &mut self,
        player: Seat,
        trade: Trade,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let counters = if let Phase::Trade(answered) = self.phase {
            self.note_refusal(&answered);
            answered.counters + 1
        } else {
            self.turn.offers[player.slot()] += 1;
            0
        };
        self.agenda.debt = self.open_debt();
        self.phase = Phase::Trade(Proposal { proposer: player, counters, terms: trade });
        observer.observe(Event::Proposed { player, trade, counter: counters != 0 });
    }

    pub(in crate::game) fn withdraw(
        &mut self,
        player: Seat,
        to: Seat,
        observer: &mut (impl Observer + ?Sized),
    ) {
        observer.observe(Event::Withdrawn { player, to });
        self.continue_turn(observer);
    }

    /// Only the offer that began an exchange is remembered: a counter-offer pesters no one.
    pub(super) fn note_refusal(&mut self, proposal: &Proposal) {
        if proposal.counters == 0 {
            let refused = &mut self.refused_offers[proposal.proposer.slot()];
            *refused = refused.with_refusal(proposal.terms.partner(), self.table.turns_played);
            self.record_refusal(proposal);
        }
    }

    pub(super) fn exchange(
        &mut self,
        proposal: &Proposal,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let (proposer, other, trade) =
            (proposal.proposer, proposal.terms.partner(), &proposal.terms);
        observer.observe(Event::Accepted { player: other });
        self.record_trade(proposal);
        let (payer, payee) = if trade.cash() > 0 { (proposer, other) } else { (other, proposer) };
        let cash =
            Debt { amount: trade.cash().abs(), creditor: Some(payee), reason: Reason::Trade };
        self.settle(payer, cash, observer);

        self.transfer(trade.give, proposer, Some(other), observer);
        self.transfer(trade.take, other, Some(proposer), observer);
        let given = self.player(proposer).jail_cards().take(trade.cards_given());
        let taken = self.player(other).jail_cards().take(trade.cards_taken());
        self.transfer_cards(given, proposer, Some(other), observer);
        self.transfer_cards(taken, other, Some(proposer), observer);

        for (player, blocks) in [(proposer, trade.take), (other, trade.give)] {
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
