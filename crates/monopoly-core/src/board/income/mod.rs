//! What a board's properties earn in the long run, whatever the position.
//!
//! The figures are worked out in place on first use, so that no turn allocates, and all clones of the
//! board share them. They may not depend on the turn limit, in which clones can differ.

pub mod classic;
pub mod course;

use core::panic::AssertUnwindSafe;

use spin::Once;

#[derive(Default)]
pub(super) struct Incomes {
    course: AssertUnwindSafe<Once<course::BoardFigures>>,
    classic: AssertUnwindSafe<Once<classic::BoardFigures>>,
}
