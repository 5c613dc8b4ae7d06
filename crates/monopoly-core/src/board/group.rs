use alloc::{string::String, vec::Vec};

use super::{
    block::Block,
    block_id::{BlockId, BlockSet, MAX_BLOCKS},
};
use crate::name;

pub(super) const MAX_STREETS: usize = 8;

/// By the words that groups are usually called. The first that a name holds is taken.
const COLOURS: [(&str, [u8; 3]); 14] = [
    ("light blue", [135, 206, 250]),
    ("lightblue", [135, 206, 250]),
    ("brown", [150, 90, 50]),
    ("pink", [240, 110, 190]),
    ("orange", [255, 150, 30]),
    ("red", [225, 40, 40]),
    ("yellow", [245, 220, 40]),
    ("green", [30, 160, 80]),
    ("blue", [40, 80, 220]),
    ("purple", [140, 70, 190]),
    ("teal", [0, 150, 150]),
    ("grey", [150, 150, 150]),
    ("gray", [150, 150, 150]),
    ("white", [235, 235, 235]),
];

/// Classic: a colour group, the streets that one player must own to build on them.
///
/// ```
/// use monopoly_core::{BlockId, Board};
///
/// let board = Board::classic();
/// let brown = &board.groups()[0];
/// assert!(brown.name() == "brown" && brown.streets().eq([BlockId(1), BlockId(3)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    name: String,
    pub(crate) streets: BlockSet,
    /// Its place among the board's groups.
    place: usize,
    /// The colour that the board gives it.
    pub(super) own_colour: Option<[u8; 3]>,
}

impl Group {
    /// The group's name, as its first street spells it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its 1 to 8 streets, by rising id.
    #[must_use]
    pub fn streets(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.streets.iter()
    }

    /// A letter that no other group of the board has: `a` for the first, and so on. It tells groups
    /// apart without colour, and a [typed line](crate::Session::read_line) may use it as the name.
    #[must_use]
    pub fn letter(&self) -> char {
        ('a'..='z').chain('A'..='Z').chain('α'..).nth(self.place).unwrap_or('?')
    }

    /// Its colour as red, green and blue: the one that the board gives it, or the one that its name
    /// says, or else one by its place.
    #[must_use]
    pub fn colour(&self) -> [u8; 3] {
        let name = name::fold_case(&self.name).replace(['_', '-'], " ");
        let by_place = &COLOURS[1 + self.place % 11];
        let by_name = COLOURS.iter().find(|(word, _)| name.contains(word));
        self.own_colour.unwrap_or(by_name.unwrap_or(by_place).1)
    }

    pub(crate) fn first(&self) -> BlockId {
        self.streets.first().unwrap_or(BlockId::START)
    }

    /// The groups of a ring, in the order of their first streets.
    pub(super) fn all<'a>(blocks: impl Iterator<Item = &'a Block>) -> Vec<Self> {
        let (mut groups, mut keys) = (Vec::new(), Vec::new());
        for (id, block) in (0..).map(BlockId).zip(blocks.take(MAX_BLOCKS)) {
            let Some(name) = block.group() else { continue };
            let key = name::fold_case(name);
            let index = keys.iter().position(|other| *other == key).unwrap_or_else(|| {
                groups.push(Self {
                    name: name.into(),
                    streets: BlockSet::EMPTY,
                    place: keys.len(),
                    own_colour: None,
                });
                keys.push(key);
                keys.len() - 1
            });
            groups[index].streets = groups[index].streets.with(id);
        }
        groups
    }
}
