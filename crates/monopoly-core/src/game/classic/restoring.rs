//! What a stored position may claim about its turn and its piles.

use alloc::vec::Vec;

use super::{
    phase::{
        Agenda, Auction, CardDebts, NextStep, OpeningThrow, Phase, Proposal, RefusedOffers, Turn,
    },
    piles::CardPile,
    state::Classic,
};
use crate::{
    board::{BlockId, BlockType, CardId, Effect, Pile},
    game::{Player, Reason, table::Debt},
    money::{MAX_AMOUNT, MAX_CASH, Money},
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
    /// Takes on what the game that this one is a change of remembers. A pile whose cards have changed
    /// stays unseen.
    pub fn go_on_from(&mut self, old: &Self, keeps_turn: bool) -> Result<(), &'static str> {
        self.trade_records = old.trade_records;
        let pile = |at| {
            if sorted(&old.piles[at]) == sorted(&self.piles[at]) {
                old.piles[at]
            } else {
                self.piles[at]
            }
        };
        let not_later =
            |it: RefusedOffers| RefusedOffers { turn: it.turn.min(self.table.turns_played), ..it };
        let now = if keeps_turn && self.outcome().is_none() { old } else { &*self };
        self.restore(StoredTurn {
            phase: now.outcome().is_none().then_some(now.phase),
            turn: now.turn,
            agenda: now.agenda,
            piles: core::array::from_fn(pile),
            refused_offers: old.refused_offers.map(not_later),
        })
    }

    /// Takes on a stored turn. An error names the part that doesn't fit the position.
    pub fn restore(&mut self, stored: StoredTurn) -> Result<(), &'static str> {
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
        let may_be_new = matches!(
            self.phase,
            Phase::Roll | Phase::Jail | Phase::Over(_) | Phase::OpeningThrow(_) | Phase::Deal
        );
        let owes_fine = self.open_debt() == Some((mover.seat(), self.fine()));
        let rules = self.table.board.rules();
        let allowance = |seat| {
            if seat == mover.seat() || rules.any_time() || rules.trade_in_debt() {
                rules.trade_offers()
            } else {
                0
            }
        };
        (opened || (may_be_new && self.turn == Turn::default()))
            && (matches!(throw, 0 | 2..=12)
                || (self.throws_speed_die() && matches!(throw, 13..=15)))
            && (throw != 0 || (next_step == NextStep::Throw && doubles == 0))
            && doubles < TOO_MANY_DOUBLES + u8::from(next_step == NextStep::End)
            && (0..).map(Seat).zip(offers).all(|(seat, made)| u32::from(made) <= allowance(seat))
            && (next_step != NextStep::Leave
                || mover.is_bankrupt()
                || (owes_fine && mover.is_in_jail()))
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "nothing waits behind any other phase")]
    fn agenda_fits(&self) -> bool {
        let Agenda { received_mortgages, debt, to_auction, card_debts, second_move } = self.agenda;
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
            Phase::Trade(_) if debt.is_some() => received_mortgages.union(to_auction).is_empty(),
            Phase::Mortgaged(block) => to_auction.is_empty() && !received_mortgages.contains(block),
            Phase::Auction(auction) => {
                received_mortgages.is_empty() && !to_auction.contains(auction.block)
            }
            Phase::Offer | Phase::Card(_) | Phase::RentDice { .. } | Phase::PayOrDraw(..) => {
                Agenda { second_move: false, ..self.agenda }.is_empty()
            }
            _ => self.agenda.is_empty(),
        };
        let mover = self.table.mover();
        let is_on_the_way = self.turn.throw != 0 && !mover.is_in_jail() && !mover.is_bankrupt();
        fits_phase
            && (!second_move || (is_on_the_way && self.throws_speed_die()))
            && debt.is_none_or(|(debtor, debt)| self.waiting_debt_fits(debtor, debt))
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
            Phase::Debt(debtor, debt) => {
                self.debt_fits(debtor, debt) && self.would_be_asked(debtor, debt)
            }
            Phase::BuildingAuction(auction) => self.building_auction_fits(auction),
            Phase::Site { hotel, winner } => {
                board.rules().building_auctions()
                    && self.table.holdings.seats().contains(winner)
                    && self.left_of(hotel) == 1
                    && self.listing().len() != 0
            }
            Phase::PayOrDraw(amount, pile) => {
                has_moved && self.has_drawn_a_choice(pile, |asked| asked == amount)
            }
            Phase::OpeningThrow(round) => self.is_untouched() && self.round_fits(round),
            Phase::Deal => self.is_untouched() && self.has_more_to_deal(),
            Phase::Mortgaged(block) => self.mortgaged.contains(block),

            Phase::Roll | Phase::MoveDice => to_throw && !mover.is_in_jail(),
            Phase::Jail | Phase::JailDice => to_throw && mover.is_in_jail(),
            Phase::SpeedDie(_) => to_throw && !mover.is_in_jail() && self.throws_speed_die(),
            Phase::Move { dice: [a, b], anywhere } => {
                let is_triple = a == b && a.value() <= 3 && self.turn.throw == 3 * a.value();
                let fits_dice =
                    if anywhere { is_triple } else { self.turn.throw == a.value() + b.value() };
                has_moved
                    && self.throws_speed_die()
                    && fits_dice
                    && to_throw == (a == b && !anywhere)
            }
            Phase::End => !to_throw,
            Phase::Trade(proposal) => self.proposal_fits(proposal),
            Phase::Offer => {
                has_moved
                    && self.buyers().contains(mover.seat())
                    && board.deed(block).is_some()
                    && self.table.holdings.owner(block).is_none()
            }
            Phase::Card(pile) => {
                let is_due =
                    board.pile_at(block) == Some(pile) || self.has_drawn_a_choice(pile, |_| true);
                has_moved && is_due && self.may_draw(pile)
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
                && (self.lowest_bid_over(0)..=self.player(leader).cash()).contains(&high_bid)
        };
        self.table.board.rules().auctions()
            && self.table.board.deed(block).is_some()
            && self.table.holdings.owner(block).is_none()
            && bidders.is_subset(self.buyers())
            && bidders.contains(asked)
            && high_bidder.map_or(high_bid == 0, leads)
    }

    fn building_auction_fits(&self, auction: Auction) -> bool {
        let Auction { block, high_bid, high_bidder, bidders, asked } = auction;
        let rules = self.table.board.rules();
        let builder = self.table.board.deed(block).and(self.table.holdings.owner(block));
        let (Some(builder), Some(leader)) = (builder, high_bidder) else { return false };
        let most = |seat| self.player(seat).cash() - self.house_price_for(seat, auction);
        rules.building_auctions()
            && (rules.any_time() || builder == self.table.turn_of)
            && self.sites_among(self.player(builder).owned()).contains(block)
            && most(builder) >= 0
            && bidders.is_subset(self.invited_to(auction))
            && bidders.contains(leader)
            && bidders.without(leader).contains(asked)
            && ((high_bid, leader) == (0, builder)
                || (rules.least_bid()..=most(leader)).contains(&high_bid))
    }

    fn proposal_fits(&self, Proposal { proposer, counters, terms }: Proposal) -> bool {
        let rules = self.table.board.rules();
        let opener = if counters.is_multiple_of(2) { proposer } else { terms.partner() };
        let may_open = match self.agenda.debt {
            Some((debtor, _)) => opener == debtor,
            None => opener == self.table.turn_of || rules.any_time(),
        };
        self.table.holdings.seats().contains(proposer)
            && may_open
            && self.offers_made(opener) != 0
            && u32::from(counters) <= rules.counter_offers()
            && self.check_terms(proposer, &terms).is_ok()
            && self.check_debt_covered(proposer, &terms).is_ok()
    }

    /// Whether this throw may have drawn a card that gives the choice of drawing from this pile.
    fn has_drawn_a_choice(&self, pile: Pile, fits: impl Fn(Money) -> bool) -> bool {
        let mut cards =
            self.table.board.deck().iter().filter(|card| card.pile() == Some(pile.other()));
        self.turn.drawn[pile.other() as usize]
            && cards.any(|card| matches!(card.effect(), Effect::PayOrDraw(amount) if fits(amount)))
    }

    /// Whether no turn has begun, and no one has moved.
    fn is_untouched(&self) -> bool {
        let is_on_start =
            |player: &Player| player.place() == BlockId::START && !player.is_bankrupt();
        self.table.turns_played == 0
            && !self.turn.opened
            && self.table.holdings.players().iter().all(is_on_start)
    }

    fn round_fits(&self, OpeningThrow { to_throw, best, leaders }: OpeningThrow) -> bool {
        self.table.board.rules().opening_throw()
            && self.table.holdings.sold().is_empty()
            && to_throw.union(leaders).is_subset(self.table.holdings.seats())
            && leaders.last() < to_throw.first()
            && if leaders.is_empty() { best == 0 } else { (2..=12).contains(&best) }
    }

    fn waiting_debt_fits(&self, debtor: Seat, debt: Debt) -> bool {
        let is_offered = matches!(self.phase, Phase::Trade(_)) && self.would_be_asked(debtor, debt);
        let is_traded =
            matches!(self.phase, Phase::Mortgaged(_)) && self.raisable(debtor) >= debt.amount;
        self.table.board.rules().trade_in_debt()
            && debt.reason != Reason::Interest
            && self.debt_fits(debtor, debt)
            && (is_offered || is_traded)
    }

    fn would_be_asked(&self, debtor: Seat, debt: Debt) -> bool {
        self.player(debtor).cash() < debt.amount
            && (self.raisable(debtor) >= debt.amount || self.may_trade_out(debtor, debt))
    }

    fn debt_fits(&self, debtor: Seat, Debt { amount, creditor, reason }: Debt) -> bool {
        let seats = self.table.holdings.seats();
        let reason_fits = match reason {
            Reason::Rent => creditor.is_some(),
            Reason::Tax | Reason::Fine | Reason::Interest => creditor.is_none(),
            Reason::Card => true,
            Reason::Salary
            | Reason::Trade
            | Reason::Pot
            | Reason::Resignation
            | Reason::Bid
            | Reason::SnakeEyes => false,
        };
        reason_fits
            && seats.contains(debtor)
            && creditor.is_none_or(|creditor| seats.without(debtor).contains(creditor))
            && (1..=MAX_CASH).contains(&amount)
    }
}

fn sorted(pile: &CardPile) -> Vec<CardId> {
    let mut cards = pile.cards().to_vec();
    cards.sort_unstable();
    cards
}
