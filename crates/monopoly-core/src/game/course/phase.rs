use crate::game::{Outcome, table::Debt};

/// How far the current turn has come. The block meant is always the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub(crate) enum Phase {
    /// Before the roll, with nothing done or told yet.
    NewTurn,
    /// Before the roll, after a sale.
    Roll,
    Offer,
    JustBought,
    OwnProperty,
    FreeHouse,
    Debt(Debt),
    MoveDie,
    Card,
    TravelDie {
        steps: u32,
    },
    Over(Outcome),
}
