use core::fmt;

use crate::{
    bots::{Bot, network::Network, search},
    game::Game,
    seat::{MAX_PLAYERS, Seat},
};

/// The turns of the course game that can be played out in a fraction of a second.
pub(super) const PLAYOUT_BUDGET: u64 = 2_500_000;

/// How a figure was worked out. It displays as `network` or `playouts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Method {
    /// By the learned evaluator, which takes everyone for a good player.
    Network,
    /// By games that bots played to the end from there.
    Playouts,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Network => "network",
            Self::Playouts => "playouts",
        })
    }
}

/// Every player's chance of winning from a position. The same position always gets the same figures.
///
/// ```
/// use monopoly_core::{BlockId, Board, Chances, Game, Seat, coach::Method};
///
/// let game = Game::builder(&Board::classic(), 2).property(Seat(1), BlockId(37), 3).property(Seat(1), BlockId(39), 3).build()?;
/// let chances = Chances::new(&game);
/// assert_eq!(chances.method(), Method::Network);
/// assert!(chances.of(Seat(1)) > 0.8);
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    shares: [f64; MAX_PLAYERS],
    players: usize,
    method: Method,
}

impl Chances {
    /// Judges a classic position [by the network](Self::by_network). Investors play a position of the
    /// course game out many times, which takes a fraction of a second.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self::by_network(game).unwrap_or_else(|| Self::by_playouts(game, 0, PLAYOUT_BUDGET))
    }

    /// Judges a position in a few microseconds, with no allocation, and with the same bits on every
    /// platform. The figures may change between releases, as the network improves.
    ///
    /// It applies to every classic board and setting, and gives `None` for the course game.
    ///
    /// A decision that is open is taken as the investor would take it, but with no trade.
    #[must_use]
    pub fn by_network(game: &Game) -> Option<Self> {
        let shares = Network::for_game(game.classic()?).judge(game.clone()).map(f64::from);
        Some(Self::from_shares(game, shares, Method::Network))
    }

    /// One player's chance, from 0 to 1. It is 0 for one who is out, and for an empty seat.
    #[must_use]
    pub fn of(&self, player: Seat) -> f64 {
        self.shares().get(player.index()).copied().unwrap_or(0.0)
    }

    /// The chances by seat. They add up to 1, and a draw counts as a win that is shared.
    #[must_use]
    pub fn shares(&self) -> &[f64] {
        &self.shares[..self.players]
    }

    /// How they were worked out.
    #[must_use]
    pub const fn method(&self) -> Method {
        self.method
    }

    pub(super) fn by_playouts(game: &Game, seed: u64, budget: u64) -> Self {
        Self::from_shares(
            game,
            search::win_shares(game, &[Bot::Investor; _], seed, budget),
            Method::Playouts,
        )
    }

    /// The sum is made 1 in these wider numbers too.
    pub(super) fn from_shares(game: &Game, shares: [f64; MAX_PLAYERS], method: Method) -> Self {
        let total: f64 = shares.iter().sum();
        Self { shares: shares.map(|share| share / total), players: game.players().len(), method }
    }
}
