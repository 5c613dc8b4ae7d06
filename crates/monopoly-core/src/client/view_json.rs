//! A view as the keys of a `decision` line.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
    vec::Vec,
};

use dice_core::Die;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::view::{PositionView, Question, View};
use crate::{
    board::BlockId,
    game::{Action, Decision, Outcome, Reason, Trade},
    money::Money,
    seat::Seat,
};

#[derive(Serialize, Deserialize)]
struct ViewData<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Seat>,
    #[serde(flatten)]
    kind: Option<Kind>,
    legal: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    default: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    position: Cow<'a, PositionView>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Kind {
    Roll,
    Offer { block: BlockId, price: Money },
    JustBought { block: BlockId, house_price: Money },
    OwnProperty { block: BlockId, house_price: Money },
    FreeHouse,
    Debt { amount: Money, creditor: Option<Seat>, reason: Reason },
    Jail,
    Auction { block: BlockId, high_bid: Money, high_bidder: Option<Seat> },
    Trade { trade: Proposal },
    Mortgaged { block: BlockId },
    End,
    BuildingAuction { hotel: bool, high_bid: Money, high_bidder: Seat },
    Site { hotel: bool },
    PayOrDraw { amount: Money },
    Move { dice: [Die; 2], anywhere: bool },
    Unknown,
}

#[derive(Serialize, Deserialize)]
struct Proposal {
    player: Seat,
    #[serde(flatten)]
    terms: Trade,
}

/// The variants that are alike in a `Kind` and a `Decision`, converted either way.
macro_rules! convert {
    ($value:expr, $from:ident => $to:ident, $other:pat => $converted:expr) => {
        match $value {
            $from::Roll => $to::Roll,
            $from::Offer { block, price } => $to::Offer { block, price },
            $from::JustBought { block, house_price } => $to::JustBought { block, house_price },
            $from::OwnProperty { block, house_price } => $to::OwnProperty { block, house_price },
            $from::FreeHouse => $to::FreeHouse,
            $from::Debt { amount, creditor, reason } => $to::Debt { amount, creditor, reason },
            $from::Jail => $to::Jail,
            $from::Auction { block, high_bid, high_bidder } => {
                $to::Auction { block, high_bid, high_bidder }
            }
            $from::Mortgaged { block } => $to::Mortgaged { block },
            $from::End => $to::End,
            $from::BuildingAuction { hotel, high_bid, high_bidder } => {
                $to::BuildingAuction { hotel, high_bid, high_bidder }
            }
            $from::Site { hotel } => $to::Site { hotel },
            $from::PayOrDraw { amount } => $to::PayOrDraw { amount },
            $from::Move { dice, anywhere } => $to::Move { dice, anywhere },
            $from::Unknown => $to::Unknown,
            $other => $converted,
        }
    };
}

/// As `position` and `legal`; while a decision is due, `player`, `kind` with its keys, and
/// `default`; and at the end, `outcome`.
impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let question = self.question.as_ref();
        let data = ViewData {
            player: question.map(|it| it.player),
            kind: question.map(|it| convert!(it.decision, Decision => Kind,
                Decision::Trade { trade, proposer: player } => Kind::Trade { trade: Proposal { player, terms: trade } })),
            legal: question.iter().flat_map(|it| &it.legal).map(Action::to_string).collect(),
            default: question.map(|it| it.default.clone()),
            outcome: self.outcome,
            position: Cow::Borrowed(&self.position),
        };
        data.serialize(serializer)
    }
}

/// A decision of a later release is read as `Unknown`, so that a client can still answer
/// with the default.
impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ViewData { player, kind, legal, default, outcome, position } =
            ViewData::deserialize(deserializer)?;
        let question = match (player, default) {
            (Some(player), Some(default)) => {
                let decision = convert!(kind.unwrap_or(Kind::Unknown), Kind => Decision,
                    Kind::Trade { trade } => Decision::Trade { trade: trade.terms, proposer: trade.player });
                let legal = legal.iter().filter_map(|text| Action::from_stored(text)).collect();
                Some(Question { player, decision, legal, default })
            }
            (None, None) if kind.is_none() => None,
            (Some(_) | None, _) => {
                return Err(Error::custom("a decision needs a player and a default action"));
            }
        };
        Ok(Self { question, outcome, position: position.into_owned() })
    }
}
