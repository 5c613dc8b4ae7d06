//! What a rival will take in a trade, as far as can be told.

use super::tuning::{FIRST_TELLING_ROUND, LARGE_TABLE, ROUNDS_OF_TOUGHNESS};
use crate::{game::classic::Classic, seat::Seat};

/// The price that a rival is expected to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    /// The going rate: face value, and twice that for a group's last streets.
    Easy,
    /// The least that the investor would take in their place.
    Shrewd,
    /// That, and no less than the expert would take.
    Tough,
    /// None at all.
    Unwilling,
}

impl Partner {
    /// What a rival's refusals have shown of them to this player.
    pub fn shown(game: &Classic, player: Seat, rival: Seat) -> Self {
        if game.refused_offers.iter().all(|refused| !refused.by.contains(rival)) {
            return Self::Easy;
        }
        // Between two players one's gain is the other's loss, so there is no share to offer.
        let is_duel = game.table.holdings.seats_left() == 2;
        let round =
            game.refused_offers[player.slot()].turn / game.table.holdings.players().len() as u64;
        let is_large = game.table.holdings.players().len() >= LARGE_TABLE;
        let is_telling = (is_large || round >= FIRST_TELLING_ROUND)
            && !game.refused_offers[player.slot()].by.is_empty()
            && rounds_since_refusal(game, player) < ROUNDS_OF_TOUGHNESS;
        if is_telling && !is_duel { Self::Tough } else { Self::Shrewd }
    }
}

/// Since anyone last refused this player, or else since the game began.
pub fn rounds_since_refusal(game: &Classic, player: Seat) -> u64 {
    let turns = game.table.turns_played - game.refused_offers[player.slot()].turn;
    turns / game.table.holdings.players().len() as u64
}
