use core::cell::Cell;

/// What weighing one trade takes, in decisions.
const DEAL: u64 = 3;

/// The decisions that count as one turn. An ordinary turn has fewer, so it counts as one.
const DECISIONS_A_TURN: u64 = 8;

/// Counts what the bots of one playout do, so that a search takes about as long on any board, and
/// yet gives the same result on every machine.
#[derive(Default)]
pub(crate) struct Work {
    decisions: Cell<u64>,
}

impl Work {
    #[inline]
    pub fn count_decision(&self) {
        self.decisions.update(|count| count + 1);
    }

    #[inline]
    pub fn count_deal(&self) {
        self.decisions.update(|count| count + DEAL);
    }

    /// The work so far, as a number of turns.
    #[inline]
    pub fn in_turns(&self) -> u64 {
        self.decisions.get() / DECISIONS_A_TURN
    }
}
