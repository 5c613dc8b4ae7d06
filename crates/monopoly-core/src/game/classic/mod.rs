//! The classic game: two dice, jail, groups, mortgages, auctions and trades.
//!
//! `choices` says what a player may do, `refusals` why they may not, and `deciding` does it, through
//! a file for each matter. A rule never waits for another to return. When it is finished it calls
//! `continue_turn`, which starts the next thing that the `Agenda` holds. So a game is plain data at
//! every step.
//!
//! As in the course game, each `_in` method is given the game's own phase.

mod auction;
mod building;
mod building_auction;
mod cards;
mod choices;
mod debt;
mod deciding;
mod flow;
mod jail;
mod mortgage;
mod moving;
mod opening;
mod out_of_turn;
mod phase;
mod piles;
mod record;
mod refusals;
mod rent;
mod rescue;
mod restoring;
mod setup;
mod speed;
mod state;
mod trading;
mod turns;
mod values;

pub(super) use flow::{any_step, play};
pub(crate) use phase::{NextStep, Phase};
pub(crate) use piles::CardPile;
pub(crate) use record::TradeRecord;
pub(super) use setup::Setup;
#[cfg(feature = "serde")]
pub(super) use setup::StoredStage;
pub(crate) use state::Classic;
#[cfg(feature = "serde")]
pub(crate) use {
    phase::{Agenda, Auction, CardDebts, OpeningThrow, Proposal, RefusedOffers, Turn},
    restoring::StoredTurn,
};
