//! What plays a game: policies for its decisions, and a source of chance for its dice and cards.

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
