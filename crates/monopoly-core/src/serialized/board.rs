use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::rules::RulesData;
use crate::{
    board::{Block, BlockId, BlockType, Board, BoardBuilder, Effect, FortuneCard, Kind, Pile},
    money::Money,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardData {
    rules: RulesData,
    blocks: Vec<BlockData>,
    deck: Vec<CardData>,
}

#[derive(Serialize, Deserialize)]
struct BlockData {
    id: Option<usize>,
    name: String,
    #[serde(flatten)]
    kind: KindData,
}

// The braces on variants without fields make serde refuse unknown keys there too.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum KindData {
    Start {},
    Property {
        price: Money,
        rents: Vec<Money>,
        house_price: Money,
    },
    Tax {
        amount: Money,
    },
    Punish {
        turns: u32,
    },
    Fortune {
        #[serde(skip_serializing_if = "Option::is_none")]
        pile: Option<Pile>,
    },
    Parking {},
    Street {
        group: String,
        price: Money,
        rents: Vec<Money>,
        house_price: Money,
    },
    Railroad {
        price: Money,
        rents: Vec<Money>,
    },
    Utility {
        price: Money,
        multipliers: Vec<Money>,
    },
    Jail {},
    GoToJail {},
}

#[derive(Serialize, Deserialize)]
struct CardData {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pile: Option<Pile>,
    #[serde(flatten)]
    effect: EffectData,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "effect", rename_all = "snake_case", deny_unknown_fields)]
enum EffectData {
    FreeHouse {},
    TimeTravel { steps: u32 },
    PayBank { amount: Money },
    PayOpponent { amount: Money },
    Collect { amount: Money },
    Advance { to: Destination },
    NearestRailroad { times: u32 },
    NearestUtility { times: u32 },
    Back { steps: u32 },
    GoToJail {},
    JailFree {},
    PayEach { amount: Money },
    CollectEach { amount: Money },
    Repairs { house: Money, hotel: Money },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a block's name or id")]
enum Destination {
    Name(String),
    Id(BlockId),
}

/// The lowest version of a save or a board file that can hold this board.
pub(crate) fn version_for(board: &Board) -> u64 {
    let parking = board.blocks().any(|(_, block)| block.block_type() == BlockType::Parking);
    RulesData::new(board.rules()).version().max(if parking { 2 } else { 1 })
}

impl BoardData {
    /// Without the ids, a person can add a block without renumbering the rest.
    pub fn new(board: &Board, with_ids: bool) -> Self {
        let blocks = board.blocks().map(|(id, block)| BlockData {
            id: with_ids.then_some(id.index()),
            name: block.name().into(),
            kind: KindData::new(block),
        });
        let deck = board.deck().iter().map(|card| CardData {
            name: card.name().into(),
            pile: card.pile(),
            effect: EffectData::new(card.effect(), board),
        });
        Self {
            rules: RulesData::new(board.rules()),
            blocks: blocks.collect(),
            deck: deck.collect(),
        }
    }

    fn builder(&self) -> Result<BoardBuilder, String> {
        let blocks: Vec<_> =
            self.blocks.iter().map(|block| block.kind.block(&block.name)).collect();
        let deck = self.deck.iter().map(|CardData { name, pile, effect }| {
            Ok(FortuneCard::of(*pile, name, effect.effect(&blocks)?))
        });
        let deck = deck.collect::<Result<Vec<_>, String>>()?;
        Ok(self.rules.apply(BoardBuilder::of(self.rules.ruleset, blocks).deck(deck)))
    }
}

impl KindData {
    fn new(block: &Block) -> Self {
        let deed = block.deed().copied().unwrap_or_default();
        let (price, rents, house_price) = (deed.price(), deed.rents().to_vec(), deed.house_price());
        match block.kind {
            Kind::Start => Self::Start {},
            Kind::Property(_) => Self::Property { price, rents, house_price },
            Kind::Tax(amount) => Self::Tax { amount },
            Kind::Punish(turns) => Self::Punish { turns },
            Kind::Fortune(pile) => Self::Fortune { pile },
            Kind::Parking => Self::Parking {},
            Kind::Street(_) => Self::Street {
                group: block.group().unwrap_or_default().into(),
                price,
                rents,
                house_price,
            },
            Kind::Railroad(_) => Self::Railroad { price, rents },
            Kind::Utility(_) => Self::Utility { price, multipliers: rents },
            Kind::Jail => Self::Jail {},
            Kind::GoToJail => Self::GoToJail {},
        }
    }

    fn block(&self, name: &str) -> Block {
        match *self {
            Self::Start {} => Block::start(name),
            Self::Property { price, ref rents, house_price } => {
                Block::property(name, price, rents, house_price)
            }
            Self::Tax { amount } => Block::tax(name, amount),
            Self::Punish { turns } => Block::punish(name, turns),
            Self::Fortune { pile } => Block::new(name, Kind::Fortune(pile)),
            Self::Parking {} => Block::parking(name),
            Self::Street { ref group, price, ref rents, house_price } => {
                Block::street(name, group, price, rents, house_price)
            }
            Self::Railroad { price, ref rents } => Block::railroad(name, price, rents),
            Self::Utility { price, ref multipliers } => Block::utility(name, price, multipliers),
            Self::Jail {} => Block::jail(name),
            Self::GoToJail {} => Block::go_to_jail(name),
        }
    }
}

impl EffectData {
    fn new(effect: Effect, board: &Board) -> Self {
        match effect {
            Effect::FreeHouse => Self::FreeHouse {},
            Effect::TimeTravel(steps) => Self::TimeTravel { steps },
            Effect::PayBank(amount) => Self::PayBank { amount },
            Effect::PayOpponent(amount) => Self::PayOpponent { amount },
            Effect::Collect(amount) => Self::Collect { amount },
            Effect::Advance(id) => {
                let name = board.name_of(id);
                let to = match Block::named(board.blocks().map(|(_, block)| block), name) {
                    Ok(_) => Destination::Name(name.into()),
                    Err(_) => Destination::Id(id),
                };
                Self::Advance { to }
            }
            Effect::NearestRailroad(times) => Self::NearestRailroad { times },
            Effect::NearestUtility(times) => Self::NearestUtility { times },
            Effect::Back(steps) => Self::Back { steps },
            Effect::GoToJail => Self::GoToJail {},
            Effect::JailFree => Self::JailFree {},
            Effect::PayEach(amount) => Self::PayEach { amount },
            Effect::CollectEach(amount) => Self::CollectEach { amount },
            Effect::Repairs { house, hotel } => Self::Repairs { house, hotel },
        }
    }

    fn effect(&self, blocks: &[Block]) -> Result<Effect, String> {
        Ok(match *self {
            Self::FreeHouse {} => Effect::FreeHouse,
            Self::TimeTravel { steps } => Effect::TimeTravel(steps),
            Self::PayBank { amount } => Effect::PayBank(amount),
            Self::PayOpponent { amount } => Effect::PayOpponent(amount),
            Self::Collect { amount } => Effect::Collect(amount),
            Self::Advance { to: Destination::Id(id) } => Effect::Advance(id),
            Self::Advance { to: Destination::Name(ref name) } => Effect::Advance(
                Block::named(blocks.iter(), name).map_err(|why| format!("to: {why}"))?,
            ),
            Self::NearestRailroad { times } => Effect::NearestRailroad(times),
            Self::NearestUtility { times } => Effect::NearestUtility(times),
            Self::Back { steps } => Effect::Back(steps),
            Self::GoToJail {} => Effect::GoToJail,
            Self::JailFree {} => Effect::JailFree,
            Self::PayEach { amount } => Effect::PayEach(amount),
            Self::CollectEach { amount } => Effect::CollectEach(amount),
            Self::Repairs { house, hotel } => Effect::Repairs { house, hotel },
        })
    }
}

/// As `games monopoly board --json` prints it: `rules`, `blocks` and `deck`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardData::new(self, true).serialize(serializer)
    }
}

/// Checked as by [`BoardBuilder::build`].
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = BoardData::deserialize(deserializer)?;
        for (index, block) in data.blocks.iter().enumerate() {
            if let Some(id) = block.id.filter(|&id| id != index) {
                return Err(Error::custom(format_args!("block {index} has the id {id}")));
            }
        }
        data.builder().map_err(Error::custom)?.build().map_err(Error::custom)
    }
}
