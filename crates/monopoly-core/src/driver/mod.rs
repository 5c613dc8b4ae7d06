//! Playing a game with bots: a policy for each seat, and a source of dice.
//!
//! A bot is a [`Policy`]. It is shown a [`Context`] and gives back an action. Write a struct, pass a
//! closure to [`from_fn`], or take one of the built-in [`bots`](crate::bots). A [`Driver`] seats the
//! policies and plays the game. If people play too, use a [`Session`](crate::Session) instead.
//!
//! ```
//! use monopoly_core::{Action, Board, Game, bots::Computer, driver::{Driver, from_fn}};
//!
//! let buyer = from_fn(|cx| if cx.is_legal(Action::Buy) { Action::Buy } else { cx.default_action() });
//! let mut game = Game::new(&Board::classic(), 2)?;
//! Driver::seeded(42).seat(buyer).seat(Computer).play(&mut game, &mut ())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Here 42 is the seed, and `&mut ()` ignores the events.
//!
//! The dice and cards come from a [`Chance`]: seeded [`Dice`] for play, or a [`Script`] for a test. To
//! write the loop yourself, use [`Game::ask`](crate::Game::ask) and
//! [`Game::resolve_from`](crate::Game::resolve_from).

mod by_hand;
mod chance;
mod context;
mod dice;
mod driving;
mod error;
mod policy;
mod script;
mod step;

pub(crate) use chance::next_outcome;
pub use chance::{Chance, ChanceError};
pub use context::Context;
pub use dice::Dice;
pub use driving::Driver;
pub use error::PlayError;
pub use policy::{Policy, from_fn};
pub use script::Script;
pub(crate) use step::PolicyRunner;
