//! The built-in bots, from the easiest to the strongest.
//!
//! [`Random`] picks any legal action. [`Computer`] is a plain and cautious opponent, and [`Greedy`]
//! spends all that it can. A seed gives the same game with these three in every release. [`Investor`]
//! weighs rents and risks, and [`Expert`] plays by a learned evaluator and by playouts, which is slow. Each
//! is a [`Policy`](crate::Policy) with no state, and plays both rule sets on any board. A [`Bot`] names
//! one of them as plain data, for a flag or a save.
//!
//! ```
//! use monopoly_core::{Board, Driver, Game, bots::{Bot, Investor}};
//!
//! let rival: Bot = "greedy".parse()?;
//! Driver::seeded(1).seat(Investor).seat(rival).play(&mut Game::new(&Board::classic(), 2)?, &mut ())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod classic;
mod computer;
mod course;
mod expert;
mod greedy;
mod investor;
pub(crate) mod network;
pub(crate) mod planning;
mod random;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use bot::{Bot, UnknownBot};
pub use computer::Computer;
pub use expert::Expert;
pub use greedy::Greedy;
pub use investor::Investor;
pub use random::Random;
