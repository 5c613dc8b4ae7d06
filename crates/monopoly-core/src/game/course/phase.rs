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

impl Phase {
    #[inline(always)]
    pub const fn is_before_roll(self) -> bool {
        matches!(self, Self::NewTurn | Self::Roll)
    }

    /// Whether the mover is asked about the property that they have reached.
    #[inline(always)]
    pub const fn is_on_property(self) -> bool {
        matches!(self, Self::Offer | Self::JustBought | Self::OwnProperty)
    }
}
