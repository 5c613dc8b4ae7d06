//! What a player's cash and properties are worth together.

use super::{
    economy::{Economy, Prospect, kinds},
    weights::{
        ASKING, DORMANT, FROM_BANK, FROM_RIVAL, FROM_SELLER, LATER, OTHER_HOPES, PLENTY, PREMIUM,
        SAFETY, SAVINGS,
    },
};
use crate::{
    board::{BlockId, BlockSet},
    money::Money,
    seat::Seat,
};

/// A player's properties, valued as far as that doesn't depend on their cash.
pub struct Estate<'a> {
    settled: f64,
    /// What mortgaging the properties outside complete groups would bring, less what those owe.
    credit: f64,
    /// The complete groups that cash goes to, in that order.
    groups: Best<Plan<'a>>,
    /// The most promising of the groups that are begun.
    hopes: Best<Plan<'a>>,
    /// What a first coin is worth beyond its face.
    premium: f64,
}

/// Building a group up.
#[derive(Clone, Copy)]
struct Plan<'a> {
    prospect: Prospect<'a>,
    /// The chance of completing it, and the cash and credit that this would take.
    chance: f64,
    entry: f64,
    /// Its mean level now, the level that pays best, and what that gains.
    standing: f64,
    goal: f64,
    gain: f64,
}

/// The two best of what it is shown, best first.
struct Best<T>([Option<(f64, T)>; 2]);

impl<T: Copy> Best<T> {
    /// Gives back the one that is left out, if any.
    #[inline]
    fn add(&mut self, score: f64, item: T) -> Option<T> {
        let mut spare = (score, item);
        for slot in &mut self.0 {
            match slot {
                None => return slot.replace(spare).map(|(_, item)| item),
                Some(kept) if spare.0 > kept.0 => core::mem::swap(kept, &mut spare),
                Some(_) => {}
            }
        }
        Some(spare.1)
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map_while(|slot| slot.as_ref().map(|(_, item)| item))
    }
}

impl<'a> Economy<'a> {
    /// Values properties as they stand, if this player had them.
    pub fn estate(&self, player: Seat, owned: BlockSet, unsold: BlockSet) -> Estate<'a> {
        let premium = (1.0 - self.kept)
            * (SAFETY + PREMIUM * unsold.len() as f64 / self.board.property_count().max(1) as f64);
        let mut estate = Estate {
            settled: 0.0,
            credit: 0.0,
            groups: Best([None; 2]),
            hopes: Best([None; 2]),
            premium,
        };
        let odds = self.board.landing_odds();
        for (first, kin) in kinds(self.board, owned) {
            let (mine, lacking, is_street) = (
                kin.intersection(owned),
                kin.difference(owned),
                self.board.streets().contains(first),
            );
            let (others, mut prices, mut loans, mut owed, mut income) =
                (if is_street { 0 } else { mine.len() - 1 }, 0, 0, 0, 0.0);
            for block in mine.iter() {
                let (deed, is_mortgaged) =
                    (self.board.deed_of(block), self.game.mortgaged.contains(block));
                prices += deed.price();
                owed += Money::from(is_mortgaged) * deed.redemption();
                loans += Money::from(!is_mortgaged) * deed.mortgage();

                income += odds[block.index()]
                    * deed.rent_for(others) as f64
                    * [1.0, DORMANT][usize::from(is_mortgaged)];
            }
            estate.settled += (prices - owed) as f64;
            let left_out = if is_street && lacking.is_empty() {
                let levels: u32 = kin
                    .iter()
                    .map(|street| u32::from(self.game.table.holdings.houses(street)))
                    .sum();
                let plan = self.plan(self.prospect(first), f64::from(levels) / kin.len() as f64);
                estate.credit -= owed as f64;

                estate
                    .groups
                    .add(plan.prospect.rate(), plan)
                    .map_or(0.0, |plan| self.developed(&plan, &mut 0.0))
            } else {
                estate.credit += loans as f64;
                estate.settled += self.throws * self.times(first) * income;
                let hope = is_street.then(|| {
                    self.hope(player, self.prospect(first), lacking, unsold, (loans + owed) as f64)
                });
                hope.and_then(|hope| estate.hopes.add(hope.chance * hope.gain, hope))
                    .map_or(0.0, |hope| OTHER_HOPES * LATER * hope.chance * hope.gain)
            };
            estate.settled += left_out;
        }
        estate
    }

    /// What the group of this street would gain, with cash enough.
    pub fn promise(&self, street: BlockId) -> f64 {
        self.plan(self.prospect(street), 0.0).gain
    }

    /// An estate with this cash, which may be negative where mortgages could make up for it.
    #[inline]
    pub fn worth(&self, estate: &Estate<'_>, cash: f64) -> f64 {
        let (liquid, plenty) = (cash + estate.credit, PLENTY * self.scale);
        let comfort = estate.premium * plenty * liquid / (liquid.max(0.0) + plenty);
        let mut budget = liquid + SAVINGS * self.board.rules().salary() as f64;
        let groups: f64 = estate.groups.iter().map(|plan| self.developed(plan, &mut budget)).sum();
        // The same cash can serve only one of them at a time.
        let hopes = estate
            .hopes
            .iter()
            .map(|hope| hope.chance * self.developed(hope, &mut (budget - hope.entry)));
        let (most, all) =
            hopes.fold((0.0_f64, 0.0), |(most, all), hope| (most.max(hope), all + hope));
        estate.settled + cash + comfort + groups + most + OTHER_HOPES * (all - most)
    }

    #[inline]
    fn plan(&self, prospect: Prospect<'a>, standing: f64) -> Plan<'a> {
        let goal = prospect.goal().min(self.top_level).max(standing);
        let gain = self.gain(prospect, goal);
        Plan { prospect, chance: 1.0, entry: 0.0, standing, goal, gain }
    }

    #[inline]
    fn hope(
        &self,
        player: Seat,
        prospect: Prospect<'a>,
        lacking: BlockSet,
        unsold: BlockSet,
        tied_up: f64,
    ) -> Plan<'a> {
        let (mut hope, rebuffs) =
            (Plan { entry: tied_up, ..self.plan(prospect, 0.0) }, self.game.rebuffs[player.slot()]);
        for street in lacking.iter() {
            let owner = self.game.table.holdings.owner(street);
            let may_sell = owner.is_some_and(|owner| !rebuffs.include(owner))
                && self.board.rules().trade_offers() != 0;
            let (odds, markup) = if unsold.contains(street) {
                (FROM_BANK, 1.0)
            } else {
                (if may_sell { FROM_SELLER } else { FROM_RIVAL }, ASKING)
            };
            hope.chance *= odds;
            hope.entry += markup * self.board.deed_of(street).price() as f64;
        }
        hope
    }

    /// The worth of a complete group, once as much of the budget is built on it as pays.
    #[inline]
    fn developed(&self, plan: &Plan<'_>, budget: &mut f64) -> f64 {
        let cost = plan.prospect.level_cost();
        let soon = plan.goal.min(plan.standing + budget.max(0.0) / cost);
        *budget -= (soon - plan.standing) * cost;
        let gain = self.gain(plan.prospect, soon);
        gain + LATER * (plan.gain - gain) + plan.standing * cost
    }

    /// The rent of a group at a level, less what is lost on its houses.
    #[inline]
    fn gain(&self, prospect: Prospect<'_>, level: f64) -> f64 {
        self.throws * prospect.income_at(level) - level * self.loss(prospect)
    }

    #[inline]
    fn loss(&self, prospect: Prospect<'_>) -> f64 {
        (1.0 - self.kept) * prospect.level_cost()
    }
}
