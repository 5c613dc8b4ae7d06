//! What a player's cash and properties are worth together.

use super::{
    economy::{Economy, Prospect, best, kinds},
    weights::{
        ASKING, DORMANT, FROM_BANK, FROM_RIVAL, FROM_SELLER, LATER, OTHER_HOPES, PLENTY, PREMIUM,
        RESALE, SAFETY, SAVINGS,
    },
};
use crate::{
    board::{BlockId, BlockSet},
    seat::Seat,
};

/// The part of a player's worth that doesn't depend on their cash.
#[derive(Clone, Copy, Default)]
pub struct Estate {
    settled: f64,
    /// What mortgaging the properties outside complete groups would bring, less what those owe.
    credit: f64,
    /// The first streets of the complete groups, whose worth goes by the cash to build with.
    groups: BlockSet,
    /// The most promising of the groups that are begun.
    hopes: [Option<Hope>; 3],
    /// What a first coin is worth beyond its face.
    premium: f64,
}

#[derive(Clone, Copy)]
struct Hope {
    first: BlockId,
    chance: f64,
    /// The cash and the credit that completing it would take.
    cost: f64,
    promise: f64,
}

impl Economy<'_> {
    /// Values properties as they stand, if this player had them.
    pub fn estate(&self, player: Seat, owned: BlockSet, unsold: BlockSet) -> Estate {
        let for_sale = unsold.len() as f64 / self.board.property_count().max(1) as f64;
        let mut estate = Estate {
            premium: (1.0 - self.kept) * (SAFETY + PREMIUM * for_sale),
            ..Estate::default()
        };
        let (mut prices, mut debts, mut income) = (0, 0, 0.0);
        for (first, kin) in kinds(self.board, owned) {
            let (mine, lacking) = (kin.intersection(owned), kin.difference(owned));
            let (is_street, others) = (
                self.board.streets().contains(first),
                if self.board.streets().contains(first) { 0 } else { mine.len() - 1 },
            );
            let (mut loans, mut owed, mut bare) = (0, 0, 0.0);
            for block in mine.iter() {
                let (deed, is_mortgaged) =
                    (self.board.deed_of(block), self.game.mortgaged.contains(block));
                prices += deed.price();
                if is_mortgaged {
                    owed += deed.redemption()
                } else {
                    loans += deed.mortgage()
                }
                bare += self.bare_income(block, others) * if is_mortgaged { DORMANT } else { 1.0 };
            }
            debts += owed;
            if is_street && lacking.is_empty() {
                estate.groups = estate.groups.with(first);
                estate.credit -= owed as f64;

                continue;
            }
            estate.credit += loans as f64;
            income += bare;
            if is_street {
                let mut hope =
                    Some(self.hope(player, first, lacking, unsold, (loans + owed) as f64));
                
for kept in &mut estate.hopes {
                    if kept.is_none_or(|kept| hope.is_some_and(|hope| hope.promise > kept.promise))
                    {
                        core::mem::swap(kept, &mut hope);
                    }
                }
                estate.settled += hope.map_or(0.0, |hope| OTHER_HOPES * LATER * hope.promise);
            }
        }
        estate.settled += (RESALE + (1.0 - RESALE) * self.kept) * prices as f64 - debts as f64
            + self.throws * income;
        estate
    }

    #[inline]
    fn hope(
        &self,
        player: Seat,
        first: BlockId,
        lacking: BlockSet,
        unsold: BlockSet,
        tied_up: f64,
    ) -> Hope {
        let (mut chance, mut cost, rebuffs) = (1.0, tied_up, self.game.rebuffs[player.slot()]);
        for street in lacking.iter() {
            let owner = self.game.table.holdings.owner(street);
            let may_sell = owner.is_some_and(|owner| !rebuffs.include(owner))
                && self.board.rules().trade_offers() != 0;
            let (odds, markup) = if unsold.contains(street) {
                (FROM_BANK, 1.0)
            } else {
                (if may_sell { FROM_SELLER } else { FROM_RIVAL }, ASKING)
            };
            chance *= odds;
            cost += markup * self.board.deed_of(street).price() as f64;
        }
        Hope { first, chance, cost, promise: chance * self.best_level(self.prospect(first)).1 }
    }

    /// The gain in prospect of the groups that an estate has beyond these.
    pub fn promise(&self, estate: &Estate, before: BlockSet) -> f64 {
        estate
            .groups
            .difference(before)
            .iter()
            .map(|first| self.best_level(self.prospect(first)).1)
            .sum()
    }

    /// An estate with this cash, which may be negative where mortgages could make up for it.
    pub fn worth(&self, estate: &Estate, cash: f64) -> f64 {
        let (liquid, plenty) = (cash + estate.credit, PLENTY * self.scale);
        let comfort = estate.premium
            * if liquid > 0.0 { plenty * liquid / (liquid + plenty) } else { liquid };
        let mut worth = estate.settled + cash + comfort;
        let (mut budget, mut groups) =
            (liquid + SAVINGS * self.board.rules().salary() as f64, estate.groups);
        while let Some(first) = best(groups, |first| self.prospect(first).rate()) {
            groups = groups.without(first);
            let streets = self.board.kin(first);
            let standing = streets
                .iter()
                .map(|street| f64::from(self.game.table.holdings.houses(street)))
                .sum::<f64>()
                / streets.len() as f64;
            worth += self.developed(self.prospect(first), standing, &mut budget);
        }
        // The same cash can serve only one of them at a time.
        let hopes = estate.hopes.iter().flatten().map(|hope| {
            hope.chance * self.developed(self.prospect(hope.first), 0.0, &mut (budget - hope.cost))
        });
        let (most, all) =
            hopes.fold((0.0_f64, 0.0), |(most, all), hope| (most.max(hope), all + hope));
        worth + most + OTHER_HOPES * (all - most)
    }

    /// The worth of a complete group at this mean level, once as much of the budget is built on it as pays.
    #[inline]
    fn developed(&self, prospect: Prospect<'_>, standing: f64, budget: &mut f64) -> f64 {
        let goal = standing.max(self.best_level(prospect).0 as f64);
        let soon = goal.min(standing + budget.max(0.0) / prospect.level_cost());
        *budget -= (soon - standing) * prospect.level_cost();
        let gain = |level| {
            self.throws * prospect.income_at(level)
                - (1.0 - self.kept) * level * prospect.level_cost()
        };
        gain(soon) + LATER * (gain(goal) - gain(soon)) + standing * prospect.level_cost()
    }

    /// The level whose rent is furthest above what is lost on its houses, and by how much.
    #[inline]
    pub fn best_level(&self, prospect: Prospect<'_>) -> (usize, f64) {
        let cost = (1.0 - self.kept) * prospect.level_cost();
        let gains = (0..self.top_level + 1)
            .map(|level| (level, self.throws * prospect.income(level) - level as f64 * cost));
        gains.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }
}
