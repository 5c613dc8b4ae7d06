//! What a player's cash and properties are worth together.

use super::{
    economy::{Economy, groups_among},
    market::Market,
    weights::{
        AMPLE_CASH, CASH_PREMIUM_FOR_BUYING, CASH_PREMIUM_FOR_SAFETY, FUTURE_SALARIES,
        MORTGAGED_RENT, OTHER_BEGUN_GROUPS, UNFUNDED_HOUSES,
    },
};
use crate::{
    board::{BlockId, BlockSet, income::classic::GroupIncome},
    game::Player,
};

/// How much counts of a property's loan, of its redemption and of its rent: while it is free, and while
/// it is mortgaged. It is a table, since a branch on that could not be predicted.
static SHARES: [[f64; 3]; 2] = [[1.0, 0.0, 1.0], [0.0, 1.0, MORTGAGED_RENT]];

/// A player's properties, valued as far as that doesn't depend on their cash.
#[derive(Clone, Copy)]
pub struct Estate<'a> {
    pub owned: BlockSet,
    pub market: Market,
    /// With no cash to build anything.
    fixed_worth: f64,
    /// What mortgaging the properties outside complete groups would bring, less what those owe.
    credit: f64,
    /// The complete groups that cash goes to, in that order.
    groups: BestTwo<'a, Complete>,
    /// The most promising of the groups that are begun.
    begun_groups: BestTwo<'a, Begun>,
    /// How much more than its face cash is worth to one who has none.
    premium: f64,
}

impl Estate<'_> {
    pub const EMPTY: Self = Self {
        owned: BlockSet::EMPTY,
        market: Market::NONE,
        fixed_worth: 0.0,
        credit: 0.0,
        groups: BestTwo([None; 2]),
        begun_groups: BestTwo([None; 2]),
        premium: 0.0,
    };
}

/// How far a complete group is built, as the mean of its streets, and what it gains at that.
#[derive(Clone, Copy)]
struct Complete {
    level: f64,
    gain: f64,
}

/// The chance of completing a group, and the cash and credit that this would take.
#[derive(Clone, Copy)]
struct Begun {
    chance: f64,
    entry_cost: f64,
}

/// Building up a group that is [`Complete`] or [`Begun`].
#[derive(Clone, Copy)]
struct BuildingPlan<'a, State> {
    group: &'a GroupIncome,
    /// A complete group's income for a coin, or what a begun one is expected to gain with cash enough.
    promise: f64,
    state: State,
}

/// The two most promising plans that it is shown, best first.
#[derive(Clone, Copy)]
struct BestTwo<'a, State>([Option<BuildingPlan<'a, State>>; 2]);

impl<'a, State: Copy> BestTwo<'a, State> {
    #[inline(always)]
    fn add(&mut self, group: &'a GroupIncome, promise: f64, state: State) {
        let ([first, second], plan) = (&mut self.0, BuildingPlan { group, promise, state });
        if first.is_none_or(|it| it.promise < promise) {
            *second = first.replace(plan);
        } else if second.is_none_or(|it| it.promise < promise) {
            *second = Some(plan);
        }
    }

    #[inline(always)]
    fn remove(&mut self, group: &GroupIncome) {
        let [first, second] = &mut self.0;
        if first.is_some_and(|it| it.group.streets == group.streets) {
            *first = second.take();
        } else if second.is_some_and(|it| it.group.streets == group.streets) {
            *second = None;
        }
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = &BuildingPlan<'a, State>> {
        self.0.iter().map_while(Option::as_ref)
    }
}

impl<'a> Economy<'a> {
    /// Fills an empty estate with these properties. It is large, so that is done where it will stay.
    #[inline(never)]
    pub fn value(&self, estate: &mut Estate<'a>, owned: BlockSet, market: Market) {
        let for_auction = market.unsold.only_if(self.board.rules().auctions());
        let premium = (1.0 - self.cost_share_kept)
            * (CASH_PREMIUM_FOR_SAFETY + CASH_PREMIUM_FOR_BUYING * self.share(for_auction));
        (estate.owned, estate.market, estate.premium) = (owned, market, premium);
        for (first, _) in groups_among(self.board, owned) {
            self.count_kind::<true>(estate, first);
        }
    }

    /// Gives an estate these properties instead, and values again only the kinds that differ. A
    /// plan that was left out stays so, which makes a sale seem a little dearer than it is.
    pub fn revalue(&self, estate: &mut Estate<'a>, owned: BlockSet, market: Market) {
        let changed = estate.owned.symmetric_difference(owned);
        for (first, kind) in groups_among(self.board, changed) {
            if kind.overlaps(estate.owned) {
                self.count_kind::<false>(estate, first);
            }
        }
        (estate.owned, estate.market) = (owned, market);
        for (first, kind) in groups_among(self.board, changed) {
            if kind.overlaps(owned) {
                self.count_kind::<true>(estate, first);
            }
        }
    }

    /// What one more property from the bank adds to a player's worth, if they pay this for it.
    pub fn gain_by(&self, player: &Player, block: BlockId, market: Market, pays: f64) -> f64 {
        let (mut estate, cash) = (Estate::EMPTY, player.cash() as f64);
        self.value(&mut estate, player.owned(), market);
        let without = self.worth(&estate, cash);
        self.revalue(&mut estate, player.owned().with(block), market);
        self.worth(&estate, cash - pays) - without
    }

    /// Adds to an estate's figures what it has of one block's kind, or takes that away. There must be some.
    #[inline(always)]
    fn count_kind<const ADD: bool>(&self, estate: &mut Estate<'a>, block: BlockId) {
        let (kind, is_street) =
            (self.board.same_group(block), self.board.streets().contains(block));
        let (mine, lacking) = (kind.intersection(estate.owned), kind.difference(estate.owned));
        let others = if is_street { 0 } else { mine.len() - 1 };
        let (mut equity, mut loans, mut owed, mut income) = (0.0, 0.0, 0.0, 0.0);
        for block in mine.iter() {
            let (property, is_mortgaged) =
                (self.property(block), self.game.mortgaged.contains(block));
            let [free, owing, earning] = SHARES[usize::from(is_mortgaged)];
            equity += property.price;
            loans += free * property.loan;
            owed += owing * property.redemption;
            income += earning * property.bare_income(others);
        }
        let group = self.group_income(block);
        let (worth, credit) = if !is_street {
            (self.throws * income, loans)
        } else if lacking.is_empty() {
            let level = self.game.mean_level(mine);
            let (gain, full_gain) =
                (self.gain(group, level), self.gain(group, larger(group.best_level, level)));
            match ADD {
                true => estate.groups.add(group, group.rate, Complete { level, gain }),
                false => estate.groups.remove(group),
            }
            (gain + UNFUNDED_HOUSES * (full_gain - gain) + level * group.level_cost, -owed)
        } else {
            let (mut chance, mut entry_cost) = (1.0, loans + owed);
            for street in lacking.iter() {
                let (odds, markup) = estate.market.terms(street);
                chance *= odds;
                entry_cost += markup * self.property(street).price;
            }
            let promise = chance * self.full_gain(block);
            match ADD {
                true => estate.begun_groups.add(group, promise, Begun { chance, entry_cost }),
                false => estate.begun_groups.remove(group),
            }
            (self.throws * income + OTHER_BEGUN_GROUPS * UNFUNDED_HOUSES * promise, loans)
        };
        let sign = if ADD { 1.0 } else { -1.0 };
        estate.fixed_worth += sign * (equity - owed + worth);
        estate.credit += sign * credit;
    }

    /// What the group of this street would gain, with cash enough.
    #[inline(always)]
    pub fn full_gain(&self, street: BlockId) -> f64 {
        let group = self.group_income(street);
        self.throws * group.best_income - group.best_level * self.loss(group)
    }

    /// A player's cash and jail cards.
    #[inline]
    pub fn cash_and_cards(&self, player: &Player) -> f64 {
        player.jail_cards().fold(player.cash() as f64, |sum, _| sum + self.card_worth())
    }

    /// A jail card saves one fine, some time later.
    #[inline]
    pub fn card_worth(&self) -> f64 {
        self.board.rules().jail_fine() as f64 / 2.0
    }

    /// An estate with this cash, which may be negative where mortgages could make up for it.
    #[inline]
    pub fn worth(&self, estate: &Estate<'_>, cash: f64) -> f64 {
        let (liquid, plenty) = (cash + estate.credit, AMPLE_CASH * self.mean_price);
        let cash_bonus = estate.premium * plenty * liquid / (larger(liquid, 0.0) + plenty);
        let mut budget = liquid + FUTURE_SALARIES * self.board.rules().salary() as f64;
        // The fixed worth has a share of what building would gain. Cash brings the rest.
        let mut funded = 0.0;
        for &BuildingPlan { group, state: Complete { level, gain }, .. } in estate.groups.iter() {
            let soon = self.level_within_reach(group, level, budget);
            budget -= (soon - level) * group.level_cost;
            funded += self.gain(group, soon) - gain;
        }
        // The same cash can serve only one begun group at a time.
        let mut most = 0.0;
        for &BuildingPlan { group, promise, state: Begun { chance, entry_cost } } in
            estate.begun_groups.iter()
        {
            let gain =
                chance * self.gain(group, self.level_within_reach(group, 0.0, budget - entry_cost));
            most = larger(most, gain + UNFUNDED_HOUSES * (promise - gain));
            funded += OTHER_BEGUN_GROUPS * gain;
        }
        let plans = (1.0 - UNFUNDED_HOUSES) * funded + (1.0 - OTHER_BEGUN_GROUPS) * most;
        estate.fixed_worth + cash + cash_bonus + plans
    }

    /// A group's mean level, once as much of the budget is built on it as pays.
    #[inline(always)]
    fn level_within_reach(&self, group: &GroupIncome, level_now: f64, budget: f64) -> f64 {
        larger(smaller(level_now + budget * group.levels_per_coin, group.best_level), level_now)
    }

    /// The rent of a group at a level, less what is lost on its houses.
    #[inline(always)]
    fn gain(&self, group: &GroupIncome, level: f64) -> f64 {
        self.throws * group.at_level(level) - level * self.loss(group)
    }

    #[inline(always)]
    fn loss(&self, group: &GroupIncome) -> f64 {
        (1.0 - self.cost_share_kept) * group.level_cost
    }
}

// Each of these is one instruction. `f64::max` and `f64::min` take several, to care for NaN.

#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
