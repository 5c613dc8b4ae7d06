use alloc::{sync::Arc, vec::Vec};
use core::{array, fmt};

use super::{
    block::{Block, BlockType},
    block_id::{BlockId, BlockSet, MAX_BLOCKS},
    deed::Deed,
    landing::landing_odds,
    notes::{Margin, Notes},
    ring::{Hop, Ring},
};
use crate::{card::FortuneCard, money::Money, rules::Rules};

/// Everything that stays the same during a game: the ring of blocks, the deck and the rules.
///
/// A board is always valid and never changes. Clones share it, so they are cheap. Begin with
/// [`Board::standard`] or [`Board::compact`], and make your own through [`Board::edit`].
#[derive(Clone)]
pub struct Board {
    shared: Arc<Shared>,
    /// The turn limit, or [`NO_LIMIT`]. It is kept apart, so that a search can move it cheaply.
    last_turn: u64,
}

/// A count of turns that no game reaches.
const NO_LIMIT: u64 = u64::MAX;

/// The longest move that a die or a card can ask for.
const MAX_STEPS: usize = MAX_BLOCKS;

/// Aligned so that cloning a board on one core doesn't evict its tables from another's cache.
#[repr(align(128))]
struct Shared {
    ring: Ring<Block>,
    deck: Vec<FortuneCard>,
    /// Without the turn limit.
    rules: Rules,
    // The rest is derived from the above, so that a turn is a few lookups.
    fortunes: BlockSet,
    taxes: [Option<Money>; MAX_BLOCKS],
    waits: [Option<u32>; MAX_BLOCKS],
    deeds: [Deed; MAX_BLOCKS],
    /// Where a forward move ends, by its steps and then by the block that it leaves.
    hops: [[Hop; MAX_BLOCKS]; MAX_STEPS + 1],
    landing: Vec<f64>,
    properties: BlockSet,
    /// For each property, those that are dearer.
    dearer: [BlockSet; MAX_BLOCKS],
    property_count: usize,
    total_price: Money,
    margin: Margin,
}

impl Board {
    /// Numbers the blocks in order. Everything has been checked.
    pub(super) fn assemble(ring: Ring<Block>, deck: Vec<FortuneCard>, rules: Rules) -> Self {
        let deed = |id| ring.get(id).and_then(Block::deed);
        let of_type = |wanted| {
            let blocks = (0..).map(BlockId).zip(ring.iter());
            blocks.filter(move |(_, block)| block.block_type() == wanted).map(|(id, _)| id)
        };
        let properties: BlockSet = of_type(BlockType::Property).collect();
        let shared = Arc::new(Shared {
            fortunes: of_type(BlockType::Fortune).collect(),
            taxes: array::from_fn(|id| ring.get(id).and_then(Block::tax_amount)),
            waits: array::from_fn(|id| ring.get(id).and_then(Block::wait_turns)),
            deeds: array::from_fn(|id| deed(id).copied().unwrap_or_default()),
            hops: ring.hops(),
            landing: landing_odds(&ring, &deck),
            dearer: array::from_fn(|id| {
                let rank = |id| (deed(id).map(Deed::price), id);
                properties.iter().filter(|other| rank(other.index()) > rank(id)).collect()
            }),
            properties,
            property_count: properties.iter().len(),
            total_price: ring.iter().filter_map(Block::deed).map(Deed::price).sum(),
            ring,
            deck,
            rules: Rules { turn_limit: None, ..rules },
            margin: Margin::default(),
        });
        Self { shared, last_turn: rules.turn_limit().unwrap_or(NO_LIMIT) }
    }

    /// The blocks in ring order, from Start.
    #[must_use]
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (BlockId, &Block)> + Clone {
        self.shared.ring.iter().enumerate().map(|(id, block)| (BlockId(id as u8), block))
    }

    /// The block with this id, if the board is that long.
    #[must_use]
    pub fn block(&self, id: BlockId) -> Option<&Block> {
        self.shared.ring.get(id.index())
    }

    /// The block after this one. After the last comes Start.
    #[must_use]
    pub fn next(&self, id: BlockId) -> Option<BlockId> {
        self.block(id).map(|_| self.forward(id, 1).to)
    }

    /// The block before this one. Before Start comes the last.
    #[must_use]
    pub fn prev(&self, id: BlockId) -> Option<BlockId> {
        self.block(id).map(|_| self.backward(id, 1).to)
    }

    /// The properties, by rising id.
    #[inline]
    #[must_use]
    pub fn properties(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.shared.properties.iter()
    }

    /// The figures of this block, if it is a property.
    #[must_use]
    #[inline]
    pub fn deed(&self, id: BlockId) -> Option<&Deed> {
        self.shared.properties.contains(id).then(|| self.deed_of(id))
    }

    /// The fortune cards.
    #[must_use]
    #[inline]
    pub fn deck(&self) -> &[FortuneCard] {
        &self.shared.deck
    }

    /// The start cash, salary and turn limit.
    #[must_use]
    #[inline]
    pub fn rules(&self) -> Rules {
        let turn_limit = Some(self.last_turn).filter(|&limit| limit != NO_LIMIT);
        Rules { turn_limit, ..self.shared.rules }
    }

    /// For each block, by id, the exact long-run chance that a roll ends there, after any card
    /// that follows it. The values add up to 1.
    #[must_use]
    #[inline]
    pub fn landing_odds(&self) -> &[f64] {
        &self.shared.landing
    }

    /// This board with another turn limit, which is at least 1.
    pub(crate) fn with_turn_limit(&self, limit: u64) -> Self {
        Self { last_turn: limit.min(Rules::MAX_TURN_LIMIT), ..self.clone() }
    }

    /// The notes on this board and its clones, which `write` makes the first time. They mustn't
    /// depend on the turn limit.
    #[inline]
    pub(crate) fn notes(&self, write: fn(&Self) -> Notes) -> &Notes {
        self.shared.margin.get_or_write(|| write(self))
    }

    #[inline]
    pub(crate) fn property_set(&self) -> BlockSet {
        self.shared.properties
    }

    pub(crate) fn name_of(&self, id: BlockId) -> &str {
        self.block(id).map_or("an unknown block", Block::name)
    }

    #[inline]
    pub(crate) fn is_fortune(&self, id: BlockId) -> bool {
        self.shared.fortunes.contains(id)
    }

    #[inline]
    pub(crate) fn tax_at(&self, id: BlockId) -> Option<Money> {
        self.shared.taxes[id.slot()]
    }

    #[inline]
    pub(crate) fn wait_at(&self, id: BlockId) -> Option<u32> {
        self.shared.waits[id.slot()]
    }

    /// The deed of a block known to be a property.
    #[inline]
    pub(crate) fn deed_of(&self, id: BlockId) -> &Deed {
        &self.shared.deeds[id.slot()]
    }

    /// The turn limit, or a count that no game reaches.
    #[inline]
    pub(crate) fn last_turn(&self) -> u64 {
        self.last_turn
    }

    #[inline]
    pub(crate) fn property_count(&self) -> usize {
        self.shared.property_count
    }

    #[inline]
    pub(crate) fn total_price(&self) -> Money {
        self.shared.total_price
    }

    /// The property with the highest list price; between equal prices, the higher id.
    #[inline]
    pub(crate) fn dearest(&self, among: BlockSet) -> Option<BlockId> {
        // Prices mostly rise with the ids, so the first guess mostly holds.
        let mut best = among.last()?;
        while let Some(better) = among.intersection(self.shared.dearer[best.slot()]).last() {
            best = better;
        }
        Some(best)
    }

    /// The property with the lowest list price; between equal prices, the lower id.
    #[inline]
    pub(crate) fn cheapest(&self, among: BlockSet) -> Option<BlockId> {
        let cheaper = |id: BlockId| among.difference(self.shared.dearer[id.slot()]).without(id);
        let mut best = among.first()?;
        while let Some(better) = cheaper(best).first() {
            best = better;
        }
        Some(best)
    }

    /// A move of at most 64 steps.
    #[inline]
    pub(crate) fn forward(&self, from: BlockId, steps: u32) -> Hop {
        self.shared.hops[steps as usize][from.slot()]
    }

    pub(crate) fn backward(&self, from: BlockId, steps: u32) -> Hop {
        self.shared.ring.backward(from, steps)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let same_pieces = || self.deck() == other.deck() && self.blocks().eq(other.blocks());
        // Positions of one search share their board, and are compared often.
        self.rules() == other.rules() && (Arc::ptr_eq(&self.shared, &other.shared) || same_pieces())
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("blocks", &self.shared.ring.iter().collect::<Vec<_>>())
            .field("deck", &self.shared.deck)
            .field("rules", &self.rules())
            .finish()
    }
}
