//! The terminal: prompts, colours, and text laid out by its width.

pub mod children;
mod console;
mod editor;
pub mod interrupt;
mod progress;
pub mod style;
mod table;
pub mod text;

pub use console::{Console, Screen, choose_colour, note};
pub use editor::{Aids, Preview};
pub use progress::progress_bar;
pub use table::{Table, bar, histogram_table, percent};
