//! What a player's cash and properties are worth together.

use super::{
    economy::{Economy, groups_among},
    weights::{
        AMPLE_CASH, CASH_PREMIUM_FOR_BUYING, CASH_PREMIUM_FOR_SAFETY, CHANCE_IF_NEVER_REFUSED,
        CHANCE_IF_REFUSED, CHANCE_IF_UNSOLD, FUTURE_SALARIES, MORTGAGED_RENT, OTHER_BEGUN_GROUPS,
        RIVAL_MARKUP, UNFUNDED_HOUSES,
    },
};
use crate::board::income::classic::GroupIncome;
use crate::{
    board::{BlockId, BlockSet},
    game::Player,
    money::Money,
    seat::Seat,
    set::Set,
};

/// A player's properties, valued as far as that doesn't depend on their cash.
#[derive(Clone, Copy)]
pub struct Estate<'a> {
    player: Seat,
    owned: BlockSet,
    market: Market,
    fixed_worth: f64,
    /// What mortgaging the properties outside complete groups would bring, less what those owe.
    credit: f64,
    /// The complete groups that cash goes to, in that order.
    groups: BestTwo<'a>,
    /// The most promising of the groups that are begun.
    begun_groups: BestTwo<'a>,
    /// How much more than its face cash is worth to one who has none.
    premium: f64,
}

/// How hard it is for a player to get what they lack.
#[derive(Clone, Copy)]
struct Market {
    unsold: BlockSet,
    /// Those who aren't expected to sell.
    refusers: Set<Seat>,
}

/// What a player has of one kind.
struct GroupValue<'a> {
    fixed_worth: f64,
    credit: f64,
    /// Only streets have one.
    plan: Option<BuildingPlan<'a>>,
    is_complete: bool,
}

/// Building a group up.
#[derive(Clone, Copy)]
struct BuildingPlan<'a> {
    same_group: BlockSet,
    group_income: &'a GroupIncome,
    /// The chance of completing it, and the cash and credit that this would take.
    chance: f64,
    entry_cost: f64,
    /// Its mean level now, the level that pays best, and what that gains.
    level_now: f64,
    best_level: f64,
    gain: f64,
}

/// The two best plans that it is shown, best first, with their scores.
#[derive(Clone, Copy)]
struct BestTwo<'a>([Option<(f64, BuildingPlan<'a>)>; 2]);

impl<'a> BestTwo<'a> {
    /// Gives back the one that is left out, if any.
    #[inline]
    fn add(&mut self, score: f64, plan: BuildingPlan<'a>) -> Option<BuildingPlan<'a>> {
        let [first, second] = &mut self.0;
        let is_worse = |slot: &Option<(f64, _)>| slot.as_ref().is_none_or(|it| it.0 < score);
        let left_out = if is_worse(first) {
            core::mem::replace(second, first.replace((score, plan)))
        } else if is_worse(second) {
            second.replace((score, plan))
        } else {
            return Some(plan);
        };
        left_out.map(|(_, plan)| plan)
    }

    /// Gives the plan back if it had been left out.
    #[inline]
    fn remove(&mut self, plan: BuildingPlan<'a>) -> Option<BuildingPlan<'a>> {
        let [first, second] = &mut self.0;
        let is_it = |slot: &Option<(_, BuildingPlan<'_>)>| {
            slot.as_ref().is_some_and(|it| it.1.same_group == plan.same_group)
        };
        if is_it(first) {
            *first = second.take();
        } else if is_it(second) {
            *second = None;
        } else {
            return Some(plan);
        }
        None
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = &BuildingPlan<'a>> {
        self.0.iter().map_while(|slot| slot.as_ref().map(|(_, plan)| plan))
    }
}

impl<'a> Economy<'a> {
    /// A player's estate with nothing in it yet. It is large, so it is filled where it will stay.
    #[inline]
    pub fn empty_estate(&self, player: Seat, unsold: BlockSet) -> Estate<'a> {
        let has_trades = self.board.rules().trade_offers() != 0;
        let refusers =
            if has_trades { self.game.refused_offers[player.slot()].by } else { Set::ALL };
        let for_auction = unsold.only_if(self.board.rules().auctions());
        Estate {
            player,
            owned: BlockSet::EMPTY,
            market: Market { unsold, refusers },
            fixed_worth: 0.0,
            credit: 0.0,
            groups: BestTwo([None; 2]),
            begun_groups: BestTwo([None; 2]),
            premium: (1.0 - self.cost_share_kept)
                * (CASH_PREMIUM_FOR_SAFETY + CASH_PREMIUM_FOR_BUYING * self.share(for_auction)),
        }
    }

    /// Leaves an estate with these properties, after a trade with this partner.
    #[inline]
    pub fn trade(&self, estate: &mut Estate<'a>, partner: Seat, owned: BlockSet) {
        // The game still shows what they give up as theirs, so their seat stands for the partner.
        let refusers = &mut estate.market.refusers;
        if refusers.contains(partner) {
            *refusers = refusers.with(estate.player);
        }
        self.revalue(estate, owned);
    }

    /// Gives an estate these properties instead, and values again only the kinds that differ. A
    /// plan that was left out stays so, which makes a sale seem a little dearer than it is.
    pub fn revalue(&self, estate: &mut Estate<'a>, owned: BlockSet) {
        let (market, before) = (estate.market, estate.owned);
        let changed = before.difference(owned).union(owned.difference(before));
        for (first, same_group) in groups_among(self.board, changed) {
            if same_group.overlaps(before) {
                let group_value = self.group_value(first, before, market);
                let best = if group_value.is_complete {
                    &mut estate.groups
                } else {
                    &mut estate.begun_groups
                };
                let left_out = group_value.plan.and_then(|plan| best.remove(plan));
                estate.fixed_worth -= group_value.fixed_worth
                    + self.unfunded_worth(left_out, group_value.is_complete);
                estate.credit -= group_value.credit;
            }
            if same_group.overlaps(owned) {
                let group_value = self.group_value(first, owned, market);
                let left_out = group_value.plan.and_then(|plan| match group_value.is_complete {
                    true => estate.groups.add(plan.group_income.rate(), plan),
                    false => estate.begun_groups.add(plan.chance * plan.gain, plan),
                });
                estate.fixed_worth += group_value.fixed_worth
                    + self.unfunded_worth(left_out, group_value.is_complete);
                estate.credit += group_value.credit;
            }
        }
        estate.owned = owned;
    }

    /// Values those of these properties that are of one block's kind. There must be some.
    #[inline(always)]
    fn group_value(&self, block: BlockId, owned: BlockSet, market: Market) -> GroupValue<'a> {
        let (same_group, is_street) =
            (self.board.same_group(block), self.board.streets().contains(block));
        let (mine, lacking) = (same_group.intersection(owned), same_group.difference(owned));
        let (others, odds) =
            (if is_street { 0 } else { mine.len() - 1 }, self.board.landing_odds());
        let (mut prices, mut loans, mut owed, mut income) = (0, 0, 0, 0.0);
        for block in mine.iter() {
            let (deed, is_mortgaged) =
                (self.board.deed_of(block), self.game.mortgaged.contains(block));
            prices += deed.price();
            owed += Money::from(is_mortgaged) * deed.redemption();
            loans += Money::from(!is_mortgaged) * deed.mortgage();
            income += odds[block.index()]
                * deed.rent_for(others) as f64
                * [1.0, MORTGAGED_RENT][usize::from(is_mortgaged)];
        }
        let equity = (prices - owed) as f64;
        if is_street && lacking.is_empty() {
            let levels: u32 = same_group
                .iter()
                .map(|street| {
                    u32::from(
                        self.board.rules().levels_paid(self.game.table.holdings.houses(street)),
                    )
                })
                .sum();
            let plan = self.plan(block, f64::from(levels) / same_group.len() as f64);
            return GroupValue {
                fixed_worth: equity,
                credit: -owed as f64,
                plan: Some(plan),
                is_complete: true,
            };
        }
        GroupValue {
            fixed_worth: equity + self.throws * self.mean_rent_multiplier(block) * income,
            credit: loans as f64,
            plan: is_street
                .then(|| self.begun_group(block, lacking, market, (loans + owed) as f64)),
            is_complete: false,
        }
    }

    /// The worth of a plan that no cash goes to.
    #[inline]
    fn unfunded_worth(&self, plan: Option<BuildingPlan<'_>>, is_complete: bool) -> f64 {
        match plan {
            None => 0.0,
            Some(plan) if is_complete => self.developed(&plan, &mut 0.0),
            Some(begun_group) => {
                OTHER_BEGUN_GROUPS * UNFUNDED_HOUSES * begun_group.chance * begun_group.gain
            }
        }
    }

    /// What the group of this street would gain, with cash enough.
    pub fn full_gain(&self, street: BlockId) -> f64 {
        self.plan(street, 0.0).gain
    }

    /// A player's cash and jail cards. A card saves one fine, some time later.
    #[inline]
    pub fn cash_and_cards(&self, player: &Player) -> f64 {
        let fines = player.jail_cards().len() as Money * self.board.rules().jail_fine();
        player.cash() as f64 + fines as f64 / 2.0
    }

    /// An estate with this cash, which may be negative where mortgages could make up for it.
    #[inline]
    pub fn worth(&self, estate: &Estate<'_>, cash: f64) -> f64 {
        let (liquid, plenty) = (cash + estate.credit, AMPLE_CASH * self.mean_price);
        let cash_bonus = estate.premium * plenty * liquid / (liquid.max(0.0) + plenty);
        let mut budget = liquid + FUTURE_SALARIES * self.board.rules().salary() as f64;
        let groups: f64 = estate.groups.iter().map(|plan| self.developed(plan, &mut budget)).sum();
        // The same cash can serve only one of them at a time.
        let begun_groups = estate.begun_groups.iter().map(|begun_group| {
            begun_group.chance * self.developed(begun_group, &mut (budget - begun_group.entry_cost))
        });
        let (most, all) =
            begun_groups.fold((0.0_f64, 0.0), |(most, all), worth| (most.max(worth), all + worth));
        estate.fixed_worth + cash + cash_bonus + groups + most + OTHER_BEGUN_GROUPS * (all - most)
    }

    #[inline]
    fn plan(&self, street: BlockId, level_now: f64) -> BuildingPlan<'a> {
        let (same_group, group_income) = (self.board.same_group(street), self.group_income(street));
        let best_level = group_income.best_level.min(self.top_level).max(level_now);
        let gain = self.gain(group_income, best_level);
        BuildingPlan {
            same_group,
            group_income,
            chance: 1.0,
            entry_cost: 0.0,
            level_now,
            best_level,
            gain,
        }
    }

    #[inline]
    fn begun_group(
        &self,
        street: BlockId,
        lacking: BlockSet,
        Market { unsold, refusers }: Market,
        tied_up: f64,
    ) -> BuildingPlan<'a> {
        let mut begun_group = BuildingPlan { entry_cost: tied_up, ..self.plan(street, 0.0) };
        for street in lacking.iter() {
            let owner = self.game.table.holdings.owner(street);
            let may_sell = owner.is_some_and(|owner| !refusers.contains(owner));
            let (odds, markup) = if unsold.contains(street) {
                (CHANCE_IF_UNSOLD, 1.0)
            } else {
                (if may_sell { CHANCE_IF_NEVER_REFUSED } else { CHANCE_IF_REFUSED }, RIVAL_MARKUP)
            };
            begun_group.chance *= odds;
            begun_group.entry_cost += markup * self.board.deed_of(street).price() as f64;
        }
        begun_group
    }

    /// The worth of a complete group, once as much of the budget is built on it as pays.
    #[inline]
    fn developed(&self, plan: &BuildingPlan<'_>, budget: &mut f64) -> f64 {
        let cost = plan.group_income.level_cost;
        let soon = plan.best_level.min(plan.level_now + budget.max(0.0) / cost);
        *budget -= (soon - plan.level_now) * cost;
        let gain = self.gain(plan.group_income, soon);
        gain + UNFUNDED_HOUSES * (plan.gain - gain) + plan.level_now * cost
    }

    /// The rent of a group at a level, less what is lost on its houses.
    #[inline]
    fn gain(&self, group_income: &GroupIncome, level: f64) -> f64 {
        self.throws * group_income.at_level(level) - level * self.loss(group_income)
    }

    #[inline]
    fn loss(&self, group_income: &GroupIncome) -> f64 {
        (1.0 - self.cost_share_kept) * group_income.level_cost
    }
}
