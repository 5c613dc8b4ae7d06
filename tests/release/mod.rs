//! What releases did, which every later one must still do. The fixtures in `fixtures/release` and
//! `fixtures/classic` are their own output: never make them again.

mod classic;
mod classic_enums;
mod enums;
mod output;
mod paths;
mod table;
mod traits;
