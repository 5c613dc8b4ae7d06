use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{board::BlockId, game::Trade, money::Money, seat::Seat};

#[derive(Serialize, Deserialize)]
struct TradeShape {
    to: Seat,
    give: Vec<BlockId>,
    take: Vec<BlockId>,
    give_cards: u8,
    take_cards: u8,
    cash: Money,
}

/// As the keys of a `proposed` event: `to`, `give`, `take`, `give_cards`, `take_cards` and `cash`.
impl Serialize for Trade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = TradeShape {
            to: self.partner(),
            give: self.given().chain(self.stray).collect(),
            take: self.taken().collect(),
            give_cards: self.cards_given() as u8,
            take_cards: self.cards_taken() as u8,
            cash: self.cash(),
        };
        shape.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Trade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let shape = TradeShape::deserialize(deserializer)?;
        let trade = shape.give.into_iter().fold(Self::with(shape.to).pay(shape.cash), Self::give);
        let trade = shape.take.into_iter().fold(trade, Self::take);
        let trade = (0..shape.give_cards).fold(trade, |trade, _| trade.give_card());
        Ok((0..shape.take_cards).fold(trade, |trade, _| trade.take_card()))
    }
}
