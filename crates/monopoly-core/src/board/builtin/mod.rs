//! The boards and decks that come with the library.

pub(super) mod classic;
pub(super) mod course;
mod london;

use super::Board;

impl Board {
    /// The names of the built-in boards, for [`named`](Self::named).
    pub const NAMES: &[&str] = &["course", "compact", "classic", "london"];

    /// The built-in board of this name. `standard` is another name for `course`.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "course" | "standard" => Some(Self::course()),
            "compact" => Some(Self::compact()),
            "classic" => Some(Self::classic()),
            "london" => Some(Self::london()),
            _ => None,
        }
    }
}
