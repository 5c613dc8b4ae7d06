//! What the first release did, which every later one must still do. The fixtures in
//! `fixtures/release` are that release's own output: never make them again.

mod enums;
mod output;
mod traits;
