use core::fmt;

use crate::{
    board::{BlockId, BlockSet, CardId, CardSet},
    money::Money,
    seat::Seat,
};

/// One player's part of a position.
///
/// ```
/// use monopoly_core::{BlockId, Board, Game, Seat};
///
/// let game = Game::builder(&Board::classic(), 2).property(Seat(0), BlockId(39), 0).build()?;
/// let first = &game.players()[0];
/// assert!(first.cash() == 1_500 && first.properties().eq([BlockId(39)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct Player {
    pub(super) cash: Money,
    pub(super) properties: BlockSet,
    pub(super) cards: CardSet,
    pub(in crate::game) turns_to_wait: u8,
    /// In jail, the throws that have failed there.
    pub(in crate::game) jail: Option<u8>,
    pub(super) seat: Seat,
    pub(in crate::game) place: BlockId,
    pub(super) bankrupt: bool,
    pub(super) resigned: bool,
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

    /// The token of their seat. In a session, players may
    /// [pick another](crate::Session::set_tokens).
    #[must_use]
    pub const fn token(&self) -> PlayerType {
        PlayerType::ALL[self.seat.slot()]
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

    /// Course: how many of their coming turns are lost. 0 in the classic game.
    #[must_use]
    #[inline]
    pub const fn turns_to_wait(&self) -> u32 {
        self.turns_to_wait as u32
    }

    /// Classic: whether they are in jail, and not just visiting. Never in the course game.
    #[must_use]
    #[inline]
    pub const fn is_in_jail(&self) -> bool {
        self.jail.is_some()
    }

    /// Classic: how many throws have failed to free them, which is at most 2. 0 out of jail.
    #[must_use]
    #[inline]
    pub fn throws_in_jail(&self) -> u8 {
        self.jail.unwrap_or(0)
    }

    /// Classic: the cards that they hold to leave jail with, in the deck's order. None in the
    /// course game.
    #[must_use]
    #[inline]
    pub fn jail_cards(&self) -> impl ExactSizeIterator<Item = CardId> + Clone + use<> {
        self.cards.iter()
    }

    /// Whether they are out of the game.
    #[must_use]
    #[inline]
    pub const fn is_bankrupt(&self) -> bool {
        self.bankrupt
    }

    /// Whether they have [resigned](crate::Game::resign). They stay on the board until they go
    /// bankrupt.
    #[must_use]
    #[inline]
    pub const fn has_resigned(&self) -> bool {
        self.resigned
    }

    /// Whether they are bankrupt or have resigned, and so can't win.
    #[must_use]
    #[inline]
    pub const fn is_out(&self) -> bool {
        self.bankrupt | self.resigned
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    /// Every token, in the order of the seats that have them by default.
    pub const ALL: &[Self] =
        &[Self::Car, Self::Cap, Self::Dog, Self::Cat, Self::Bus, Self::Key, Self::Owl, Self::Fox];
}

impl fmt::Display for PlayerType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["car", "cap", "dog", "cat", "bus", "key", "owl", "fox"][*self as usize])
    }
}
