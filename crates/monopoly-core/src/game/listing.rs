use super::action::Action;
use crate::board::{BlockId, BlockSet};

type OnBlock = fn(BlockId) -> Action;

/// The actions that were found legal, in a fixed order and without an allocation.
#[derive(Clone, Debug)]
pub(super) struct Listing {
    plain: [Option<Action>; 4],
    on_blocks: [(OnBlock, BlockSet); 4],
}

impl Listing {
    /// Tries up to four plain actions, and then up to four kinds of action on each of `blocks`.
    #[inline]
    pub fn new(
        plain: &[Action],
        on_blocks: &[OnBlock],
        blocks: BlockSet,
        is_legal: impl Fn(Action) -> bool,
    ) -> Self {
        let legal_on = |&action: &OnBlock| {
            (action, blocks.iter().filter(|&block| is_legal(action(block))).collect())
        };
        let nothing = (Action::Sell as OnBlock, BlockSet::EMPTY);
        Self {
            plain: core::array::from_fn(|at| plain.get(at).copied().filter(|&it| is_legal(it))),
            on_blocks: core::array::from_fn(|at| on_blocks.get(at).map_or(nothing, legal_on)),
        }
    }

    pub fn actions(self) -> impl Iterator<Item = Action> + Clone {
        let on_blocks = self.on_blocks.into_iter().flat_map(|(action, on)| on.iter().map(action));
        self.plain.into_iter().flatten().chain(on_blocks)
    }
}
