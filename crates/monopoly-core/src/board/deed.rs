use core::{array, fmt};

use crate::money::Money;

/// The houses that a property of the course game can hold.
pub(crate) const MAX_HOUSES: u8 = 3;
pub(crate) const MAX_RENTS: usize = 8;

/// The figures of a property.
///
/// ```
/// use monopoly_core::{BlockId, Board, board::Deed};
///
/// let boardwalk = *Board::classic().deed(BlockId(39)).expect("a street");
/// assert_eq!(boardwalk.rents()[usize::from(Deed::HOTEL)], 2_000);
/// assert_eq!((boardwalk.mortgage(), boardwalk.interest()), (200, 20));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deed {
    pub(super) price: Money,
    /// Filled up with the last one given.
    rents: [Money; MAX_RENTS],
    pub(super) house_price: Money,
    rent_count: u8,
}

impl Deed {
    /// Classic: the number of houses that stands for a hotel.
    pub const HOTEL: u8 = 5;

    /// A deed that shows `count` rents, whatever the number given.
    pub(super) fn new(price: Money, given: &[Money], count: usize, house_price: Money) -> Self {
        let count = count.clamp(1, MAX_RENTS);
        let rent = |at: usize| given.get(at.min(count - 1)).copied().unwrap_or(0);
        Self { price, rents: array::from_fn(rent), house_price, rent_count: count as u8 }
    }

    /// What the bank sells it for.
    #[must_use]
    #[inline]
    pub const fn price(&self) -> Money {
        self.price
    }

    /// The rent with no house, with one, and so on up to the most that it can hold. For a
    /// railroad, the rent when its owner has one, two and so on; for a utility, what the throw is
    /// then multiplied by.
    #[must_use]
    #[inline]
    pub const fn rents(&self) -> &[Money] {
        self.rents.split_at(self.rent_count as usize).0
    }

    /// What each house costs, or a hotel in place of four. 0 for a railroad or a utility.
    #[must_use]
    #[inline]
    pub const fn house_price(&self) -> Money {
        self.house_price
    }

    /// The price with this many houses, which is what it adds to its owner's net worth. A hotel
    /// counts as one house more than it [replaces](crate::board::Rules::hotel_after).
    #[must_use]
    #[inline]
    pub const fn cost(&self, houses: u8) -> Money {
        // A deed isn't checked until its board is built.
        self.price.saturating_add(self.house_price.saturating_mul(houses as Money))
    }

    /// Course: what the bank pays for it with this many houses: half the cost, rounded down.
    #[must_use]
    #[inline]
    pub const fn proceeds(&self, houses: u8) -> Money {
        self.cost(houses) / 2
    }

    /// Classic: what mortgaging it brings. Half the price, rounded down.
    #[must_use]
    #[inline]
    pub const fn mortgage(&self) -> Money {
        self.price / 2
    }

    /// Classic: what redeeming it costs on top of the mortgage. A tenth of that, rounded up.
    #[must_use]
    #[inline]
    pub const fn interest(&self) -> Money {
        (self.mortgage() + 9) / 10
    }

    /// Classic: what redeeming it costs, the mortgage and the interest.
    #[must_use]
    #[inline]
    pub const fn redemption(&self) -> Money {
        self.mortgage() + self.interest()
    }

    /// Classic: what selling a level of building brings.
    #[inline]
    pub(crate) const fn refund(&self) -> Money {
        self.house_price / 2
    }

    /// The entry of the rents with this index, which is below 8. Past their end, the last holds.
    #[inline]
    pub(crate) const fn rent(&self, index: u8) -> Money {
        self.rents[index as usize % self.rents.len()]
    }

    /// The rent or multiplier of a railroad or utility whose owner has this many others.
    #[inline]
    pub(crate) fn rent_for(&self, others: usize) -> Money {
        self.rents[others.min(MAX_RENTS - 1)]
    }
}

/// A property of the course game, with every figure 0.
impl Default for Deed {
    fn default() -> Self {
        Self::new(0, &[], usize::from(MAX_HOUSES) + 1, 0)
    }
}

impl fmt::Debug for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deed")
            .field("price", &self.price)
            .field("rents", &self.rents())
            .field("house_price", &self.house_price)
            .finish()
    }
}
