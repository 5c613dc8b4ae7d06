//! The shapes in which values are serialized.

use alloc::vec::Vec;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{Odds, Player, Turn};

/// As its number, 1 or 2.
impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

/// As `{"round":1,"player":1,"type":"BONUS","dice":4,"points":50,"scores":[100,0]}`.
impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut turn = serializer.serialize_struct("Turn", 6)?;
        turn.serialize_field("round", &self.number)?;
        turn.serialize_field("player", &self.player)?;
        turn.serialize_field("type", self.round.round_type().name())?;
        turn.serialize_field("dice", &self.round.dice().value())?;
        turn.serialize_field("points", &self.round.points())?;
        turn.serialize_field("scores", &[Player::One, Player::Two].map(|p| self.scores.of(p)))?;
        turn.end()
    }
}

/// As `rounds`, `player1`, `player2`, `tie`, `lead` and `distribution`, a list of
/// `[difference, chance]` pairs.
impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut odds = serializer.serialize_struct("Odds", 6)?;
        odds.serialize_field("rounds", &self.rounds())?;
        odds.serialize_field("player1", &self.win(Player::One))?;
        odds.serialize_field("player2", &self.win(Player::Two))?;
        odds.serialize_field("tie", &self.tie())?;
        odds.serialize_field("lead", &self.lead())?;
        odds.serialize_field("distribution", &self.distribution().collect::<Vec<_>>())?;
        odds.end()
    }
}
