//! Houses and hotels. A street's level is its houses, or 5 for a hotel.

use super::state::Classic;
use crate::{
    board::{BlockId, BlockSet, Deed},
    game::{Event, Observer, Refusal},
    money::Money,
    seat::Seat,
};

/// The houses that a hotel replaces.
const FULL: u8 = Deed::HOTEL - 1;

impl Classic {
    /// The streets that have a building.
    #[inline]
    pub fn built(&self) -> BlockSet {
        self.above_level[0]
    }

    #[inline]
    pub fn hotels(&self) -> BlockSet {
        self.above_level[usize::from(FULL)]
    }

    /// The bank's houses and hotels.
    #[inline]
    pub fn stock(&self) -> (u32, u32) {
        (self.houses_left as u32, self.hotels_left as u32)
    }

    /// All the streets of the groups in which one of `among` has a building.
    #[inline]
    pub fn built_groups(&self, among: BlockSet) -> BlockSet {
        let mut groups = BlockSet::EMPTY;
        while let Some(block) = among.intersection(self.built()).difference(groups).first() {
            groups = groups.union(self.table.board.same_group(block));
        }
        groups
    }

    /// Whether a property of this player can take another level, if they have the cash.
    #[inline]
    pub fn check_site(&self, player: Seat, block: BlockId) -> Result<(), Refusal> {
        let (group, level) =
            (self.table.board.same_group(block), self.table.holdings.houses(block));
        let as_high =
            level.checked_sub(1).map_or(group, |below| self.above_level[usize::from(below)]);
        if !self.table.board.streets().contains(block) {
            Err(Refusal::NotAStreet { block })
        } else if let Some(block) = group.difference(self.player(player).owned()).first() {
            Err(Refusal::GroupIncomplete { block })
        } else if let Some(block) = group.intersection(self.mortgaged).first() {
            Err(Refusal::GroupMortgaged { block })
        } else if level == Deed::HOTEL {
            Err(Refusal::NoRoom { block })
        } else if let Some(block) = group.difference(as_high).first() {
            Err(Refusal::BuildEvenly { block })
        } else if level == FULL && self.hotels_left == 0 {
            Err(Refusal::NoHotelsLeft)
        } else if level < FULL && self.houses_left == 0 {
            Err(Refusal::NoHousesLeft)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn check_sale(&self, block: BlockId) -> Result<(), Refusal> {
        let level = self.table.holdings.houses(block);
        match self
            .table
            .board
            .same_group(block)
            .intersection(self.above_level[usize::from(level)])
            .first()
        {
            _ if level == 0 => Err(Refusal::NoBuilding { block }),
            Some(block) => Err(Refusal::SellEvenly { block }),
            None => Ok(()),
        }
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
        let houses = self.table.holdings.houses(block) + 1;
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

    /// What selling a street's buildings down to this level brings.
    #[inline]
    pub(super) fn refund(&self, block: BlockId, level: u8) -> Money {
        let lost = self.table.holdings.houses(block) - level;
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
    }

    /// The streets that a sale of one level touches, with their new levels. If the bank is too
    /// short of houses to take a hotel back, the whole group shares those that there are.
    fn levels_after_sale(&self, block: BlockId) -> impl Iterator<Item = (BlockId, u8)> + use<> {
        let level = self.table.holdings.houses(block);
        let (streets, houses) = if level == Deed::HOTEL && self.houses_left < FULL.into() {
            let group = self.table.board.same_group(block);
            (group, self.houses_left as u8 + FULL * group.difference(self.hotels()).len() as u8)
        } else {
            (BlockSet::EMPTY.with(block), level - 1)
        };
        let count = streets.len() as u8;
        streets.iter().zip(0..).map(move |(street, index)| (street, (houses + index) / count))
    }
}
