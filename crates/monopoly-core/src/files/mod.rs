//! Reading and writing board files and saves. Each format has a feature of its own.

#[cfg(any(feature = "toml", feature = "csv", feature = "xlsx"))]
mod board;
mod disk;
mod error;
#[cfg(feature = "saves")]
mod replace;
#[cfg(feature = "saves")]
mod report;
#[cfg(feature = "saves")]
mod save;
#[cfg(any(feature = "saves", feature = "toml", feature = "csv"))]
mod text;

pub use error::{FileError, Problem};
#[cfg(feature = "saves")]
pub use replace::write_atomically;
#[cfg(feature = "saves")]
pub use save::SaveFile;
