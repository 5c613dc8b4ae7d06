//! From what each player is worth to how likely each is to win.

use super::{economy::Economy, weights::SPREAD};
use crate::{
    board::BlockSet,
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// A player's chance is taken to go by the exponential of their worth.
pub struct Chances<'a> {
    pub economy: Economy<'a>,
    pub unsold: BlockSet,
    pub seats: Set<Seat>,
    worths: [f64; MAX_PLAYERS],
}

impl<'a> Chances<'a> {
    pub fn new(economy: Economy<'a>) -> Self {
        let holdings = &economy.game.table.holdings;
        let (unsold, mut worths) = (economy.unsold().0, [0.0; MAX_PLAYERS]);
        for player in holdings.contenders() {
            worths[player.seat().slot()] = economy.worth(
                &economy.estate(player.seat(), player.owned(), unsold),
                player.cash() as f64,
            );
        }
        Self {
            economy,
            unsold,
            seats: holdings.contenders().map(|player| player.seat()).collect(),
            worths,
        }
    }

    #[inline]
    pub fn worth(&self, player: Seat) -> f64 {
        self.worths[player.slot()]
    }

    /// The log odds that one player wins, scaled to money, if they and one other were worth this.
    /// Whatever both gain is gained on the rest.
    pub fn standing(&self, (me, mine): (Seat, f64), (other, theirs): (Seat, f64)) -> f64 {
        let rest = self.seats.without(me).without(other);
        if rest.is_empty() {
            return mine - theirs;
        }
        let (spread, rivals) =
            (SPREAD * self.economy.scale, rest.iter().map(|seat| self.worth(seat)).chain([theirs]));
        let top = rivals.clone().fold(f64::MIN, f64::max);
        mine - top - spread * libm::log(rivals.map(|worth| libm::exp((worth - top) / spread)).sum())
    }
}
