//! The built-in bots.
//!
//! Each is a [`Policy`](crate::Policy) with no state. [`Bot`](crate::Bot) names one as plain data.

pub(crate) mod bot;
mod computer;
mod greedy;
mod random;

pub use computer::Computer;
pub use greedy::Greedy;
pub use random::Random;
