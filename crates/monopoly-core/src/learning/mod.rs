//! An environment for training agents: numbered actions with a mask, flat observations, and batches.
//!
//! An [`Environment`] is one game. Each seat is played by an [`Opponent`] or by an *agent*, which is your
//! code. A step takes the number of an action, and then throws the dice and plays the bots until an agent
//! must decide again. A [`Batch`] steps many games at once.
//!
//! ```
//! use monopoly_core::{Board, Bot, Game, learning::Environment};
//!
//! let start = Game::new(&Board::classic(), 2)?;
//! let mut environment = Environment::new(&start, &[None, Some(Bot::Computer)], 42)?;
//! let mut observation = vec![0.0; environment.observation_len()];
//! while let Some(seat) = environment.seat() {
//!     environment.observe(seat, &mut observation)?;
//!     let first_legal = environment.mask().iter().position(|&legal| legal).expect("one is legal");
//!     let step = environment.step(first_legal)?;
//!     if step.done {
//!         println!("the agent's reward is {}", step.rewards[0]);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Environment::action`] lists the numbers of the actions, [`Environment::layout`] the parts of an
//! observation, and [`Transition`] the rewards. An [`Encoding`] gives the same numbers for any other position.

mod batch;
mod columns;
mod deck;
mod encoding;
mod environment;
mod error;
mod numbering;
mod observation;
mod offers;
mod opponent;
#[cfg(feature = "rayon")]
mod pool;

pub use batch::{Batch, Buffers};
pub use encoding::Encoding;
#[cfg(feature = "serde")]
pub(crate) use environment::Episode;
pub use environment::{Environment, Transition};
pub use error::EnvironmentError;
pub use opponent::Opponent;

#[cfg(feature = "serde")]
pub use crate::serialized::Snapshot;
