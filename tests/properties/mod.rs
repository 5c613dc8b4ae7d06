//! Seeded property tests over boards, players, settings and actions.

mod invariants;
mod ledger;
mod ring;
mod sessions;
