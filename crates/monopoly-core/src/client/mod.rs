//! What is sent to a web page, or to a program in another language.
//!
//! A [`View`] is all that the table can see at one moment: the position, who must decide what, and the
//! legal actions. It holds no secret, so it is safe to send to any player.
//!
//! ```
//! use monopoly_core::{Action, Board, Game, client::View};
//!
//! let view: View = Game::new(&Board::classic(), 2)?.view();
//! assert_eq!(view.question.map(|question| question.legal), Some(vec![Action::Roll]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `serde` feature a view serializes and reads back. That feature also adds `EventRecord`, which
//! is an event as a line of JSON, and `Message`, which is any other line that `games --bot` sends (see
//! `docs/protocol.md`). A view or an event that a later release wrote can be read too: a decision that
//! this one doesn't know becomes `Unknown`, and can still be answered with its default.

#[cfg(feature = "serde")]
mod event;
#[cfg(feature = "serde")]
mod protocol;
mod view;
#[cfg(feature = "serde")]
mod view_json;

pub use view::{PlayerView, PositionView, PropertyView, Question, View};
#[cfg(feature = "serde")]
pub use {
    event::EventRecord,
    protocol::{Message, Profile},
};
