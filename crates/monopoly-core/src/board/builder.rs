use alloc::{format, vec::Vec};

use super::{
    block::{Block, Kind},
    block_id::MAX_BLOCKS,
    layout::Board,
    ring::Ring,
};
use crate::{
    card::{self, FortuneCard, MAX_CARDS},
    defect::{Defects, Part, SetupError},
    money::Money,
    rules::Rules,
};

/// A board being edited. Anything goes until [`build`](Self::build), which checks it all.
///
/// Blocks are addressed by their position in the ring at the time of the edit, as in a `Vec`.
///
/// ```
/// use monopoly_core::{Block, Board};
///
/// let mut builder = Board::compact().edit();
/// for position in [3, 9, 15, 21] {
///     builder = builder.insert(position, Block::fortune("Fortune Card"));
/// }
/// assert_eq!(builder.build()?, Board::standard());
/// # Ok::<(), monopoly_core::SetupError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is built until `build` is called"]
pub struct BoardBuilder {
    ring: Ring<Block>,
    deck: Vec<FortuneCard>,
    rules: Rules,
    bad_edits: Defects,
}

impl Board {
    /// A builder that begins as this board.
    pub fn edit(&self) -> BoardBuilder {
        BoardBuilder {
            deck: self.deck().to_vec(),
            rules: self.rules(),
            ..BoardBuilder::new(self.blocks().map(|(_, block)| block.clone()))
        }
    }
}

impl BoardBuilder {
    /// A ring of these blocks, Start first, with the standard deck and rules.
    pub fn new(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self {
            ring: blocks.into_iter().collect(),
            deck: card::standard_deck(),
            rules: Rules::STANDARD,
            bad_edits: Defects::default(),
        }
    }

    /// The blocks as they stand, in ring order.
    #[must_use]
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = &Block> + Clone {
        self.ring.iter()
    }

    /// Links in a block at `position`; the block that was there now follows it. The ring's length
    /// as the position adds it at the end.
    pub fn insert(mut self, position: usize, block: Block) -> Self {
        if self.allows("insert", position, self.ring.len() + 1) {
            self.ring.insert(position, block);
        }
        self
    }

    /// Unlinks the block at `position`.
    pub fn remove(mut self, position: usize) -> Self {
        if self.allows("remove", position, self.ring.len()) {
            self.ring.remove(position);
        }
        self
    }

    /// Replaces the deck. A card that is listed twice is drawn twice as often.
    pub fn deck(mut self, cards: impl IntoIterator<Item = FortuneCard>) -> Self {
        self.deck = cards.into_iter().collect();
        self
    }

    /// Sets what each player begins with.
    pub fn start_cash(mut self, amount: Money) -> Self {
        self.rules.start_cash = amount;
        self
    }

    /// Sets what the bank pays for passing or reaching Start.
    pub fn salary(mut self, amount: Money) -> Self {
        self.rules.salary = amount;
        self
    }

    /// Sets after how many turns the highest net worth wins, or with `None` lifts the limit.
    pub fn turn_limit(mut self, turns: Option<u64>) -> Self {
        self.rules.turn_limit = turns;
        self
    }

    /// Checks everything, and numbers the blocks in ring order from Start.
    ///
    /// # Errors
    ///
    /// Lists every defect. A valid board has 2 to 64 blocks, of which the first and no other is
    /// Start; at most 64 cards, and at least one if it has a fortune block; amounts from 0 to
    /// [`MAX_AMOUNT`](crate::MAX_AMOUNT); waits from 1 to 100; and names of 1 to 64 characters with
    /// no control characters. An edit at a position outside the ring is a defect too.
    pub fn build(self) -> Result<Board, SetupError> {
        let mut defects = self.bad_edits.clone();
        defects.check_count(Part::Board, "blocks", self.ring.len(), 2, MAX_BLOCKS);
        for (index, block) in self.ring.iter().enumerate() {
            block.check(index, &mut defects);
        }
        if self.deck.is_empty() && self.ring.iter().any(|block| block.kind == Kind::Fortune) {
            defects.add(Part::Board, "deck", "no cards", "at least one, for the fortune blocks");
        }
        defects.check_count(Part::Board, "deck", self.deck.len(), 0, MAX_CARDS);
        for (index, card) in self.deck.iter().enumerate() {
            card.check(Part::Card(index), &mut defects);
        }
        self.rules.check(&mut defects);
        defects.finish()?;
        Ok(self.assemble())
    }

    pub(super) fn assemble(self) -> Board {
        Board::assemble(self.ring.iter().cloned().collect(), self.deck, self.rules)
    }

    fn allows(&mut self, edit: &str, position: usize, end: usize) -> bool {
        let inside = position < end;
        if !inside {
            let (found, expected) = (format!("position {position}"), format!("one below {end}"));
            self.bad_edits.add(Part::Board, edit, found, expected);
        }
        inside
    }
}
