//! A game in plain English.
//!
//! A [`Narrator`] knows the board and the players' names. It [tells](Narrator::tell) an event,
//! [asks](Narrator::ask) a question, [briefs](Narrator::brief) the player who must answer it, and
//! [explains](Narrator::refuse) a refusal. For a log, it can [recap](Narrator::recap) a whole turn:
//! "Ada threw 1 and 2, moved to Baltic Avenue, bought it for 60." That takes [`News`], which is a run
//! of events together with how the table stood before them.
//!
//! It also [reads](Narrator::read_line) what a person types.
//!
//! ```
//! use monopoly_core::{Action, Board, Game, narration::Narrator};
//!
//! let game = Game::new(&Board::classic(), 2)?;
//! let narrator = Narrator::new(game.board(), ["Ada", "Bo"]);
//! assert_eq!(narrator.refuse(game.check(Action::EndTurn).unwrap_err()), "You must roll first.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The wording may improve between releases, so a program should read the events, not the sentences.

mod buttons;
mod events;
mod holdings;
mod line;
mod line_reader;
mod narrator;
mod news;
mod position;
mod questions;
mod recap;
mod runs;

pub use buttons::Button;
pub use line::LineError;
pub(crate) use line::{check_length, inapplicable};
pub use narrator::Narrator;
pub(crate) use narrator::{buildings, list};
pub use news::News;
pub use recap::TurnRecap;

pub use crate::{money::Grouped, name::safe};
