//! Which offer to make. The network says what a trade is worth, and `prices` what it will cost.

use alloc::vec::Vec;

use super::{
    Candidate, Partner, Plan, Planner, after, best,
    building::Steps,
    quiet,
    tuning::{
        GOING_RATE_BONUS, OFFER_MARGIN, OFFER_SLACK, OFFERS_KEPT, OFFERS_PRICED, WORTH_TRADING,
    },
};
use crate::{
    board::BlockSet,
    bots::classic::{
        economy::{Economy, groups_among},
        judge::Judge,
        offers,
    },
    game::{Action, Decision, Game, Player, Trade},
};

/// An offer that is taken to be accepted.
struct Offer {
    trade: Trade,
    /// The game just after it.
    traded: Game,
    /// The plan to do nothing more.
    plan: Candidate,
}

impl Planner<'_> {
    /// The best few offers, each followed by the best building that it leaves room for.
    pub(super) fn offers(&self) -> Vec<Candidate> {
        let has_partner = self.partners.iter().any(|&it| it != Some(Partner::Unwilling));
        if self.is_waiting() || !has_partner || self.game.offers_left(self.seat()) == 0 {
            return Vec::new();
        }
        let Some(idle) = after(self.game, self.ending()) else { return Vec::new() };
        let (now, economy) = (self.chance_in(idle), Economy::of(self.classic()));
        if !WORTH_TRADING.contains(&now) {
            return Vec::new();
        }
        let (judge, mut found) = (Judge::new(economy, self.seat()), Vec::new());
        for partner in
            self.classic().table.holdings.contenders().filter(|it| it.seat() != self.seat())
        {
            self.each_exchange(partner, |trade| {
                let priced = self.price(&judge, trade).map(|price| trade.pay(price));
                let offer = priced.and_then(|trade| self.offer(self.above_refused(trade)));
                found.extend(offer.filter(|offer| offer.plan.score() > now - OFFER_SLACK));
            });
        }
        // The network takes everyone for a good player, so it can't see how much more a property is
        // worth among those who sell at the going rate. The investor can.
        let usual = offers::best_offer(economy);
        let usual = usual
            .filter(|trade| self.partner(trade.partner()) == Partner::Easy)
            .and_then(|trade| self.offer(trade));
        found.extend(usual.map(|offer| Offer {
            plan: Candidate { handicap: 0.0, ..offer.plan }.needing(-GOING_RATE_BONUS),
            ..offer
        }));

        found.sort_by(|a, b| b.plan.score().total_cmp(&a.plan.score()));
        let priced = found.into_iter().take(OFFERS_PRICED).filter_map(|offer| {
            match self.partner(offer.trade.partner()) {
                Partner::Tough => self.offer(self.sweetened(offer.trade)?),
                Partner::Easy | Partner::Shrewd | Partner::Unwilling => Some(offer),
            }
        });
        let mut priced: Vec<_> = priced.collect();
        priced.sort_by(|a, b| b.plan.score().total_cmp(&a.plan.score()));
        priced.into_iter().take(OFFERS_KEPT).map(|offer| self.built_on(offer)).collect()
    }

    /// Gives each purchase, sale and swap of all that one side has of a kind. Their cash is still
    /// open.
    fn each_exchange(&self, partner: &Player, mut consider: impl FnMut(Trade)) {
        let lots = |owner: &Player| {
            let owned = owner.owned().difference(self.classic().developed);
            let lots = groups_among(self.game.board(), owned)
                .map(move |(_, kind)| (kind.intersection(owned), kind));
            lots.chain([(BlockSet::EMPTY, BlockSet::EMPTY)])
        };
        for (take, kind) in lots(partner) {
            for (give, _) in lots(self.me).filter(|&(_, other)| other != kind) {
                let trade = give.iter().fold(Trade::with(partner.seat()), Trade::give);
                consider(take.iter().fold(trade, Trade::take));
            }
        }
    }

    /// The steps up to this offer. `None` if it is illegal, even after mortgages.
    pub(super) fn proposed(&self, trade: Trade) -> Option<Steps> {
        let mut steps = Steps::from(self.game);
        self.propose(&mut steps, trade).map(|()| steps)
    }

    pub(super) fn propose(&self, steps: &mut Steps, trade: Trade) -> Option<()> {
        let board = self.game.board();
        let kept =
            trade.take.iter().fold(trade.give, |kept, block| kept.union(board.same_group(block)));
        steps.raise(trade.cash() + self.classic().interest_on(trade.take), kept)?;
        steps.take(trade.into())
    }

    fn offer(&self, trade: Trade) -> Option<Offer> {
        let mut steps = self.may_propose(trade).then(|| self.proposed(trade))??;
        steps.take(Action::Accept)?;
        while let Some((seat, decision @ Decision::Mortgaged { .. })) = steps.game.due() {
            quiet::step(&mut steps.game, seat, decision);
        }
        let plan =
            self.candidate(steps.first?, Plan::Offer { trade }, after(&steps.game, self.ending())?);
        Some(Offer { trade, traded: steps.game, plan: plan.needing(OFFER_MARGIN) })
    }

    fn built_on(&self, Offer { traded, plan, .. }: Offer) -> Candidate {
        match Planner::new(self.network, &traded).and_then(|then| best(then.building_plans())) {
            Some(built) => Candidate { after: built.after, chance: built.chance, ..plan },
            None => plan,
        }
    }
}
