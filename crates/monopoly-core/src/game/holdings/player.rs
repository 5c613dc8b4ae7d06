use core::fmt;

use crate::{
    board::{BlockId, BlockSet},
    money::Money,
    seat::{MAX_PLAYERS, Seat},
};

/// One player's part of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub(super) cash: Money,
    pub(super) properties: BlockSet,
    pub(in crate::game) turns_to_wait: u32,
    pub(super) seat: Seat,
    pub(in crate::game) place: BlockId,
    pub(super) bankrupt: bool,
    /// The next seat that is still in the game.
    pub(super) successor: Seat,
}

impl Player {
    /// Where they sit.
    #[must_use]
    #[inline]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The token of their seat.
    #[must_use]
    pub const fn token(&self) -> PlayerType {
        PlayerType::BY_SEAT[self.seat.slot()]
    }

    /// Their cash, which is never negative.
    #[must_use]
    #[inline]
    pub const fn cash(&self) -> Money {
        self.cash
    }

    /// The block that their token is on.
    #[must_use]
    #[inline]
    pub const fn place(&self) -> BlockId {
        self.place
    }

    /// The properties that they own, by rising id.
    #[inline]
    #[must_use]
    pub fn properties(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.properties.iter()
    }

    /// How many of their coming turns are lost.
    #[must_use]
    #[inline]
    pub const fn turns_to_wait(&self) -> u32 {
        self.turns_to_wait
    }

    /// Whether they are out of the game.
    #[must_use]
    #[inline]
    pub const fn is_bankrupt(&self) -> bool {
        self.bankrupt
    }

    #[inline]
    pub(crate) const fn owned(&self) -> BlockSet {
        self.properties
    }

    #[inline]
    pub(crate) const fn successor(&self) -> Seat {
        self.successor
    }
}

/// A player's token. Displays in lower case: `car`.
#[doc(alias = "player_type")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayerType {
    /// Seat 0.
    Car,
    /// Seat 1.
    Cap,
    /// Seat 2.
    Dog,
    /// Seat 3.
    Cat,
    /// Seat 4.
    Bus,
    /// Seat 5.
    Key,
    /// Seat 6.
    Owl,
    /// Seat 7.
    Fox,
}

impl PlayerType {
    const BY_SEAT: [Self; MAX_PLAYERS] =
        [Self::Car, Self::Cap, Self::Dog, Self::Cat, Self::Bus, Self::Key, Self::Owl, Self::Fox];
}

impl fmt::Display for PlayerType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["car", "cap", "dog", "cat", "bus", "key", "owl", "fox"][*self as usize])
    }
}
