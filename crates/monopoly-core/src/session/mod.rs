//! A game with people in it, for a server, a chat bot or any other front end.
//!
//! A [`Session`] holds a game, its dice and its history as plain data. Each seat has a [`Controller`],
//! which says whether the session plays it with a bot or waits for you. A front end is one `match` on
//! what the session is [waiting for](Session::waiting_for):
//!
//! ```
//! use monopoly_core::{Board, Bot, Controller, Game, Session, Waiting};
//!
//! let seats = [Controller::Human, Controller::Bot(Bot::Investor)];
//! let mut session = Session::new(Game::new(&Board::classic(), 2)?, &seats, 42)?;
//! let outcome = loop {
//!     let events = match session.waiting_for() {
//!         Waiting::Person(seat, _decision) => session.time_up(seat)?, // or `act_line`
//!         Waiting::Bot(_) | Waiting::Dice => session.advance(),
//!         Waiting::Over(outcome) => break outcome,
//!     };
//!     events.into_iter().for_each(|event| println!("{}", session.narrator().tell(event)));
//! };
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Beside their actions, people can post offers, give standing orders and vote: see [`Move`]. A
//! session can also [undo](Session::undo), [hint](Session::hint), let a bot
//! [stand in](Session::hand_over) for someone, and tell a client [what it missed](Session::news_since).
//! With the `saves` feature it is stored and loaded as JSON.

mod agreement;
mod by_hand;
mod controller;
mod history;
mod line;
mod live;
mod moves;
mod orders;
mod playing;
mod posting;
#[cfg(feature = "serde")]
mod restoring;
mod seats;
mod stand_in;
mod steps;
mod undo;

pub use controller::Controller;
pub(crate) use history::Step;
pub use live::{Session, Waiting};
pub use seats::Participant;
pub use {agreement::TableRules, moves::Move, orders::Orders, posting::PostedOffer};

pub use crate::table_rule::{TableRule, Undo, UnknownRule};
