use alloc::{format, vec::Vec};

use super::{
    block::{Block, BlockType},
    block_id::{BlockId, MAX_BLOCKS},
    builtin,
    card::{FortuneCard, MAX_CARDS},
    group::{Group, MAX_STREETS},
    layout::Board,
    ring::Ring,
    rules::Rules,
    theme::Theme,
};
use crate::{
    defect::{Defects, Part, SetupError},
    name,
    ruleset::Ruleset,
};

/// A board being edited. Anything goes until [`build`](Self::build), which checks it all.
///
/// Blocks are addressed by their position in the ring at the time of the edit, as in a `Vec`. A
/// card that leads to a block follows it through the edits.
///
/// ```
/// use monopoly_core::{Block, Board};
///
/// let mut builder = Board::compact().edit();
/// for position in [3, 9, 15, 21] {
///     builder = builder.insert(position, Block::fortune("Fortune Card"));
/// }
/// assert_eq!(builder.build()?, Board::course());
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is built until `build` is called"]
pub struct BoardBuilder {
    ring: Ring<Block>,
    deck: Vec<FortuneCard>,
    pub(super) rules: Rules,
    pub(crate) theme: Theme,
    pub(super) bad_edits: Defects,
    /// The cards whose blocks have been removed.
    cards_without_destination: Vec<usize>,
    /// What a reader found doubtful in the file that these blocks come from.
    pub(crate) file_warnings: Defects,
}

impl Board {
    /// A builder that begins as this board.
    pub fn edit(&self) -> BoardBuilder {
        BoardBuilder {
            deck: self.deck().to_vec(),
            rules: self.rules(),
            theme: self.theme().clone(),
            ..BoardBuilder::new(self.blocks().map(|(_, block)| block.clone()))
        }
    }
}

impl BoardBuilder {
    /// A course board of these blocks, Start first, with the default deck and rules.
    pub fn new(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self::of(Ruleset::Course, blocks)
    }

    /// A classic board of these blocks, Start first, with the default settings and the cards of
    /// [`Board::classic`] that fit it. Those that lead to a type of block which it lacks are left
    /// out. So are those that lead to a given block other than Start, unless it has 40 blocks too.
    ///
    /// ```
    /// use monopoly_core::{Block, Pile, board::BoardBuilder};
    ///
    /// let street = |name| Block::street(name, "teal", 100, &[6, 30, 90, 270, 400, 550], 50);
    /// let blocks = [Block::start("Go"), street("Pier"), Block::fortune_from("Luck", Pile::Chance), street("Quay")];
    /// assert_eq!(BoardBuilder::classic(blocks).build()?.groups().len(), 1);
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    pub fn classic(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self::of(Ruleset::Classic, blocks)
    }

    pub(crate) fn of(ruleset: Ruleset, blocks: impl IntoIterator<Item = Block>) -> Self {
        let ring: Ring<Block> = blocks.into_iter().collect();
        let deck = match ruleset {
            Ruleset::Course => builtin::course::deck(),
            Ruleset::Classic => builtin::classic::deck(ring.iter()),
        };
        Self {
            ring,
            deck,
            rules: Rules::of(ruleset),
            theme: Theme::default(),
            bad_edits: Defects::default(),
            cards_without_destination: Vec::new(),
            file_warnings: Defects::default(),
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
            for (_, to) in destinations(&mut self.deck).filter(|(_, to)| to.index() >= position) {
                to.0 = to.0.saturating_add(1);
            }
        }
        self
    }

    /// Unlinks the block at `position`.
    pub fn remove(mut self, position: usize) -> Self {
        if self.allows("remove", position, self.ring.len()) {
            self.ring.remove(position);
            for (card, to) in destinations(&mut self.deck) {
                self.cards_without_destination.extend((to.index() == position).then_some(card));
                to.0 -= u8::from(to.index() > position);
            }
        }
        self
    }

    /// Puts another block in the place of the one at `position`. Cards that led there still do.
    pub fn replace(mut self, position: usize, block: Block) -> Self {
        if self.allows("replace", position, self.ring.len()) {
            self.ring.remove(position);
            self.ring.insert(position, block);
        }
        self
    }

    /// Replaces the deck. A card that is listed twice is drawn twice as often.
    pub fn deck(mut self, cards: impl IntoIterator<Item = FortuneCard>) -> Self {
        self.deck = cards.into_iter().collect();
        self.cards_without_destination.clear();
        self
    }

    /// Checks everything, and numbers the blocks in ring order from Start.
    ///
    /// # Errors
    ///
    /// Lists every defect. A valid board has 2 to 64 blocks, of which the first and no other is
    /// Start; at most 64 cards, and at least one if it has a fortune block; amounts from 0 to
    /// [`MAX_AMOUNT`](crate::board::MAX_AMOUNT); waits from 1 to 100; and names of 1 to 64 characters with
    /// no control characters. An edit at a position outside the ring is a defect too.
    ///
    /// Every block, card and setting must be of the board's rule set. A classic board also has at
    /// least 4 blocks; at most one jail, and one if anything sends to it; prices from 2 and house
    /// prices from 1; at most 8 streets in a group; cards in each pile that a block draws from;
    /// and a block for each card to lead to.
    pub fn build(self) -> Result<Board, SetupError> {
        let (mut defects, ruleset) = (self.bad_edits.clone(), self.rules.ruleset);
        let least = if ruleset == Ruleset::Classic { 4 } else { 2 };
        defects.check_count(Part::Board, "blocks", self.ring.len(), least, MAX_BLOCKS);
        for (index, block) in self.ring.iter().enumerate() {
            block.check(index, ruleset, &mut defects);
        }
        if ruleset == Ruleset::Classic {
            self.check_classic_blocks(&mut defects);
            self.check_destinations(&mut defects);
        } else if self.deck.is_empty() && self.has(BlockType::Fortune) {
            defects.add(Part::Board, "deck", "no cards", "at least one, for the fortune blocks");
        }
        defects.check_count(Part::Board, "deck", self.deck.len(), 0, MAX_CARDS);
        for (index, card) in self.deck.iter().enumerate() {
            card.check(ruleset, Part::Card(index), &mut defects);
        }
        self.rules.check(&mut defects);
        self.theme.check(&Group::all(self.ring.iter()), &mut defects);
        defects.finish()?;
        Ok(self.assemble())
    }

    pub(super) fn assemble(self) -> Board {
        Board::assemble(
            self.ring.iter().cloned().collect(),
            self.deck,
            self.rules,
            self.theme,
            self.file_warnings.into_list(),
        )
    }

    fn check_classic_blocks(&self, defects: &mut Defects) {
        let (mut jails, has_jail) = (0, self.has(BlockType::Jail));
        let has_cards = |pile| self.deck.iter().any(|card| card.pile() == Some(pile));
        for (part, block) in (0..).map(Part::Block).zip(self.ring.iter()) {
            let found = block.block_type();
            jails += usize::from(found == BlockType::Jail);
            if found == BlockType::Jail && jails > 1 {
                defects.add(part, "type", "a second jail", "at most one");
            } else if found == BlockType::GoToJail && !has_jail {
                defects.add(part, "type", format!("{found}, but no jail"), "a jail too");
            } else if let Some(pile) = block.pile().filter(|&pile| !has_cards(pile)) {
                defects.add(part, "pile", format!("{pile}, which has no cards"), "at least one");
            }
        }
        for group in Group::all(self.ring.iter()) {
            if let Some(extra) = group.streets().nth(MAX_STREETS) {
                let found =
                    format!("{} streets in {}", group.streets().len(), name::quote(group.name()));
                let expected = format!("at most {MAX_STREETS}");
                defects.add(Part::Block(extra.index()), "group", found, expected);
            }
        }
    }

    fn check_destinations(&self, defects: &mut Defects) {
        for (index, card) in self.deck.iter().enumerate() {
            let part = Part::Card(index);
            if self.cards_without_destination.contains(&index) {
                defects.add(part, "to", "a block that was removed", "one of the board");
            } else if let Some(to) = card.effect().destination() {
                defects.check_count(part, "to", to.index(), 0, self.ring.len().max(1) - 1);
            } else if let Some(needed) = card.effect().needs().filter(|&needed| !self.has(needed)) {
                let found = format!("a card that leads to a {needed}");
                defects.add(part, "effect", found, "such a block on the board");
            }
        }
    }

    fn has(&self, wanted: BlockType) -> bool {
        self.ring.iter().any(|block| block.block_type() == wanted)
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

/// The block of each card that leads to one, with the card's index.
fn destinations(deck: &mut [FortuneCard]) -> impl Iterator<Item = (usize, &mut BlockId)> {
    deck.iter_mut()
        .enumerate()
        .filter_map(|(index, card)| Some((index, card.effect.destination_mut()?)))
}
