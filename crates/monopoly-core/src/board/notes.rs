use core::panic::AssertUnwindSafe;

use spin::Once;

use super::block_id::MAX_BLOCKS;

/// Figures that a bot has worked out from a board. What they mean is that bot's business.
pub(crate) struct Notes {
    pub blocks: [[f64; 8]; MAX_BLOCKS],
    pub board: [f64; 4],
}

/// Room for notes beside a board, since the built-in bots have no state to keep them in. It is
/// filled in place on first use, so that even then a turn allocates nothing.
#[derive(Default)]
pub(super) struct Margin(AssertUnwindSafe<Once<Notes>>);

impl Margin {
    #[inline]
    pub fn get_or_write(&self, write: impl FnOnce() -> Notes) -> &Notes {
        self.0.call_once(write)
    }
}
