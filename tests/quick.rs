//! The classic rule tests alone, for cargo-mutants. Without the binary and the optional features
//! they rebuild in seconds. `cargo test` runs them through main.rs instead.

mod classic;
#[path = "library/resigning.rs"]
mod resigning;

mod rulebook;
#[allow(dead_code, reason = "some of it serves other tests")]
mod support;
