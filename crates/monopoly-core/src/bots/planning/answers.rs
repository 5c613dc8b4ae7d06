//! Answering an offer.

use alloc::{vec, vec::Vec};

use super::{Candidate, Plan, Planner, after, prices::lowest_price, tuning::ANSWER_MARGIN};
use crate::{
    bots::classic::{economy::Economy, judge::Judge},
    game::{Action, Trade},
    seat::Seat,
};

impl Planner<'_> {
    /// Refusing, accepting, and the best counter-offer that the investor would take.
    pub(super) fn answers(&self, proposer: Seat, offer: Trade) -> Vec<Candidate> {
        let Some([yes, no]) = self.yes_and_no(proposer, offer) else { return vec![] };
        let counter = self.counter_offer(proposer, offer).filter(|_| !self.is_gift(offer));
        let answers = [no, yes].into_iter().chain(counter);
        answers.filter(|answer| !self.breaks_a_rule(answer.action)).collect()
    }

    /// Accepting and refusing.
    pub(super) fn yes_and_no(&self, proposer: Seat, offer: Trade) -> Option<[Candidate; 2]> {
        let (yes, no) = (self.single(Action::Accept)?, self.single(Action::Pass)?);
        let yes = if self.is_gift(offer) {
            Candidate { handicap: -1.0, ..yes }
        } else {
            self.wary(yes, &no, proposer)
        };
        Some([yes, no])
    }

    pub(super) fn is_gift(&self, offer: Trade) -> bool {
        offer.take.is_empty()
            && offer.cards_taken() == 0
            && offer.cash() >= self.classic().interest_on(offer.give)
    }

    /// The proposer picked this trade from many, perhaps because the network is wrong about it. So
    /// it must gain a margin, and as much as the proposer gains.
    fn wary(&self, accept: Candidate, refuse: &Candidate, proposer: Seat) -> Candidate {
        let theirs = |plan: &Candidate| self.network.judge(plan.after.clone())[proposer.slot()];
        let handicap = (theirs(&accept) - theirs(refuse)).max(0.0);
        Candidate { handicap, ..accept }.needing(ANSWER_MARGIN)
    }

    fn counter_offer(&self, proposer: Seat, offer: Trade) -> Option<Candidate> {
        if self.classic().counter_offers_left() == 0 {
            return None;
        }
        let (game, terms) = (self.classic(), offer.reversed(proposer));
        let judge = Judge::new(Economy::of(game), self.seat());
        let (least, _) = game.cash_range(self.seat(), &terms);
        let price = judge.with_prices(terms, |appeal| {
            lowest_price(least, terms.cash() - 1, |it| appeal(it) > 0.0)
        })?;
        let counter = terms.pay(price);
        let accepted = after(&after(self.game, counter.into())?, Action::Accept)?;
        Some(
            self.candidate(counter.into(), Plan::Offer { trade: counter }, accepted)
                .needing(ANSWER_MARGIN),
        )
    }
}
