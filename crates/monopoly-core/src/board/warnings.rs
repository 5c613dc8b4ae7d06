//! What is legal on a board, but probably a slip.

use alloc::{format, vec::Vec};

use super::{block::BlockType, block_id::BlockId, layout::Board};
use crate::{
    defect::{Defect, Defects, Part},
    money::Grouped,
    name,
};

impl Board {
    /// What is legal, but probably a slip: a rent that is lower than the one before it in its list,
    /// or a group of just one street.
    ///
    /// A board that was read from a file also lists what was doubtful there, such as a row that was
    /// left out. Those warnings don't survive an [edit](Self::edit).
    ///
    /// ```
    /// use monopoly_core::{Block, Board};
    ///
    /// let typo = Block::property("Pier", 9_000, &[500, 2_000, 600, 15_000], 5_000);
    /// let warnings = Board::course().edit().insert(1, typo).build()?.warnings();
    /// assert_eq!(warnings[0].key, "rents[2]");
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    #[must_use]
    pub fn warnings(&self) -> Vec<Defect> {
        let mut warnings = Defects::default();
        for block in self.properties() {
            self.warn_of_falling_rents(block, &mut warnings);
        }
        for group in self.groups().iter().filter(|group| group.streets.len() == 1) {
            let found = format!("{}, which no other street has", name::quote(group.name()));
            let expected = "a group of two or more, unless this is meant";
            warnings.add(Part::Block(group.first().index()), "group", found, expected);
        }
        [self.file_warnings(), &warnings.into_list()].concat()
    }

    fn warn_of_falling_rents(&self, block: BlockId, warnings: &mut Defects) {
        let kind = self.type_of(block);
        let key = if kind == BlockType::Utility { "multipliers" } else { "rents" };
        let has_houses = matches!(kind, BlockType::Property | BlockType::Street);
        let step = if has_houses { "one house less" } else { "one fewer owned" };
        for (index, pair) in (1..).zip(self.deed_of(block).rents().windows(2)) {
            if pair[1] < pair[0] {
                let expected = format!("at least the {} of {step}", Grouped(pair[0]));
                warnings.add(
                    Part::Block(block.index()),
                    &format!("{key}[{index}]"),
                    Grouped(pair[1]),
                    expected,
                );
            }
        }
    }
}
