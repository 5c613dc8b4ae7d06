//! What is derived from a ring of blocks, so that a turn is a few lookups.

use alloc::{collections::BTreeMap, vec::Vec};
use core::array;

use dice_core::Die;

use super::{
    block::{Block, BlockType},
    block_id::{BlockId, BlockSet, MAX_BLOCKS},
    card::{Effect, MAX_TRAVEL, Movement, Pile},
    deed::Deed,
    group::Group,
    layout::Board,
    ring::{Hop, Ring},
    theme::Theme,
};
use crate::money::Money;

pub(super) struct Derived {
    pub groups: Vec<Group>,
    types: [BlockType; MAX_BLOCKS],
    piles: [Option<Pile>; MAX_BLOCKS],
    /// 0 for other blocks.
    amounts: [Money; MAX_BLOCKS],
    taxes: BlockSet,
    tax_percents: [Option<u8>; MAX_BLOCKS],
    waits: [Option<u32>; MAX_BLOCKS],
    deeds: [Deed; MAX_BLOCKS],
    same_group: [BlockSet; MAX_BLOCKS],
    /// For each property, those that are dearer.
    dearer: [BlockSet; MAX_BLOCKS],
    /// Where a forward move ends, by its steps and then by the block that it leaves.
    hops: [[Hop; MAX_BLOCKS]; MAX_TRAVEL as usize + 1],
    /// The same for one die, in a byte for each face: the block, with the laps in its two high bits. This can be fetched
    /// while the die is still being rolled.
    die_moves: [u64; MAX_BLOCKS],
    properties: BlockSet,
    streets: BlockSet,
    /// The blocks of each type, by its discriminant.
    of_type: [BlockSet; BlockType::ALL.len()],
    jail: Option<BlockId>,
    length: usize,
    property_count: usize,
    total_price: Money,
    mean_price: Money,
    /// Each house price of the board, with the streets that have it.
    house_prices: Vec<(Money, BlockSet)>,
    least_redemption: Money,
}

impl Derived {
    pub fn new(ring: &Ring<Block>, theme: &Theme) -> Self {
        let ids = || (0..ring.len() as u8).map(BlockId);
        let deed = |id| ring.get(id).and_then(Block::deed);
        let types = array::from_fn(|id| ring.get(id).map_or(BlockType::Parking, Block::block_type));
        let of_type = |wanted| ids().filter(|id| types[id.index()] == wanted).collect::<BlockSet>();
        let mut by_type = [BlockSet::EMPTY; BlockType::ALL.len()];
        for kind in BlockType::ALL {
            by_type[kind as usize] = of_type(kind);
        }
        let properties: BlockSet = ids().filter(|id| deed(id.index()).is_some()).collect();
        let mut groups = Group::all(ring.iter());
        for group in &mut groups {
            group.own_colour = theme.colour_of(group.name());
        }
        let same_group = array::from_fn(|id| {
            let group = groups.iter().find(|group| group.streets.contains(BlockId(id as u8)));
            group.map_or(of_type(types[id]), |group| group.streets)
        });
        let hops = ring.hops();
        let rank = |id| (deed(id).map(Deed::price), id);
        let total_price: Money = ring.iter().filter_map(Block::deed).map(Deed::price).sum();
        let mut house_prices = BTreeMap::<Money, BlockSet>::new();
        for street in of_type(BlockType::Street).iter() {
            let alike =
                house_prices.entry(deed(street.index()).map_or(0, Deed::house_price)).or_default();
            *alike = alike.with(street);
        }
        Self {
            house_prices: house_prices.into_iter().collect(),
            least_redemption: ring
                .iter()
                .filter_map(Block::deed)
                .map(Deed::redemption)
                .min()
                .unwrap_or(0),
            groups,
            types,
            piles: array::from_fn(|id| ring.get(id).and_then(Block::pile)),
            amounts: array::from_fn(|id| ring.get(id).and_then(Block::tax_amount).unwrap_or(0)),
            taxes: of_type(BlockType::Tax),
            tax_percents: array::from_fn(|id| Some(ring.get(id)?.tax_percent()? as u8)),
            waits: array::from_fn(|id| ring.get(id).and_then(Block::wait_turns)),
            deeds: array::from_fn(|id| deed(id).copied().unwrap_or_default()),
            same_group,
            dearer: array::from_fn(|id| {
                properties.iter().filter(|other| rank(other.index()) > rank(id)).collect()
            }),
            hops,
            die_moves: array::from_fn(|from| {
                Die::FACES
                    .iter()
                    .map(|die| usize::from(die.value()))
                    .map(|face| {
                        u64::from(hops[face][from].laps << 6 | hops[face][from].to.0) << (8 * face)
                    })
                    .sum()
            }),
            properties,
            streets: of_type(BlockType::Street),
            of_type: by_type,
            jail: of_type(BlockType::Jail).first(),
            length: ring.len(),
            property_count: properties.len(),
            total_price,
            mean_price: total_price / properties.len().max(1) as Money,
        }
    }
}

/// Each of these takes only blocks of the board.
impl Board {
    #[inline]
    pub(crate) fn type_of(&self, id: BlockId) -> BlockType {
        self.derived().types[id.slot()]
    }

    #[inline]
    pub(crate) fn pile_at(&self, id: BlockId) -> Option<Pile> {
        self.derived().piles[id.slot()]
    }

    /// A street's group, or else all the blocks of this one's type.
    #[inline]
    pub(crate) fn same_group(&self, id: BlockId) -> BlockSet {
        self.derived().same_group[id.slot()]
    }

    #[inline]
    pub(crate) fn all_of_type(&self, kind: BlockType) -> BlockSet {
        self.derived().of_type[kind as usize]
    }

    #[inline]
    pub(crate) fn streets(&self) -> BlockSet {
        self.derived().streets
    }

    #[inline]
    pub(crate) fn jail(&self) -> Option<BlockId> {
        self.derived().jail
    }

    #[inline]
    pub(crate) fn length(&self) -> usize {
        self.derived().length
    }

    /// The steps of a card that moves forward to a block: at least one, and at most a lap.
    #[inline]
    pub(crate) fn steps_ahead(&self, from: BlockId, effect: Effect) -> Option<u32> {
        let to = match effect.movement() {
            Movement::ForwardTo(to) => to,
            Movement::ForwardToNext(wanted) => self.all_of_type(wanted).next_after(from)?,
            Movement::None | Movement::Back(_) | Movement::BackTo(_) | Movement::ToJail => {
                return None;
            }
        };
        let lap = if to > from { 0 } else { self.length() };
        Some((to.index() + lap - from.index()) as u32)
    }

    /// The steps back to a block: at least one, and at most a lap.
    pub(crate) fn steps_behind(&self, from: BlockId, to: BlockId) -> u32 {
        let lap = if to < from { 0 } else { self.length() };
        (from.index() + lap - to.index()) as u32
    }

    #[inline]
    pub(crate) fn property_set(&self) -> BlockSet {
        self.derived().properties
    }

    #[inline]
    pub(crate) fn is_fortune(&self, id: BlockId) -> bool {
        self.type_of(id) == BlockType::Fortune
    }

    #[inline]
    pub(crate) fn tax_at(&self, id: BlockId) -> Option<Money> {
        self.taxes().contains(id).then(|| self.tax_of(id))
    }

    #[inline]
    pub(crate) fn taxes(&self) -> BlockSet {
        self.derived().taxes
    }

    /// 0 unless the block is a tax.
    #[inline]
    pub(crate) fn tax_of(&self, id: BlockId) -> Money {
        self.derived().amounts[id.slot()]
    }

    #[inline]
    pub(crate) fn tax_percent_at(&self, id: BlockId) -> Option<u8> {
        self.derived().tax_percents[id.slot()]
    }

    #[inline]
    pub(crate) fn wait_at(&self, id: BlockId) -> Option<u32> {
        self.derived().waits[id.slot()]
    }

    /// The deed of a block known to be a property.
    #[inline]
    pub(crate) fn deed_of(&self, id: BlockId) -> &Deed {
        &self.derived().deeds[id.slot()]
    }

    #[inline]
    pub(crate) fn property_count(&self) -> usize {
        self.derived().property_count
    }

    #[inline]
    pub(crate) fn total_price(&self) -> Money {
        self.derived().total_price
    }

    /// What the bank asks for all of these properties.
    #[inline]
    pub(crate) fn price_of_all(&self, blocks: BlockSet) -> Money {
        blocks.iter().map(|block| self.deed_of(block).price()).sum()
    }

    #[inline]
    pub(crate) fn mean_price(&self) -> Money {
        self.derived().mean_price
    }

    /// The streets on which a house costs no more than this.
    #[inline]
    pub(crate) fn houses_within(&self, cash: Money) -> BlockSet {
        let prices = self.derived().house_prices.iter();
        prices.fold(BlockSet::EMPTY, |all, &(price, streets)| {
            all.union(streets.only_if(price <= cash))
        })
    }

    #[inline]
    pub(crate) fn least_redemption(&self) -> Money {
        self.derived().least_redemption
    }

    /// The property with the highest list price; between equal prices, the higher id.
    #[inline]
    pub(crate) fn dearest(&self, among: BlockSet) -> Option<BlockId> {
        // Prices mostly rise with the ids, so the first guess mostly holds.
        let mut best = among.last()?;
        while let Some(better) = among.intersection(self.derived().dearer[best.slot()]).last() {
            best = better;
        }
        Some(best)
    }

    /// The property with the lowest list price; between equal prices, the lower id.
    #[inline]
    pub(crate) fn cheapest(&self, among: BlockSet) -> Option<BlockId> {
        let cheaper = |id: BlockId| among.difference(self.derived().dearer[id.slot()]).without(id);
        let mut best = among.first()?;
        while let Some(better) = cheaper(best).first() {
            best = better;
        }
        Some(best)
    }

    #[inline]
    pub(crate) fn forward_by(&self, from: BlockId, die: Die) -> Hop {
        let byte = (self.derived().die_moves[from.slot()] >> (8 * (die.value() % 8))) as u8;
        Hop { to: BlockId(byte).masked(), laps: byte >> 6 }
    }

    /// A move of at most 64 steps.
    #[inline]
    pub(crate) fn forward(&self, from: BlockId, steps: u32) -> Hop {
        self.derived().hops[steps as usize][from.slot()]
    }
}
