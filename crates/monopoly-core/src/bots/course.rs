//! How the investor weighs a choice of the course game.

use crate::board::income::course::{BoardFigures, PropertyIncome};
use crate::{
    board::{BlockId, BlockSet, MAX_HOUSES},
    game::{Action, Decision, Game, not_course},
    money::Money,
};

// These weights have no unit, so they hold for any board. They come from an evolution-strategy
// search on wins against `computer` and `greedy`, over the course board, four variants of it, a table
// of four and twelve random boards. The cap on rents was set with the course board's rents multiplied.

/// How far it looks ahead, in payback times of the board as a whole.
const RENT_HORIZON: f64 = 4.2;
/// The share of the gain from houses not yet built that it counts on.
const UNBUILT_HOUSES: f64 = 0.1;
/// The share of the unsold properties' cost that it expects to have a use for.
const DEMAND: f64 = 0.13;
/// The share of those properties' return that cash in hand is credited with.
const CASH_RETURN: f64 = 0.35;
/// For how many rolls it counts the chance of reaching a bargain that it can afford.
const BARGAIN_ROLLS: f64 = 1.4;
/// The cash, in typical bills, at which it no longer fears a forced sale.
const SAFE_BILLS: f64 = 2.8;
/// The weight of that fear.
const FORCED_SALE_WEIGHT: f64 = 16.0;

#[inline]
pub fn choose(game: &Game, decision: Decision) -> Action {
    match decision {
        Decision::Roll => Action::Roll,
        Decision::Offer { price, .. }
        | Decision::JustBought { house_price: price, .. }
        | Decision::OwnProperty { house_price: price, .. }
            if game.table().mover().cash() < price =>
        {
            Action::EndTurn
        }
        Decision::Offer { .. }
        | Decision::JustBought { .. }
        | Decision::OwnProperty { .. }
        | Decision::FreeHouse
        | Decision::Debt { .. }
        | not_course!() => weigh(game, decision).unwrap_or(Action::EndTurn),
    }
}

fn weigh(game: &Game, decision: Decision) -> Option<Action> {
    let outlook = Outlook::new(game);
    match decision {
        Decision::Offer { block, .. } => {
            outlook.should_invest(block, None, MAX_HOUSES).then_some(Action::Buy)
        }
        Decision::JustBought { block, .. } | Decision::OwnProperty { block, .. } => {
            let houses = game.houses(block);
            let most = if matches!(decision, Decision::JustBought { .. }) {
                MAX_HOUSES
            } else {
                houses + 1
            };
            outlook.should_invest(block, Some(houses), most).then_some(Action::Build)
        }
        Decision::FreeHouse => {
            let gain = |block| {
                let houses = game.houses(block);
                outlook.property_worth(block, houses + 1) - outlook.property_worth(block, houses)
            };
            game.sites().best(gain).map(Action::PlaceHouse)
        }
        Decision::Debt { amount, .. } => {
            let shortfall = amount - game.table().mover().cash();
            game.table()
                .mover()
                .owned()
                .best(|block| -outlook.loss_per_coin(block, shortfall))
                .map(Action::Sell)
        }
        Decision::Roll | not_course!() => None,
    }
}

/// What things are worth to the deciding player in one position, in money.
struct Outlook<'a> {
    game: &'a Game,
    figures: &'a BoardFigures,
    /// The opponents' rolls that rent is counted for.
    rolls: f64,
    /// The share of a property's cost that counts for itself: it does at the turn limit.
    cost_share_kept: f64,
    unsold: BlockSet,
    /// About how much cash could still be put to work.
    demand: f64,
    /// What a first coin of that cash is worth beyond its face.
    premium: f64,
}

impl<'a> Outlook<'a> {
    #[inline]
    fn new(game: &'a Game) -> Self {
        let (board, figures) = (game.board(), BoardFigures::of(game.board()));
        let horizon = RENT_HORIZON * figures.payback;
        let rolls = horizon.min((board.last_turn() - game.turns_played()) as f64);
        let unsold = game.table().unsold();
        let incomes = unsold.iter().map(|block| figures.property_income(block));
        let (income, cost) =
            incomes.fold((0.0, 1.0), |sum, p| (sum.0 + p.best_income, sum.1 + p.best_cost));
        let (demand, premium) = (DEMAND * cost, CASH_RETURN * rolls * income / cost);
        Self {
            game,
            figures,
            rolls,
            cost_share_kept: 1.0 - rolls / horizon,
            unsold,
            demand,
            premium,
        }
    }

    /// The worth of owning a property with this many houses.
    #[inline]
    fn property_worth(&self, block: BlockId, houses: u8) -> f64 {
        let (deed, incomes) =
            (self.game.board().deed_of(block), self.figures.property_income(block).incomes);
        let income = incomes[usize::from(houses) % incomes.len()];
        let room = f64::from((MAX_HOUSES - houses).max(1));
        let per_house = self.rolls * (incomes[usize::from(MAX_HOUSES)] - income) / room;
        let growth =
            (per_house - (1.0 - self.cost_share_kept) * deed.house_price() as f64).max(0.0);
        self.rolls * income
            + self.cost_share_kept * deed.cost(houses) as f64
            + UNBUILT_HOUSES * growth
    }

    /// The worth of cash in hand, each coin a little less than the one before.
    #[inline]
    fn cash(&self, cash: f64) -> f64 {
        cash + self.premium * self.demand * cash / (cash + self.demand)
    }

    /// Whether to pay for more than `now` (the houses, or `None` if it is unsold) on the block
    /// just reached, where up to `most` houses may stand by the end of the turn.
    #[inline]
    fn should_invest(&self, here: BlockId, now: Option<u8>, most: u8) -> bool {
        let (me, deed) = (self.game.table().mover(), self.game.board().deed_of(here));
        let others = me.owned().without(here).iter();
        let least_loss = others
            .map(|block| self.sale_loss(block, self.game.houses(block)))
            .fold(f64::INFINITY, f64::min);

        let (cash, paid) = (me.cash() as f64, now.map_or(0, |houses| deed.cost(houses)));
        let idle = match now {
            Some(houses) => self.worth(here, houses, cash, least_loss),
            None if me.owned().is_empty() => self.cash(cash),
            None => self.cash(cash) - self.forced_sale_risk(cash) * least_loss.max(0.0),
        };
        // The dearest plan first, and the bargains last, as that order mostly ends the work
        // soonest.
        for houses in (now.map_or(0, |houses| houses + 1)..most + 1).rev() {
            let left = cash - (deed.cost(houses) - paid) as f64;
            if left >= 0.0 {
                let gain = self.worth(here, houses, left, least_loss) - idle;
                if gain > 0.0 && gain > self.bargains_missed(cash, left, here) {
                    return true;
                }
            }
        }
        false
    }

    /// The worth of this cash and a property, where a forced sale of any other would lose at least
    /// `least_loss`.
    #[inline]
    fn worth(&self, block: BlockId, houses: u8, cash: f64, least_loss: f64) -> f64 {
        let loss = least_loss.min(self.sale_loss(block, houses)).max(0.0);
        self.property_worth(block, houses) + self.cash(cash) - self.forced_sale_risk(cash) * loss
    }

    #[inline]
    fn sale_loss(&self, block: BlockId, houses: u8) -> f64 {
        self.property_worth(block, houses)
            - self.game.board().deed_of(block).proceeds(houses) as f64
    }

    /// The gain to expect from soon reaching another unsold property, among those that cash of
    /// `before` could develop and cash of `after` can't.
    #[inline]
    fn bargains_missed(&self, before: f64, after: f64, here: BlockId) -> f64 {
        let gains = self.unsold.without(here).iter().map(|block| {
            let PropertyIncome { landing, best_income, best_cost, .. } =
                self.figures.property_income(block);
            let missed = (after < best_cost) & (best_cost <= before);
            f64::from(missed) * landing * (self.rolls * best_income - best_cost).max(0.0)
        });
        BARGAIN_ROLLS * gains.sum::<f64>()
    }

    /// How heavily the loss of a forced sale weighs with this little cash.
    #[inline]
    fn forced_sale_risk(&self, cash: f64) -> f64 {
        let exposure = (1.0 - cash / (SAFE_BILLS * self.figures.typical_bill)).max(0.0);
        FORCED_SALE_WEIGHT * self.figures.bills_per_roll * exposure
    }

    /// What selling a property loses for each coin of the shortfall that it covers.
    fn loss_per_coin(&self, block: BlockId, shortfall: Money) -> f64 {
        let houses = self.game.houses(block);
        let proceeds = self.game.board().deed_of(block).proceeds(houses);
        let change = self.cash((proceeds - shortfall).max(0) as f64);
        (self.property_worth(block, houses) - change) / (proceeds.min(shortfall) as f64).max(1e-9)
    }
}
