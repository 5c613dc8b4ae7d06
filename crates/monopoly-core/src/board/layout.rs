use alloc::{sync::Arc, vec::Vec};
use core::{array, fmt};

use super::{
    block::{Block, BlockType},
    block_id::{BlockId, BlockSet, MAX_BLOCKS},
    deed::Deed,
    economy::Economy,
    landing::landing_odds,
    ranking::Ranking,
    reach::Reach,
    ring::{Hop, Ring},
};
use crate::{card::FortuneCard, money::Money, rules::Rules};

/// Everything that stays the same during a game: the ring of blocks, the deck and the rules.
///
/// A board is always valid and never changes. Clones share it, so they are cheap. Begin with
/// [`Board::standard`] or [`Board::compact`], and make your own through [`Board::edit`].
#[derive(Clone)]
pub struct Board(Arc<Shared>);

/// Aligned so that cloning a board on one core doesn't evict its tables from another's cache.
#[derive(Clone)]
#[repr(align(128))]
struct Shared {
    ring: Ring<Block>,
    deck: Vec<FortuneCard>,
    rules: Rules,
    // The rest is derived from the above, so that a turn is a few lookups.
    fortunes: BlockSet,
    taxes: [Option<Money>; MAX_BLOCKS],
    waits: [Option<u32>; MAX_BLOCKS],
    deeds: [Deed; MAX_BLOCKS],
    reaches: [Reach; MAX_BLOCKS],
    landing: Vec<f64>,
    economy: Economy,
    properties: BlockSet,
    by_price: Ranking,
    last_turn: u64,
    property_count: usize,
    total_price: Money,
}

impl Board {
    /// Numbers the blocks in order. Everything has been checked.
    pub(super) fn assemble(ring: Ring<Block>, deck: Vec<FortuneCard>, rules: Rules) -> Self {
        let deed = |id| ring.get(id).and_then(Block::deed);
        let of_type = |wanted| {
            let blocks = (0..).map(BlockId).zip(ring.iter());
            blocks.filter(move |(_, block)| block.block_type() == wanted).map(|(id, _)| id)
        };
        let mut properties: Vec<_> = of_type(BlockType::Property).collect();
        properties.sort_by_key(|id| deed(id.index()).map(Deed::price));
        let landing = landing_odds(&ring, &deck);
        Self(Arc::new(Shared {
            fortunes: of_type(BlockType::Fortune).collect(),
            taxes: array::from_fn(|id| ring.get(id).and_then(Block::tax_amount)),
            waits: array::from_fn(|id| ring.get(id).and_then(Block::wait_turns)),
            deeds: array::from_fn(|id| deed(id).copied().unwrap_or_default()),
            reaches: array::from_fn(|id| Reach::new(&ring, BlockId((id % ring.len()) as u8))),
            economy: Economy::new(&ring, &deck, &landing, rules),
            landing,
            properties: properties.iter().copied().collect(),
            by_price: Ranking::new(&properties),
            last_turn: rules.turn_limit().unwrap_or(u64::MAX),
            property_count: properties.len(),
            total_price: ring.iter().filter_map(Block::deed).map(Deed::price).sum(),
            ring,
            deck,
            rules,
        }))
    }

    /// The blocks in ring order, from Start.
    #[must_use]
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (BlockId, &Block)> + Clone {
        self.0.ring.iter().enumerate().map(|(id, block)| (BlockId(id as u8), block))
    }

    /// The block with this id, if the board is that long.
    #[must_use]
    pub fn block(&self, id: BlockId) -> Option<&Block> {
        self.0.ring.get(id.index())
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
        self.0.properties.iter()
    }

    /// The figures of this block, if it is a property.
    #[must_use]
    #[inline]
    pub fn deed(&self, id: BlockId) -> Option<&Deed> {
        self.0.properties.contains(id).then(|| self.deed_of(id))
    }

    /// The fortune cards.
    #[must_use]
    #[inline]
    pub fn deck(&self) -> &[FortuneCard] {
        &self.0.deck
    }

    /// The start cash, salary and turn limit.
    #[must_use]
    #[inline]
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// For each block, by id, the exact long-run chance that a roll ends there, after any card
    /// that follows it. The values add up to 1.
    #[must_use]
    #[inline]
    pub fn landing_odds(&self) -> &[f64] {
        &self.0.landing
    }

    /// This board with another turn limit, which is at least 1.
    pub(crate) fn with_turn_limit(&self, limit: u64) -> Self {
        let last_turn = limit.min(Rules::MAX_TURN_LIMIT);
        let rules = Rules { turn_limit: Some(last_turn), ..self.0.rules };
        Self(Arc::new(Shared { rules, last_turn, ..Shared::clone(&self.0) }))
    }

    #[inline]
    pub(crate) fn economy(&self) -> &Economy {
        &self.0.economy
    }

    #[inline]
    pub(crate) fn property_set(&self) -> BlockSet {
        self.0.properties
    }

    pub(crate) fn name_of(&self, id: BlockId) -> &str {
        self.block(id).map_or("an unknown block", Block::name)
    }

    #[inline]
    pub(crate) fn is_fortune(&self, id: BlockId) -> bool {
        self.0.fortunes.contains(id)
    }

    #[inline]
    pub(crate) fn tax_at(&self, id: BlockId) -> Option<Money> {
        self.0.taxes[id.slot()]
    }

    #[inline]
    pub(crate) fn wait_at(&self, id: BlockId) -> Option<u32> {
        self.0.waits[id.slot()]
    }

    /// The deed of a block known to be a property.
    #[inline]
    pub(crate) fn deed_of(&self, id: BlockId) -> &Deed {
        &self.0.deeds[id.slot()]
    }

    /// The turn limit, or a count that no game reaches.
    #[inline]
    pub(crate) fn last_turn(&self) -> u64 {
        self.0.last_turn
    }

    #[inline]
    pub(crate) fn property_count(&self) -> usize {
        self.0.property_count
    }

    #[inline]
    pub(crate) fn total_price(&self) -> Money {
        self.0.total_price
    }

    /// The property with the highest list price; between equal prices, the higher id.
    #[inline]
    pub(crate) fn dearest(&self, among: BlockSet) -> Option<BlockId> {
        self.0.by_price.top(among)
    }

    #[inline]
    pub(crate) fn reach(&self, from: BlockId) -> Reach {
        self.0.reaches[from.slot()]
    }

    pub(crate) fn forward(&self, from: BlockId, steps: u32) -> Hop {
        self.0.ring.forward(from, steps)
    }

    pub(crate) fn backward(&self, from: BlockId, steps: u32) -> Hop {
        self.0.ring.backward(from, steps)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let same_rest = || (self.deck(), self.rules()) == (other.deck(), other.rules());
        // Positions of one search share their board, and are compared often.
        Arc::ptr_eq(&self.0, &other.0) || (same_rest() && self.blocks().eq(other.blocks()))
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("blocks", &self.0.ring.iter().collect::<Vec<_>>())
            .field("deck", &self.0.deck)
            .field("rules", &self.0.rules)
            .finish()
    }
}
