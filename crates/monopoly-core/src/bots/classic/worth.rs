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
    game::Player,
    money::Money,
    seat::Seat,
};

/// A player's properties, valued as far as that doesn't depend on their cash.
#[derive(Clone, Copy)]
pub struct Estate<'a> {
    player: Seat,
    owned: BlockSet,
    market: Market,
    settled: f64,
    /// What mortgaging the properties outside complete groups would bring, less what those owe.
    credit: f64,
    /// The complete groups that cash goes to, in that order.
    groups: Best<'a>,
    /// The most promising of the groups that are begun.
    hopes: Best<'a>,
    /// What a first coin is worth beyond its face.
    premium: f64,
}

/// How hard it is for a player to get what they lack.
#[derive(Clone, Copy)]
struct Market {
    unsold: BlockSet,
    /// A bit for each seat that isn't expected to sell.
    refusers: u8,
}

/// What a player has of one kind.
struct Lot<'a> {
    settled: f64,
    credit: f64,
    /// Only streets have one.
    plan: Option<Plan<'a>>,
    is_complete: bool,
}

/// Building a group up.
#[derive(Clone, Copy)]
struct Plan<'a> {
    kin: BlockSet,
    prospect: Prospect<'a>,
    /// The chance of completing it, and the cash and credit that this would take.
    chance: f64,
    entry: f64,
    /// Its mean level now, the level that pays best, and what that gains.
    standing: f64,
    goal: f64,
    gain: f64,
}

/// The two best plans that it is shown, best first, with their scores.
#[derive(Clone, Copy)]
struct Best<'a>([Option<(f64, Plan<'a>)>; 2]);

impl<'a> Best<'a> {
    /// Gives back the one that is left out, if any.
    #[inline]
    fn add(&mut self, score: f64, plan: Plan<'a>) -> Option<Plan<'a>> {
        let [first, second] = &mut self.0;
        let is_worse = |kept: &Option<(f64, _)>| kept.as_ref().is_none_or(|it| it.0 < score);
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
    fn remove(&mut self, plan: Plan<'a>) -> Option<Plan<'a>> {
        let [first, second] = &mut self.0;
        let is_it =
            |kept: &Option<(_, Plan<'_>)>| kept.as_ref().is_some_and(|it| it.1.kin == plan.kin);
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
    fn iter(&self) -> impl Iterator<Item = &Plan<'a>> {
        self.0.iter().map_while(|slot| slot.as_ref().map(|(_, plan)| plan))
    }
}

impl<'a> Economy<'a> {
    /// A player's estate with nothing in it yet. It is large, so it is filled where it will stay.
    #[inline]
    pub fn empty_estate(&self, player: Seat, unsold: BlockSet) -> Estate<'a> {
        let has_trades = self.board.rules().trade_offers() != 0;
        let refusers = if has_trades { self.game.rebuffs[player.slot()].by } else { u8::MAX };
        Estate {
            player,
            owned: BlockSet::EMPTY,
            market: Market { unsold, refusers },
            settled: 0.0,
            credit: 0.0,
            groups: Best([None; 2]),
            hopes: Best([None; 2]),
            premium: (1.0 - self.kept) * (SAFETY + PREMIUM * self.share(unsold)),
        }
    }

    /// Leaves an estate with these properties, after a trade with this partner.
    #[inline]
    pub fn trade(&self, estate: &mut Estate<'a>, partner: Seat, owned: BlockSet) {
        // The game still shows what they give up as theirs, so their bit stands for the partner.
        let refusers = &mut estate.market.refusers;
        *refusers |= (*refusers >> partner.slot() & 1) << estate.player.slot();
        self.revalue(estate, owned);
    }

    /// Gives an estate these properties instead, and values again only the kinds that differ. A
    /// plan that was left out stays so, which makes a sale seem a little dearer than it is.
    pub fn revalue(&self, estate: &mut Estate<'a>, owned: BlockSet) {
        let (market, before) = (estate.market, estate.owned);
        let changed = before.difference(owned).union(owned.difference(before));
        for (first, kin) in kinds(self.board, changed) {
            if kin.meets(before) {
                let lot = self.lot(first, before, market);
                let best = if lot.is_complete { &mut estate.groups } else { &mut estate.hopes };
                let left_out = lot.plan.and_then(|plan| best.remove(plan));
                estate.settled -= lot.settled + self.aside(left_out, lot.is_complete);
                estate.credit -= lot.credit;
            }
            if kin.meets(owned) {
                let lot = self.lot(first, owned, market);
                let left_out = lot.plan.and_then(|plan| match lot.is_complete {
                    true => estate.groups.add(plan.prospect.rate(), plan),
                    false => estate.hopes.add(plan.chance * plan.gain, plan),
                });
                estate.settled += lot.settled + self.aside(left_out, lot.is_complete);
                estate.credit += lot.credit;
            }
        }
        estate.owned = owned;
    }

    /// Values those of these properties that are of one block's kind. There must be some.
    #[inline(always)]
    fn lot(&self, block: BlockId, owned: BlockSet, market: Market) -> Lot<'a> {
        let (kin, is_street) = (self.board.kin(block), self.board.streets().contains(block));
        let (mine, lacking) = (kin.intersection(owned), kin.difference(owned));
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
                * [1.0, DORMANT][usize::from(is_mortgaged)];
        }
        let equity = (prices - owed) as f64;
        if is_street && lacking.is_empty() {
            let levels: u32 =
                kin.iter().map(|street| u32::from(self.game.table.holdings.houses(street))).sum();
            let plan = self.plan(block, f64::from(levels) / kin.len() as f64);
            return Lot {
                settled: equity,
                credit: -owed as f64,
                plan: Some(plan),
                is_complete: true,
            };
        }
        Lot {
            settled: equity + self.throws * self.times(block) * income,
            credit: loans as f64,
            plan: is_street.then(|| self.hope(block, lacking, market, (loans + owed) as f64)),
            is_complete: false,
        }
    }

    /// The worth of a plan that no cash goes to.
    #[inline]
    fn aside(&self, plan: Option<Plan<'_>>, is_complete: bool) -> f64 {
        match plan {
            None => 0.0,
            Some(plan) if is_complete => self.developed(&plan, &mut 0.0),
            Some(hope) => OTHER_HOPES * LATER * hope.chance * hope.gain,
        }
    }

    /// What the group of this street would gain, with cash enough.
    pub fn promise(&self, street: BlockId) -> f64 {
        self.plan(street, 0.0).gain
    }

    /// A player's cash and jail cards. A card saves one fine, some time later.
    #[inline]
    pub fn means(&self, player: &Player) -> f64 {
        let fines = player.jail_cards().len() as Money * self.board.rules().jail_fine();
        player.cash() as f64 + fines as f64 / 2.0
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
    fn plan(&self, street: BlockId, standing: f64) -> Plan<'a> {
        let (kin, prospect) = (self.board.kin(street), self.prospect(street));
        let goal = prospect.goal().min(self.top_level).max(standing);
        let gain = self.gain(prospect, goal);
        Plan { kin, prospect, chance: 1.0, entry: 0.0, standing, goal, gain }
    }

    #[inline]
    fn hope(
        &self,
        street: BlockId,
        lacking: BlockSet,
        Market { unsold, refusers }: Market,
        tied_up: f64,
    ) -> Plan<'a> {
        let mut hope = Plan { entry: tied_up, ..self.plan(street, 0.0) };
        for street in lacking.iter() {
            let owner = self.game.table.holdings.owner(street);
            let may_sell = owner.is_some_and(|owner| refusers >> owner.slot() & 1 == 0);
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
