use core::array;

use super::block_id::{BlockId, BlockSet, MAX_BLOCKS};

/// An order of the blocks, kept so that the top one of any set is found without a loop over it.
#[derive(Clone, Debug)]
pub(super) struct Ranking {
    /// For each binary digit of a rank, highest first, the blocks whose rank has it set.
    digits: [BlockSet; MAX_BLOCKS.ilog2() as usize],
}

impl Ranking {
    /// Ranks the blocks in the order given, lowest first.
    pub fn new(order: &[BlockId]) -> Self {
        let mut digits = array::from_fn(|digit| {
            let ranked = order.iter().enumerate();
            ranked.filter(|(rank, _)| rank >> digit & 1 == 1).map(|(_, &block)| block).collect()
        });
        digits.reverse();
        Self { digits }
    }

    #[inline]
    pub fn top(&self, among: BlockSet) -> Option<BlockId> {
        let narrow = |left: BlockSet, digit: &BlockSet| {
            let higher = left.intersection(*digit);
            core::hint::select_unpredictable(higher.is_empty(), left, higher)
        };
        self.digits.iter().fold(among, narrow).iter().next()
    }
}
