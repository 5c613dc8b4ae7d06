//! What is built on the rules: drivers, sessions, wording, simulation, analysis and the strong bots.

mod analysis;
mod driver;
mod layout;
mod session;
mod simulation;
mod strong_bots;
mod wording;
