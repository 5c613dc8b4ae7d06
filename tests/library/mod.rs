//! What is built on the rules: drivers, sessions, wording, simulation, analysis and the strong
//! bots.

mod analysis;
mod buttons;
mod classic_analysis;
mod classic_bots;
mod clients;
mod counters;
mod driver;
mod front_ends;
mod haggling;
mod layout;
mod lines;
mod orders;
mod posting;
mod presets;
mod recaps;
mod reports;
mod resigning;
mod session;
mod simulation;
mod strong_bots;
mod table;
mod typing;
mod undo;
mod wording;
