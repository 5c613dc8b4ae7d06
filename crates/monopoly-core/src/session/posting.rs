//! Offers between people that don't stop the game.
//!
//! The rules know nothing of them. One that is accepted is played as an ordinary offer and `accept`.

use alloc::{string::String, vec::Vec};

use super::{history::Step, live::Session};
use crate::{
    game::{Action, Event, Game, Refusal, Trade},
    narration::Narrator,
    seat::Seat,
};

/// Classic: an offer that was [posted](super::Move::Post), and is still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PostedOffer {
    /// What it is answered by. No other offer of the game has it, so a late answer can't take other terms.
    pub number: u32,
    /// Who posted it.
    pub proposer: Seat,
    /// The terms, from their side.
    pub trade: Trade,
    /// Whether it has been accepted, and waits only for a moment when the rules allow a trade.
    pub is_agreed: bool,
}

impl PostedOffer {
    /// The offer as a sentence, for a list of those that are open.
    #[must_use]
    pub fn describe(&self, narrator: &Narrator) -> String {
        let Self { number, proposer: player, trade, is_agreed } = *self;
        narrator.tell(Event::Posted { player, number, trade })
            + if is_agreed { " It is agreed." } else { "" }
    }

    /// Whether it is still legal, and is still what it was before a change of the game.
    fn holds(&self, before: &Game, now: &Game) -> bool {
        let Self { proposer, trade, .. } = *self;
        let keeps_cards = |seat, cards| {
            cards == 0
                || before
                    .player(seat)
                    .jail_cards()
                    .all(|card| now.player(seat).jail_cards().any(|it| it == card))
        };
        check_terms(now, proposer, trade).is_ok()
            && trade
                .give
                .union(trade.take)
                .iter()
                .all(|it| before.is_mortgaged(it) == now.is_mortgaged(it))
            && keeps_cards(proposer, trade.cards_given())
            && keeps_cards(trade.partner(), trade.cards_taken())
    }
}

impl Session {
    /// Classic: the posted offers that are open, from the oldest. Everyone may see them.
    #[must_use]
    pub fn offers(&self) -> &[PostedOffer] {
        &self.offers
    }

    pub(super) fn check_post(&self, player: Seat, trade: Trade) -> Result<(), Refusal> {
        let rules = self.game.board().rules();
        if !rules.any_time() || rules.trade_offers() == 0 {
            return Err(Refusal::NoPosting);
        }
        check_terms(&self.game, player, trade)
    }

    pub(super) fn post(&mut self, player: Seat, trade: Trade, events: &mut Vec<Event>) {
        for offer in self.offers.clone().iter().filter(|offer| !offer.is_agreed) {
            match (offer.proposer, offer.trade.partner()) {
                sides if sides == (player, trade.partner()) => {
                    self.withdraw_posted(offer.number, events)
                }
                sides if sides == (trade.partner(), player) => {
                    self.answer(offer.number, false, events)
                }
                _ => {}
            }
        }
        let posted =
            self.history.iter().filter(|it| matches!(it, Step::Told(Event::Posted { .. })));
        let number = posted.count() as u32 + 1;
        self.offers.push(PostedOffer { number, proposer: player, trade, is_agreed: false });
        self.record(Step::Told(Event::Posted { player, number, trade }), events);
    }

    /// The offer of this number, if it waits for this player's answer.
    pub(super) fn offer_to(&self, player: Seat, number: u32) -> Result<&PostedOffer, Refusal> {
        self.offers_to(player).find(|it| it.number == number).ok_or(Refusal::NoSuchOffer { number })
    }

    pub(super) fn offers_to(&self, player: Seat) -> impl Iterator<Item = &PostedOffer> {
        self.offers.iter().filter(move |it| it.trade.partner() == player && !it.is_agreed)
    }

    pub(super) fn answer(&mut self, number: u32, accepts: bool, events: &mut Vec<Event>) {
        let offer = self.take_offer(number);
        self.offers.extend(accepts.then_some(PostedOffer { is_agreed: true, ..offer }));
        self.offers.sort_by_key(|offer| offer.number);
        let (player, to) = (offer.trade.partner(), offer.proposer);
        self.record(Step::Told(Event::Answered { player, to, accepts }), events);
    }

    /// The number of the posted offer that is meant, or `None` for the one that the game waits on.
    pub(super) fn offer_to_withdraw(
        &self,
        player: Seat,
        number: Option<u32>,
    ) -> Result<Option<u32>, Refusal> {
        let own = self.offers.iter().filter(|it| it.proposer == player && !it.is_agreed);
        match (number, &own.map(|it| it.number).collect::<Vec<_>>()[..]) {
            (None, _) if self.game.open_offer().is_some_and(|(by, _)| by == player) => Ok(None),
            (None, &[only]) => Ok(Some(only)),
            (None, _) => Err(Refusal::NothingToWithdraw),
            (Some(number), own) if own.contains(&number) => Ok(Some(number)),
            (Some(number), _) => Err(Refusal::NoSuchOffer { number }),
        }
    }

    pub(super) fn withdraw_posted(&mut self, number: u32, events: &mut Vec<Event>) {
        let PostedOffer { proposer: player, trade, .. } = self.take_offer(number);
        self.record(Step::Told(Event::Withdrawn { player, to: trade.partner() }), events);
    }

    /// The number of the first agreed offer that the rules allow now.
    pub(super) fn agreed_offer(&self) -> Option<u32> {
        let is_allowed = |it: &&PostedOffer| {
            it.is_agreed
                && self.game.classic().is_some_and(|state| state.phase.allows_managing())
                && self.game.check_for(it.proposer, it.trade.into()).is_ok()
        };
        self.offers.iter().find(is_allowed).map(|offer| offer.number)
    }

    pub(super) fn carry_out_offer(&mut self, number: u32, events: &mut Vec<Event>) {
        let PostedOffer { proposer, trade, .. } = self.take_offer(number);
        self.record(Step::Auto(proposer, trade.into()), events);
        self.record(Step::Auto(trade.partner(), Action::Accept), events);
    }

    pub(super) fn lapse_offers(&mut self, before: &Game, events: &mut Vec<Event>) {
        if self.game.outcome().is_some() {
            self.offers.clear();
        }
        let lapsed: Vec<_> =
            self.offers.extract_if(.., |it| !it.holds(before, &self.game)).collect();
        for PostedOffer { proposer: player, trade, .. } in lapsed {
            self.record(Step::Told(Event::Lapsed { player, to: trade.partner() }), events);
        }
    }

    fn take_offer(&mut self, number: u32) -> PostedOffer {
        let at = self.offers.iter().position(|offer| offer.number == number);
        self.offers.remove(at.expect("the move has been checked"))
    }
}

fn check_terms(game: &Game, proposer: Seat, trade: Trade) -> Result<(), Refusal> {
    game.preview_trade(proposer, trade)?;
    let out = [proposer, trade.partner()].into_iter().find(|&seat| game.player(seat).is_out());
    out.map_or(Ok(()), |player| Err(Refusal::NotPlaying { player }))
}
