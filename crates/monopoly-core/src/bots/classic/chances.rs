//! From what each player is worth to how likely each is to win.

use super::{economy::Economy, weights::SPREAD};
use crate::{
    board::BlockSet,
    seat::{MAX_PLAYERS, Seat},
};

/// A player's chance is taken to go by the exponential of their worth.
pub struct Chances<'a> {
    pub economy: Economy<'a>,
    pub unsold: BlockSet,
    worths: [f64; MAX_PLAYERS],
    /// In proportion to the chances. No one who is still in has 0.
    odds: [f64; MAX_PLAYERS],
}

impl<'a> Chances<'a> {
    pub fn new(economy: Economy<'a>) -> Self {
        let (players, unsold) = (economy.game.table.holdings.contenders(), economy.unsold().0);
        let (mut worths, mut odds, mut top) = ([0.0; MAX_PLAYERS], [0.0; MAX_PLAYERS], f64::MIN);
        for player in players.clone() {
            let worth = economy.worth(
                &economy.estate(player.seat(), player.owned(), unsold),
                player.cash() as f64,
            );
            (worths[player.seat().slot()], top) = (worth, top.max(worth));
        }
        for seat in players.map(|player| player.seat().slot()) {
            odds[seat] = libm::exp(((worths[seat] - top) / (SPREAD * economy.scale)).max(-20.0));
        }
        Self { economy, unsold, worths, odds }
    }

    #[inline]
    pub fn worth(&self, player: Seat) -> f64 {
        self.worths[player.slot()]
    }

    /// How much a rival's gain harms a player, beside the same gain of their own: the rival's part of
    /// the chance that someone else wins. The rest of it is taken from the third parties.
    #[inline]
    pub fn rivalry(&self, me: Seat, rival: Seat) -> f64 {
        self.odds[rival.slot()] / (self.odds.iter().sum::<f64>() - self.odds[me.slot()])
    }
}
