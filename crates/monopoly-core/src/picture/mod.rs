//! Pictures of a board and of a position.
//!
//! A [`Picture`] is a list of plain shapes. It writes itself as SVG, and any other canvas can draw them in a loop.
//!
//! ```
//! use monopoly_core::{Board, Game, Narrator, picture::Picture};
//!
//! let game = Game::new(&Board::classic(), 2)?;
//! let svg = Picture::of_game(&game, &Narrator::new(game.board(), ["Ada", "Bo"])).to_svg();
//! assert!(svg.contains("Boardwalk"));
//! # Ok::<(), monopoly_core::board::SetupError>(())
//! ```

mod position;
mod ring;
mod shape;
mod svg;

pub use shape::{Colour, Picture, Shape, ink_on};
