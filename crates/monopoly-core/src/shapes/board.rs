use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    board::{Block, Board, BoardBuilder, Kind},
    card::{Effect, FortuneCard},
    money::Money,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardShape {
    rules: RulesShape,
    blocks: Vec<BlockShape>,
    deck: Vec<CardShape>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesShape {
    start_cash: Money,
    salary: Money,
    turn_limit: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct BlockShape {
    id: Option<usize>,
    name: String,
    #[serde(flatten)]
    kind: KindShape,
}

// The braces on variants without fields make serde refuse unknown keys there too.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum KindShape {
    Start {},
    Property { price: Money, rents: Vec<Money>, house_price: Money },
    Tax { amount: Money },
    Punish { turns: u32 },
    Fortune {},
}

#[derive(Serialize, Deserialize)]
struct CardShape {
    name: String,
    #[serde(flatten)]
    effect: EffectShape,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "effect", rename_all = "snake_case", deny_unknown_fields)]
enum EffectShape {
    FreeHouse {},
    TimeTravel { steps: u32 },
    PayBank { amount: Money },
    PayOpponent { amount: Money },
    Collect { amount: Money },
}

impl BoardShape {
    /// Without the ids, a person can add a block without renumbering the rest.
    pub fn new(board: &Board, with_ids: bool) -> Self {
        let rules = board.rules();
        let blocks = board.blocks().map(|(id, block)| BlockShape {
            id: with_ids.then_some(id.index()),
            name: block.name().into(),
            kind: match block.kind {
                Kind::Start => KindShape::Start {},
                Kind::Property(deed) => KindShape::Property {
                    price: deed.price(),
                    rents: deed.rents().to_vec(),
                    house_price: deed.house_price(),
                },
                Kind::Tax(amount) => KindShape::Tax { amount },
                Kind::Punish(turns) => KindShape::Punish { turns },
                Kind::Fortune => KindShape::Fortune {},
            },
        });
        let deck = board.deck().iter().map(|card| CardShape {
            name: card.name().into(),
            effect: match card.effect() {
                Effect::FreeHouse => EffectShape::FreeHouse {},
                Effect::TimeTravel(steps) => EffectShape::TimeTravel { steps },
                Effect::PayBank(amount) => EffectShape::PayBank { amount },
                Effect::PayOpponent(amount) => EffectShape::PayOpponent { amount },
                Effect::Collect(amount) => EffectShape::Collect { amount },
            },
        });
        Self {
            rules: RulesShape {
                start_cash: rules.start_cash(),
                salary: rules.salary(),
                turn_limit: rules.turn_limit(),
            },
            blocks: blocks.collect(),
            deck: deck.collect(),
        }
    }

    fn builder(&self) -> BoardBuilder {
        let blocks = self.blocks.iter().map(|BlockShape { name, kind, .. }| match *kind {
            KindShape::Start {} => Block::start(name),
            KindShape::Property { price, ref rents, house_price } => {
                Block::property(name, price, rents, house_price)
            }
            KindShape::Tax { amount } => Block::tax(name, amount),
            KindShape::Punish { turns } => Block::punish(name, turns),
            KindShape::Fortune {} => Block::fortune(name),
        });
        let deck = self.deck.iter().map(|CardShape { name, effect }| {
            let effect = match *effect {
                EffectShape::FreeHouse {} => Effect::FreeHouse,
                EffectShape::TimeTravel { steps } => Effect::TimeTravel(steps),
                EffectShape::PayBank { amount } => Effect::PayBank(amount),
                EffectShape::PayOpponent { amount } => Effect::PayOpponent(amount),
                EffectShape::Collect { amount } => Effect::Collect(amount),
            };
            FortuneCard::new(name, effect)
        });
        let RulesShape { start_cash, salary, turn_limit } = self.rules;
        BoardBuilder::new(blocks)
            .deck(deck)
            .start_cash(start_cash)
            .salary(salary)
            .turn_limit(turn_limit)
    }
}

/// As `games monopoly board --json` prints it: `rules`, `blocks` and `deck`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardShape::new(self, true).serialize(serializer)
    }
}

/// Checked as by [`BoardBuilder::build`].
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let shape = BoardShape::deserialize(deserializer)?;
        for (index, block) in shape.blocks.iter().enumerate() {
            if let Some(id) = block.id.filter(|&id| id != index) {
                return Err(Error::custom(format_args!("block {index} has the id {id}")));
            }
        }
        shape.builder().build().map_err(Error::custom)
    }
}
