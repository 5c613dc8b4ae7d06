//! The built-in bots.
//!
//! Each is a [`Policy`](crate::Policy) with no state. [`Bot`](crate::Bot) names one as plain data.

pub(crate) mod bot;
mod cache;
mod classic;
mod computer;
pub(crate) mod course;
mod expert;
mod greedy;
mod investor;
mod random;
pub(crate) mod search;

pub(crate) use cache::BoardCache;
pub use computer::Computer;
pub use expert::Expert;
pub use greedy::Greedy;
pub use investor::Investor;
pub use random::Random;
