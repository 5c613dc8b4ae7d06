use crate::money::Money;

pub(crate) const MAX_HOUSES: u8 = 3;

/// The figures of a property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deed {
    pub(super) price: Money,
    pub(super) rents: [Money; MAX_HOUSES as usize + 1],
    pub(super) house_price: Money,
}

impl Deed {
    /// What the bank sells it for.
    #[must_use]
    #[inline]
    pub const fn price(&self) -> Money {
        self.price
    }

    /// The rent with no house, with one, and so on up to the most that it can hold.
    #[must_use]
    #[inline]
    pub const fn rents(&self) -> &[Money] {
        &self.rents
    }

    /// What each house costs.
    #[must_use]
    #[inline]
    pub const fn house_price(&self) -> Money {
        self.house_price
    }

    /// The price with this many houses, which is what it adds to its owner's net worth.
    #[must_use]
    #[inline]
    pub const fn cost(&self, houses: u8) -> Money {
        // A deed isn't checked until its board is built.
        self.price.saturating_add(self.house_price.saturating_mul(houses as Money))
    }

    /// What the bank pays for it with this many houses: half the cost, rounded down.
    #[must_use]
    #[inline]
    pub const fn proceeds(&self, houses: u8) -> Money {
        self.cost(houses) / 2
    }

    /// The rent for a number of houses known to be valid.
    #[inline]
    pub(crate) const fn rent(&self, houses: u8) -> Money {
        self.rents[houses as usize % self.rents.len()]
    }
}
