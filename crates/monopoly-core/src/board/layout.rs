use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::{
    block::Block,
    block_id::BlockId,
    card::FortuneCard,
    deed::Deed,
    derived::Derived,
    group::Group,
    income::Incomes,
    landing::landing_odds,
    ring::{Hop, Ring},
    rules::Rules,
    theme::Theme,
};
use crate::defect::Defect;

/// Everything that stays the same during a game: the ring of blocks, the deck and the rules.
///
/// A board is always valid and never changes. Clones share it, so they are cheap. Begin with
/// [`Board::course`], [`Board::classic`] or [`Board::london`], and make your own through
/// [`Board::edit`].
///
/// ```
/// use monopoly_core::{BlockId, Board};
///
/// let board = Board::classic();
/// assert_eq!(board.next(BlockId(39)), Some(BlockId::START));
/// assert_eq!(board.block(BlockId(39)).map(|block| block.name()), Some("Boardwalk"));
/// ```
#[derive(Clone)]
pub struct Board {
    shared: Arc<Shared>,
    /// The turn limit, or [`NO_LIMIT`]. It is kept apart, so that a search can move it cheaply.
    last_turn: u64,
}

/// A count of turns that no game reaches.
const NO_LIMIT: u64 = u64::MAX;

/// Aligned so that cloning a board on one core doesn't evict its tables from another's cache.
#[repr(align(128))]
struct Shared {
    ring: Ring<Block>,
    deck: Vec<FortuneCard>,
    /// Without the turn limit.
    rules: Rules,
    theme: Theme,
    // The rest is derived from the above.
    derived: Derived,
    landing: Vec<f64>,
    incomes: Incomes,
    /// What was doubtful in the file that it was read from.
    file_warnings: Vec<Defect>,
}

impl Board {
    /// Numbers the blocks in order. Everything has been checked.
    pub(super) fn assemble(
        ring: Ring<Block>,
        deck: Vec<FortuneCard>,
        rules: Rules,
        theme: Theme,
        file_warnings: Vec<Defect>,
    ) -> Self {
        let shared = Arc::new(Shared {
            derived: Derived::new(&ring, &theme),
            theme,
            ring,
            deck,
            rules: Rules { turn_limit: None, ..rules },
            landing: Vec::new(),
            incomes: Incomes::default(),
            file_warnings,
        });
        let mut board = Self { shared, last_turn: rules.turn_limit().unwrap_or(NO_LIMIT) };
        let landing = landing_odds(&board);
        Arc::get_mut(&mut board.shared).expect("it has no clone yet").landing = landing;
        board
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

    /// The properties, by rising id. On a classic board: the streets, railroads and utilities.
    #[inline]
    #[must_use]
    pub fn properties(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.property_set().iter()
    }

    /// The figures of this block, if it is a property.
    #[must_use]
    #[inline]
    pub fn deed(&self, id: BlockId) -> Option<&Deed> {
        self.property_set().contains(id).then(|| self.deed_of(id))
    }

    /// Classic: the colour groups, in the order of their first streets. A course board has none.
    #[must_use]
    #[inline]
    pub fn groups(&self) -> &[Group] {
        &self.derived().groups
    }

    /// Classic: the colour group of a street. `None` for any other block.
    #[must_use]
    pub fn group_of(&self, street: BlockId) -> Option<&Group> {
        self.groups().iter().find(|group| group.streets.contains(street))
    }

    /// The fortune cards. On a classic board, those of both piles.
    #[must_use]
    #[inline]
    pub fn deck(&self) -> &[FortuneCard] {
        &self.shared.deck
    }

    /// The rule set and its settings.
    #[must_use]
    #[inline]
    pub fn rules(&self) -> Rules {
        let turn_limit = Some(self.last_turn).filter(|&limit| limit != NO_LIMIT);
        Rules { turn_limit, ..self.shared.rules }
    }

    /// For each block, by id, the exact long-run chance that a roll ends there, after any card
    /// that follows it. The values add up to 1.
    ///
    /// On a classic board the jail counts its prisoners too, who pay to leave at once. The odds are those of
    /// the two white dice, also where the speed die is played.
    ///
    /// ```
    /// use monopoly_core::Board;
    ///
    /// let board = Board::classic();
    /// assert!(board.landing_odds()[24] > board.landing_odds()[37]); // Illinois Avenue, Park Place
    /// ```
    #[must_use]
    #[inline]
    pub fn landing_odds(&self) -> &[f64] {
        &self.shared.landing
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.shared.theme
    }

    pub(super) fn file_warnings(&self) -> &[Defect] {
        &self.shared.file_warnings
    }

    /// This board with another turn limit, which is at least 1.
    pub(crate) fn with_turn_limit(&self, limit: u64) -> Self {
        Self { last_turn: limit.min(Rules::MAX_TURN_LIMIT), ..self.clone() }
    }

    #[inline]
    pub(super) fn incomes(&self) -> &Incomes {
        &self.shared.incomes
    }

    /// The turn limit, or a count that no game reaches.
    #[inline]
    pub(crate) fn last_turn(&self) -> u64 {
        self.last_turn
    }

    pub(crate) fn name_of(&self, id: BlockId) -> &str {
        self.block(id).map_or("an unknown block", Block::name)
    }

    pub(crate) fn backward(&self, from: BlockId, steps: u32) -> Hop {
        self.shared.ring.backward(from, steps)
    }

    #[inline]
    pub(super) fn derived(&self) -> &Derived {
        &self.shared.derived
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let same_pieces = || {
            self.deck() == other.deck()
                && self.theme() == other.theme()
                && self.blocks().eq(other.blocks())
        };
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
            .field("theme", self.theme())
            .finish()
    }
}
