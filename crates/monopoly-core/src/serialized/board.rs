use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::rules::RulesData;
use crate::{
    board::{
        Block, BlockId, Board, BoardBuilder, Effect, FortuneCard, Kind, Pile, Theme, parse_colour,
    },
    money::Money,
    name,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardData {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    currency: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    colours: BTreeMap<String, String>,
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
        #[serde(skip_serializing_if = "Option::is_none")]
        percent: Option<u32>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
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
    BackTo { to: Destination },
    PayOrDraw { amount: Money },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a block's name or id")]
enum Destination {
    Name(String),
    Id(BlockId),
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
            text: card.text().map(String::from),
            effect: EffectData::new(card.effect(), board),
        });
        let Theme { title, currency, colours } = board.theme().clone();
        let as_text = |(group, [red, green, blue]): (_, [u8; 3])| {
            (group, format!("#{red:02x}{green:02x}{blue:02x}"))
        };
        Self {
            title,
            currency,
            colours: colours.into_iter().map(as_text).collect(),
            rules: RulesData::new(board.rules()),
            blocks: blocks.collect(),
            deck: deck.collect(),
        }
    }

    fn builder(&self) -> Result<BoardBuilder, String> {
        let blocks: Vec<_> =
            self.blocks.iter().map(|block| block.kind.block(&block.name)).collect();
        let deck = self.deck.iter().map(|CardData { name, pile, text, effect }| {
            Ok(FortuneCard::of(*pile, name, effect.effect(&blocks)?).with_any_text(text.as_deref()))
        });
        let deck = deck.collect::<Result<Vec<_>, String>>()?;
        let colours = self.colours.iter().map(|(group, text)| {
            let wrong = || format!("colours: found {}, expected #rrggbb", name::quote(text));
            Ok((group.clone(), parse_colour(text).ok_or_else(wrong)?))
        });
        let colours = colours.collect::<Result<_, String>>()?;
        let mut builder = BoardBuilder::of(self.rules.ruleset, blocks).deck(deck);
        builder.theme =
            Theme { title: self.title.clone(), currency: self.currency.clone(), colours };
        Ok(self.rules.apply(builder))
    }
}

impl Destination {
    fn new(id: BlockId, board: &Board) -> Self {
        let name = board.name_of(id);
        match Block::named(board.blocks().map(|(_, block)| block), name) {
            Ok(_) => Self::Name(name.into()),
            Err(_) => Self::Id(id),
        }
    }

    fn find(&self, blocks: &[Block]) -> Result<BlockId, String> {
        match self {
            Self::Id(id) => Ok(*id),
            Self::Name(name) => {
                Block::named(blocks.iter(), name).map_err(|why| format!("to: {why}"))
            }
        }
    }
}

impl KindData {
    fn new(block: &Block) -> Self {
        let deed = block.deed().copied().unwrap_or_default();
        let (price, rents, house_price) = (deed.price(), deed.rents().to_vec(), deed.house_price());
        match block.kind {
            Kind::Start => Self::Start {},
            Kind::Property(_) => Self::Property { price, rents, house_price },
            Kind::Tax(amount) => Self::Tax { amount, percent: block.tax_percent() },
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
            Self::Tax { amount, percent: None } => Block::tax(name, amount),
            Self::Tax { amount, percent: Some(percent) } => {
                Block::tax_or_percent(name, amount, percent)
            }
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
            Effect::Advance(id) => Self::Advance { to: Destination::new(id, board) },
            Effect::BackTo(id) => Self::BackTo { to: Destination::new(id, board) },
            Effect::PayOrDraw(amount) => Self::PayOrDraw { amount },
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
            Self::Advance { ref to } => Effect::Advance(to.find(blocks)?),
            Self::BackTo { ref to } => Effect::BackTo(to.find(blocks)?),
            Self::PayOrDraw { amount } => Effect::PayOrDraw(amount),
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

/// As `games monopoly board --json` prints it: `rules`, `blocks` and `deck`, and any `title`,
/// `currency` and `colours`.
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
