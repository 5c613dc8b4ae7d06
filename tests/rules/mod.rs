//! Every rule of Monopoly, by its number in docs/monopoly-rules.md.

mod board;
mod buying;
mod cards;
mod computer;
mod debt;
mod ending;
mod known_answers;
mod position;
mod turns;
