//! Rules 35 to 47 of docs/classic-rules.md, each of which is a setting, and the cards of other editions.

mod auctions;
mod cards;
mod dealing;
mod debts;
mod house_rules;
mod opening;
mod presets;
mod rescues;
mod shorter_games;
mod speed_die;
mod stored;
