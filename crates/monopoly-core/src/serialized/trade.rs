use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{board::BlockId, game::Trade, money::Money, seat::Seat};

#[derive(Serialize, Deserialize)]
struct TradeData {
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
        let data = TradeData {
            to: self.partner(),
            give: self.given().chain(self.stray).collect(),
            take: self.taken().collect(),
            give_cards: self.cards_given() as u8,
            take_cards: self.cards_taken() as u8,
            cash: self.cash(),
        };
        data.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Trade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = TradeData::deserialize(deserializer)?;
        let trade = data.give.into_iter().fold(Self::with(data.to).pay(data.cash), Self::give);
        let trade = data.take.into_iter().fold(trade, Self::take);
        let trade = (0..data.give_cards).fold(trade, |trade, _| trade.give_card());
        Ok((0..data.take_cards).fold(trade, |trade, _| trade.take_card()))
    }
}
