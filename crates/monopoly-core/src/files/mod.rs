//! Reading and writing board files, positions, saves and reports.
//!
//! The calls are methods of the types that they read, and each format needs a feature.
//!
//! | to | call | feature |
//! |---|---|---|
//! | read a board of any format | [`Board::load`](crate::Board) | `toml`, `csv` or `xlsx` |
//! | write a board | `Board::to_toml`, `Board::to_csv` | `toml`, `csv` |
//! | read a position that someone typed in | `PositionFile::load` | `toml` |
//! | store a game | [`Session::save`](crate::Session), `Session::load` | `saves` |
//! | read a simulation's report | [`Report::load`](crate::Report) | `saves` |
//!
//! A call that fails gives a [`FileError`], which lists every [`Problem`] with its line or row. A
//! `SaveFile` keeps two games, or two requests, from saving over each other.

#[cfg(any(feature = "toml", feature = "csv", feature = "xlsx"))]
mod board;
mod disk;
mod error;
#[cfg(all(feature = "saves", feature = "toml"))]
mod game_file;
#[cfg(feature = "toml")]
mod position;
#[cfg(feature = "saves")]
mod replace;
#[cfg(feature = "saves")]
mod report;
#[cfg(feature = "saves")]
mod save;
#[cfg(any(feature = "saves", feature = "toml", feature = "csv"))]
mod text;

pub use error::{FileError, Problem};
#[cfg(all(feature = "saves", feature = "toml"))]
pub use game_file::GameFile;
#[cfg(feature = "toml")]
pub use position::PositionFile;
#[cfg(feature = "saves")]
pub use replace::{Readers, write_atomically};
#[cfg(feature = "saves")]
pub use save::SaveFile;
