use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{holdings::Player, state::Game};
use crate::{board::Deed, money::Money, seat::Seat};

/// One player's row of the [standings](Game::standings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Standing {
    /// The player.
    pub player: Seat,
    /// Their cash.
    pub cash: Money,
    /// How many properties they own.
    pub properties: usize,
    /// How many houses they have. A hotel counts as none.
    pub houses: usize,
    /// Classic: how many hotels they have.
    pub hotels: usize,
    /// See [`Game::net_worth`].
    pub net_worth: Money,
    /// Whether the game is over and they have won it.
    pub has_won: bool,
    /// Whether they are bankrupt or have resigned.
    pub is_out: bool,
}

impl Game {
    /// The players from first to last: those who are still in by net worth, then those who have
    /// resigned, and then the bankrupt. Equals stand in seat order.
    ///
    /// ```
    /// use monopoly_core::{Board, Game, Seat};
    ///
    /// let game = Game::builder(&Board::classic(), 2).cash(Seat(1), 9_000).build()?;
    /// assert_eq!(game.standings()[0].player, Seat(1));
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    #[must_use]
    pub fn standings(&self) -> Vec<Standing> {
        let mut players: Vec<_> = self.players().iter().collect();
        players.sort_by_key(|it| {
            (it.is_bankrupt(), it.has_resigned(), Reverse(self.net_worth(it.seat())))
        });
        players.into_iter().map(|player| self.standing_of(player)).collect()
    }

    fn standing_of(&self, player: &Player) -> Standing {
        let levels = player.properties().map(|block| self.houses(block));
        Standing {
            player: player.seat(),
            cash: player.cash(),
            properties: player.properties().len(),
            houses: levels.clone().filter(|&level| level != Deed::HOTEL).map(usize::from).sum(),
            hotels: levels.filter(|&level| level == Deed::HOTEL).count(),
            net_worth: self.net_worth(player.seat()),
            has_won: self.outcome().is_some_and(|outcome| outcome.winner == Some(player.seat())),
            is_out: player.is_bankrupt() || player.has_resigned(),
        }
    }
}
