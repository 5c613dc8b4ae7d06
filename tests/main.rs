//! Every test of the workspace, through the public API and the binary only. One test binary links
//! much faster than many.

mod classic;
mod coach;
mod dice;
mod files;
mod learning;
mod library;
mod properties;
mod release;
mod rulebook;
mod rules;
mod support;
mod terminal;
