//! A game with people in it, for a server, a chat bot or any other front end.
//!
//! A [`Session`] holds a game, its dice and its history as plain data. Each seat has a [`Controller`],
//! which says whether the session plays it with a bot or waits for you. You pass on what a person
//! does, and the session plays on until a person must decide again.
//!
//! ```
//! use monopoly_core::{Board, Bot, Game, Seat, session::{Controller, Session}};
//!
//! let seats = [Controller::Human, Controller::Bot(Bot::Investor)];
//! let mut session = Session::new(Game::new(&Board::classic(), 2)?, &seats, 42)?;
//! for event in session.act_line(Seat(0), "roll")? {
//!     println!("{}", session.narrator().tell(event));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A session can also [undo](Session::undo), [hint](Session::hint), let a bot
//! [stand in](Session::hand_over) for someone, and tell a client [what it missed](Session::news_since).
//! With the `saves` feature it is stored and loaded as JSON.

mod controller;
mod history;
mod line;
mod line_reader;
mod live;
mod pacing;
mod people;
mod stand_in;

pub use controller::Controller;
pub(crate) use history::Step;
pub use line::LineError;
pub use live::Session;
#[cfg(feature = "toml")]
pub(crate) use people::find_player;
