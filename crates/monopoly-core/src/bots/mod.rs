//! The built-in bots, from the easiest to the strongest.
//!
//! [`Random`], [`Computer`] and [`Greedy`] follow fixed rules, so a seed gives the same game with them
//! in every release. [`Investor`] is fast and strong, and [`Expert`] is stronger and much slower. Each
//! is a [`Policy`](crate::Policy) with no state, and plays both rule sets on any board. A [`Bot`] names
//! one of them as plain data, for a flag or a save.
//!
//! ```
//! use monopoly_core::{Board, Driver, Game, bots::{Bot, Investor}};
//!
//! let rival: Bot = "greedy".parse()?;
//! Driver::seeded(1).seat(Investor).seat(rival).play(&mut Game::new(&Board::classic(), 2)?.bounded(), &mut ())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod cache;
mod classic;
mod computer;
mod course;
mod expert;
mod greedy;
mod investor;
mod random;
pub(crate) mod search;

pub use bot::{Bot, UnknownBot};
pub(crate) use cache::BoardCache;
pub use computer::Computer;
pub use expert::Expert;
pub use greedy::Greedy;
pub use investor::Investor;
pub use random::Random;
