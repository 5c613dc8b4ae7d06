//! The shapes in which values are serialized.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeStruct};

use crate::{Die, Odds, Player, Turn};

/// As its number, 1 or 2.
impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u8::deserialize(deserializer)? {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            other => Err(Error::custom(format_args!("a player is 1 or 2, not {other}"))),
        }
    }
}

/// As its value, 1 to 6.
impl Serialize for Die {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value())
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).map_err(Error::custom)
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
