use core::fmt;

use crate::{
    bots::{
        network::{Network, Shares},
        planning::{playouts, quiet, trades_to_come::TradesToCome},
    },
    game::Game,
    seat::{MAX_PLAYERS, Seat},
};

/// The batches of playouts that bring their error to about half a point.
pub(super) const BATCHES: u64 = 64;

/// What a figure rests on. It displays as `network`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Method {
    /// The learned evaluator, which takes everyone for a good player.
    Network,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("network")
    }
}

/// Every player's chance of winning from a position. The same position always gets the same figures.
///
/// ```
/// use monopoly_core::{BlockId, Board, Chances, Game, Seat};
///
/// let game = Game::builder(&Board::classic(), 2).property(Seat(1), BlockId(37), 3).property(Seat(1), BlockId(39), 3).build()?;
/// assert!(Chances::new(&game).of(Seat(1)) > 0.8);
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    shares: [f64; MAX_PLAYERS],
    players: usize,
}

impl Chances {
    /// Plays the position on for some rounds, a few thousand times, with trades and without, and judges each end
    /// [by the network](Self::by_network). That takes a fraction of a second.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self::by_playouts(game, TradesToCome::of(game), BATCHES)
    }

    /// With this many batches of playouts in which no one trades.
    pub(super) fn by_playouts(game: &Game, trades: TradesToCome, batches: u64) -> Self {
        let quiet = playouts::mean(Network::for_game(game), game, batches);
        Self::from_shares(game, trades.applied_to(quiet))
    }

    /// Judges a position in a few microseconds, with no allocation, and with the same bits on every
    /// platform. The figures may change between releases, as the network improves.
    ///
    /// A player who is about to throw is taken to do so at once, and then more cash never lowers anyone's own
    /// chance. Any other decision is taken as the investor would take it, but with no trade.
    #[must_use]
    pub fn by_network(game: &Game) -> Self {
        let network = Network::for_game(game);
        let shares = match quiet::is_about_to_throw(game) {
            true => network.before_throw(game),
            false => network.judge(game.clone()),
        };
        Self::from_shares(game, shares)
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

    /// What they rest on.
    #[must_use]
    pub const fn method(&self) -> Method {
        Method::Network
    }

    /// The sum is made 1 in these wider numbers too.
    pub(super) fn from_shares(game: &Game, shares: Shares) -> Self {
        let total: f64 = shares.map(f64::from).iter().sum();
        Self { shares: shares.map(|share| f64::from(share) / total), players: game.players().len() }
    }
}
