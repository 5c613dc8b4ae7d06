//! The boards and decks that come with the library.

pub(super) mod classic;
pub(super) mod course;
