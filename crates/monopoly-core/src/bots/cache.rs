use core::panic::AssertUnwindSafe;

use spin::Once;

use super::{classic, course};

/// Figures that the investor works out once for a board, and that all clones of the board share.
///
/// The built-in bots have no state, and no turn may allocate. So the board holds this value, without
/// knowing what is in it, and a bot fills its own part in place on first use. Nothing here may
/// depend on the turn limit, in which clones can differ.
#[derive(Default)]
pub(crate) struct BoardCache {
    pub(super) course: AssertUnwindSafe<Once<course::BoardFigures>>,
    pub(super) classic: AssertUnwindSafe<Once<classic::BoardFigures>>,
}
