//! Seeded property tests over boards, players, settings and actions.

mod classic;
mod classic_ledger;
mod editing;
mod endings;
mod expert;
mod invariants;
mod ledger;
mod ring;
mod rivals;
mod sessions;
