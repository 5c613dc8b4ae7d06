//! What releases did, which every later one must still do. The fixtures in `fixtures/release` and
//! `fixtures/classic` are their own output: never make them again.

mod classic;
mod enums;
mod output;
mod traits;
