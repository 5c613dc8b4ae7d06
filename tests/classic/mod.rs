//! The classic rules, by the numbers of docs/classic-rules.md.

mod auctions;
mod board;
mod building;
mod cards;
mod computer;
mod debt;
mod driving;
mod figures;
mod jail;
mod known_answers;
mod position;
mod refusals;
mod rent;
mod stored;
mod trades;
mod turns;
mod typing;
