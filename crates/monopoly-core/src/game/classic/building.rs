//! Houses and hotels. A street's level is its houses, or 5 for a hotel.

use super::state::Classic;
use crate::{
    board::{BlockId, BlockSet, Deed},
    game::{Event, Observer, Refusal},
    money::Money,
    seat::Seat,
};

impl Classic {
    /// The streets that have a building.
    #[inline]
    pub fn built(&self) -> BlockSet {
        self.above_level[0]
    }

    #[inline]
    pub fn hotels(&self) -> BlockSet {
        self.above_level[usize::from(Deed::HOTEL - 1)]
    }

    /// Whether a street's next building is a hotel.
    #[inline]
    pub fn takes_hotel(&self, street: BlockId) -> bool {
        self.table.holdings.houses(street) == self.table.board.rules().full_level()
    }

    /// The levels that are paid for on a street of this group, on average.
    #[inline(always)]
    pub fn mean_level(&self, group: BlockSet) -> f64 {
        let (rules, holdings) = (self.table.board.rules(), &self.table.holdings);
        let (levels, count) = group.iter().fold((0, 0), |(levels, count), street| {
            (levels + u32::from(rules.levels_paid(holdings.houses(street))), count + 1)
        });
        f64::from(levels) / f64::from(count)
    }

    /// The bank's houses and hotels.
    #[inline]
    pub fn stock(&self) -> (u32, u32) {
        (self.houses_left as u32, self.hotels_left as u32)
    }

    /// Those of these properties on which their owner may build, given the cash.
    #[inline]
    pub fn sites_among(&self, owned: BlockSet) -> BlockSet {
        let sites = owned.intersection(self.complete).intersection(self.least_built);
        let in_debt = self.complete.intersection(self.mortgaged).iter();
        in_debt.fold(sites.intersection(self.bank_can_build_on()), |sites, street| {
            sites.difference(self.table.board.same_group(street))
        })
    }

    /// The blocks whose next level needs a house or a hotel that the bank has.
    #[inline]
    pub(super) fn bank_can_build_on(&self) -> BlockSet {
        let has_three_at_most = self.table.board.rules().full_level() == 3;
        let full = if has_three_at_most { self.above_level[2] } else { self.above_level[3] };
        let with_a_house = BlockSet::ALL.difference(full).only_if(self.houses_left != 0);
        with_a_house.union(full.difference(self.hotels()).only_if(self.hotels_left != 0))
    }

    /// Refuses a property whose group has a building.
    #[inline]
    pub(super) fn check_unbuilt(&self, block: BlockId) -> Result<(), Refusal> {
        let built = self.table.board.same_group(block).intersection(self.built());
        built.first().map_or(Ok(()), |block| Err(Refusal::GroupBuiltOn { block }))
    }

    #[inline]
    pub(super) fn build(
        &mut self,
        player: Seat,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let cost = self.table.board.deed_of(block).house_price();
        let houses = self.table.board.rules().level_above(self.table.holdings.houses(block));
        self.table.holdings.pay(player, None, cost);
        self.set_level(block, houses);
        observer.observe(Event::Built { player, block, houses, cost });
    }

    pub(super) fn sell_level(
        &mut self,
        player: Seat,
        block: BlockId,
        observer: &mut (impl Observer + ?Sized),
    ) {
        for (street, level) in self.levels_after_sale(block) {
            self.sell_down_to(player, street, level, observer);
        }
    }

    pub(super) fn sale_proceeds(&self, block: BlockId) -> Money {
        self.levels_after_sale(block).map(|(street, level)| self.refund(street, level)).sum()
    }

    /// Sells a street's buildings down to this level, if it is above it.
    pub(super) fn sell_down_to(
        &mut self,
        player: Seat,
        block: BlockId,
        houses: u8,
        observer: &mut (impl Observer + ?Sized),
    ) {
        if houses < self.table.holdings.houses(block) {
            let proceeds = self.table.holdings.credit(player, self.refund(block, houses));
            self.set_level(block, houses);
            observer.observe(Event::HousesSold { player, block, houses, proceeds });
        }
    }

    /// What selling a street's buildings down to this many houses brings.
    #[inline]
    pub(super) fn refund(&self, block: BlockId, level: u8) -> Money {
        let lost = self.table.board.rules().levels_paid(self.table.holdings.houses(block)) - level;
        self.table.board.deed_of(block).refund() * Money::from(lost)
    }

    #[inline]
    pub(super) fn set_level(&mut self, block: BlockId, level: u8) {
        let old = self.table.holdings.houses(block);
        self.table.holdings.set_houses(block, level);
        self.houses_left += i32::from(old % Deed::HOTEL) - i32::from(level % Deed::HOTEL);
        self.hotels_left += i32::from(old / Deed::HOTEL) - i32::from(level / Deed::HOTEL);
        for (below, higher) in (0..Deed::HOTEL).zip(&mut self.above_level) {
            *higher = if level > below { higher.with(block) } else { higher.without(block) };
        }
        self.rank_group(self.table.board.same_group(block));
    }

    /// Notes which streets of a group are its lowest and its highest.
    #[inline]
    fn rank_group(&mut self, group: BlockSet) {
        let (mut lowest, mut highest) = (group, BlockSet::EMPTY);
        for above in self.above_level.map(|streets| streets.intersection(group)) {
            lowest = if lowest.is_subset(above) { lowest } else { lowest.difference(above) };
            highest = if above.is_empty() { highest } else { above };
        }
        self.least_built = self.least_built.difference(group).union(lowest);
        self.most_built = self.most_built.difference(group).union(highest);
        self.developed = self.developed.difference(group).union(group.only_if(!highest.is_empty()));
    }

    /// The streets that a sale of one level touches, with their new levels. If the bank is too
    /// short of houses to take a hotel back, the whole group shares those that there are.
    fn levels_after_sale(&self, block: BlockId) -> impl Iterator<Item = (BlockId, u8)> + use<> {
        let (level, rules) = (self.table.holdings.houses(block), self.table.board.rules());
        let full = rules.full_level();
        let (streets, houses) = if level == Deed::HOTEL && self.houses_left < full.into() {
            let group = self.table.board.same_group(block);
            (group, self.houses_left as u8 + full * group.difference(self.hotels()).len() as u8)
        } else {
            (BlockSet::EMPTY.with(block), rules.levels_paid(level) - 1)
        };
        let count = streets.len() as u8;
        streets.iter().zip(0..).map(move |(street, index)| (street, (houses + index) / count))
    }
}
