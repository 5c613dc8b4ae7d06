//! What releases did, which every later one must still do. The fixtures in `fixtures/release`,
//! `fixtures/classic` and `fixtures/rulebook` are their own output: never make them again.

mod classic;
mod classic_enums;
mod enums;
mod learning;
mod output;
mod paths;
mod rulebook;
mod table;
mod traits;
