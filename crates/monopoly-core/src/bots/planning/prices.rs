//! The price at which a partner is expected to take a trade.

use super::{
    Partner, Planner,
    building::Steps,
    partner::rounds_since_refusal,
    quiet,
    tuning::{LEAST_RAISE, ROUNDS_WITHOUT_CREDIT, SWEETENER},
};
use crate::{
    bots::classic::{economy::Economy, judge::Judge},
    game::Trade,
    money::{MAX_AMOUNT, Money},
};

/// Prices are multiples of this.
pub const PRICE_STEP: Money = 5;

impl Planner<'_> {
    /// What to pay with these properties, if there is a price that the partner may take. A tough
    /// one's still needs [sweetening](Self::sweetened).
    pub(super) fn price(&self, judge: &Judge<'_>, trade: Trade) -> Option<Money> {
        match self.partner(trade.partner()) {
            Partner::Easy => self.going_rate(trade),
            Partner::Shrewd | Partner::Tough => {
                let (least, most) = self.classic().cash_range(self.seat(), &trade);
                judge
                    .with_prices(trade, |appeal| lowest_price(least, most, |it| appeal(it) > 0.0))
                    .or_else(|| self.price_on_credit(trade))
            }
            Partner::Unwilling => None,
        }
    }

    /// The offer, made clearly better than any like it that was refused.
    pub(super) fn above_refused(&self, trade: Trade) -> Trade {
        let raise = (LEAST_RAISE * self.game.board().mean_price() as f32) as Money;
        match self.classic().short_of_refused(self.seat(), &trade) {
            0 => trade,
            short => trade.pay(trade.cash() + short.min(MAX_AMOUNT) + raise - 1),
        }
    }

    /// The offer with as much more cash as the expert would want in the partner's place.
    pub(super) fn sweetened(&self, trade: Trade) -> Option<Trade> {
        let is_taken = |cash| {
            let asked = self.proposed(trade.pay(cash)).map(|steps| steps.game);
            let partner = asked.as_ref().and_then(|asked| Planner::new(self.network, asked));
            partner
                .and_then(|partner| partner.yes_and_no(self.seat(), trade.pay(cash)))
                .is_some_and(|[yes, no]| yes.score() > no.score() + SWEETENER)
        };
        let (_, most) = self.classic().cash_range(self.seat(), &trade);
        lowest_price(trade.cash(), most.max(trade.cash()), is_taken).map(|cash| trade.pay(cash))
    }

    /// No one is expected to part with a complete group at the going rate.
    fn going_rate(&self, trade: Trade) -> Option<Money> {
        let game = self.classic();
        let markup = u8::from(game.completes_only_for(self.me, &trade));
        let price =
            (game.face_value_of_all(trade.take) << markup) - game.face_value_of_all(trade.give);
        let (least, _) = game.cash_range(self.seat(), &trade);
        (!trade.take.overlaps(game.complete)).then_some(price.max(least))
    }

    /// The lowest price for a group's last streets, with all spare properties mortgaged.
    fn price_on_credit(&self, trade: Trade) -> Option<Money> {
        let (economy, owned) = (Economy::of(self.classic()), self.me.owned().union(trade.take));
        let group = economy.board.same_group(trade.take.first()?);
        let kept = group.union(trade.give);
        let credit = economy.loans(economy.spare_properties(self.me.owned()).difference(kept));
        let has_just_refused =
            self.classic().refused_offers[self.seat().slot()].by.contains(trade.partner())
                && rounds_since_refusal(self.classic(), self.seat()) < ROUNDS_WITHOUT_CREDIT;
        if credit == 0
            || has_just_refused
            || self.classic().trade_records[trade.partner().slot()].is_stubborn()
            || !group.is_subset(owned.intersection(economy.board.streets()))
        {
            return None;
        }
        let mut steps = Steps::from(self.game);
        steps.raise(self.me.cash() + credit, kept)?;
        let judge = Judge::new(Economy::of(quiet::classic(&steps.game)), self.seat());
        let cash = self.me.cash() - self.classic().interest_on(trade.take);
        judge.with_prices(trade, |appeal| lowest_price(cash, cash + credit, |it| appeal(it) > 0.0))
    }
}

/// The lowest price in a range that is taken, where any higher one is taken too.
pub fn lowest_price(least: Money, most: Money, is_taken: impl Fn(Money) -> bool) -> Option<Money> {
    if least > most || !is_taken(most) {
        return None;
    }
    let price = |steps: Money| (steps * PRICE_STEP).min(most);
    let (mut refused, mut taken) =
        ((least - 1).div_euclid(PRICE_STEP), most.div_euclid(PRICE_STEP) + 1);
    while taken - refused > 1 {
        let middle = refused.midpoint(taken);
        if is_taken(price(middle)) { taken = middle } else { refused = middle }
    }
    Some(price(taken))
}
