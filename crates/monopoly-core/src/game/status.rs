use dice_core::Die;

use super::{action::Action, causes::Reason, outcome::Outcome, trade::Trade};
use crate::{
    board::{BlockId, CardId},
    money::Money,
    seat::Seat,
};

/// What a game waits for.
///
/// ```
/// use monopoly_core::{Board, Game, Status};
///
/// let mut game = Game::new(&Board::classic(), 2)?;
/// for _ in 0..100 {
///     match game.status() {
///         Status::Decision(..) => game.act(game.default_action().expect("one is due"), &mut ())?,
///         Status::Chance(_) => game.resolve(game.chance_outcomes().next().expect("one is due").0, &mut ())?,
///         Status::Over(_) => break,
///     }
/// }
/// assert!(game.turns_played() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// An action of this player: see [`Game::act`](crate::Game::act).
    Decision(Seat, Decision),
    /// A die or a card: see [`Game::resolve`](crate::Game::resolve).
    Chance(Draw),
    /// Nothing more.
    Over(Outcome),
}

/// The question that a player faces.
///
/// In the classic game, to *raise* is to sell a building or to mortgage. To *manage* is to raise,
/// build, redeem or offer a trade. Either leaves the question open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Decision {
    /// Before a roll. In the course game they may sell first, and in the classic game manage.
    Roll,
    /// On an unowned property, which the cash may not cover. Course: buy it, sell another, or end
    /// the turn. Classic: buy it, raise, or pass.
    #[non_exhaustive]
    Offer {
        /// The property.
        block: BlockId,
        /// What it costs.
        price: Money,
    },
    /// Course: on the property just bought. Build as many houses as fit, sell another, or end the
    /// turn.
    #[non_exhaustive]
    JustBought {
        /// The property.
        block: BlockId,
        /// What each house costs.
        house_price: Money,
    },
    /// Course: on a property owned before. Build one house, sell another, or end the turn.
    #[non_exhaustive]
    OwnProperty {
        /// The property.
        block: BlockId,
        /// What the house costs.
        house_price: Money,
    },
    /// Course: after a Free House card. Pick a property with room.
    FreeHouse,
    /// Owing more than the cash, until it can be paid. Course: sell a property. Classic: raise. With
    /// [`trade_in_debt`](crate::board::Rules::trade_in_debt), also offer a trade, or go bankrupt if raising
    /// can't cover it.
    #[non_exhaustive]
    Debt {
        /// The whole debt.
        amount: Money,
        /// Who is owed it. `None` is the bank.
        creditor: Option<Seat>,
        /// What it is owed for.
        reason: Reason,
    },
    /// Classic: in jail at the start of a turn. Throw, pay, use a card, or manage.
    Jail,
    /// Classic: bid more, raise, or pass. A pass is final, unless auctions are
    /// [open](crate::board::Rules::open_auctions).
    #[non_exhaustive]
    Auction {
        /// The property.
        block: BlockId,
        /// The bid to beat, which begins at 0.
        high_bid: Money,
        /// Who made it.
        high_bidder: Option<Seat>,
    },
    /// Classic: accept an offer or pass. With [`counter_offers`](crate::board::Rules::counter_offers), also
    /// answer it with an offer to its proposer.
    #[non_exhaustive]
    Trade {
        /// The terms, from the side of the one who offers.
        trade: Trade,
        /// Who offers it.
        proposer: Seat,
    },
    /// Classic: a mortgaged property was received. Redeem it with no more interest, or pass.
    #[non_exhaustive]
    Mortgaged {
        /// The property.
        block: BlockId,
    },
    /// Classic: after the last throw. Manage, or end the turn.
    End,
    /// A decision of a later release, in a [`View`](crate::View) that was read from JSON. Answer it
    /// with the view's default action. No game of this release asks for it.
    Unknown,
    /// Classic: bid for the bank's last house or hotel, or pass. A bid is paid on top of the house
    /// price.
    #[non_exhaustive]
    BuildingAuction {
        /// Whether it is a hotel.
        hotel: bool,
        /// The bid to beat, which begins at 0.
        high_bid: Money,
        /// Who made it. At first that is the player who wanted to build.
        high_bidder: Seat,
    },
    /// Classic: choose the street for a house or hotel that was won at auction.
    #[non_exhaustive]
    Site {
        /// Whether it is a hotel.
        hotel: bool,
    },
    /// Classic: pay what a card asks, or draw from the other pile.
    #[non_exhaustive]
    PayOrDraw {
        /// What the card asks.
        amount: Money,
    },
    /// Classic: choose how far to go, after the speed die has shown the bus or all three dice are alike.
    #[non_exhaustive]
    Move {
        /// The white dice. The bus goes by either, or by their sum.
        dice: [Die; 2],
        /// Whether all three were alike, so that any move of up to a whole lap is allowed.
        anywhere: bool,
    },
}

impl Decision {
    /// The property that it is about, if there is one.
    #[must_use]
    pub const fn block(self) -> Option<BlockId> {
        if let Self::Offer { block, .. }
        | Self::Auction { block, .. }
        | Self::Mortgaged { block }
        | Self::JustBought { block, .. }
        | Self::OwnProperty { block, .. } = self
        {
            Some(block)
        } else {
            None
        }
    }

    /// What "yes" means, if the decision is a question of yes or no. The answer "no" is then the
    /// [default action](crate::Game::default_action).
    #[must_use]
    #[expect(clippy::wildcard_enum_match_arm, reason = "most questions have no yes")]
    pub const fn yes(self) -> Option<Action> {
        match self {
            Self::Offer { .. } => Some(Action::Buy),
            Self::JustBought { .. } | Self::OwnProperty { .. } => Some(Action::Build),
            Self::Trade { .. } => Some(Action::Accept),
            Self::Mortgaged { block } => Some(Action::Redeem(block)),
            _ => None,
        }
    }
}

/// What chance must supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// One die: the course game's, or the speed die.
    Die(Purpose),
    /// A fortune card.
    Card,
    /// Classic: two dice.
    Dice(Purpose),
    /// Classic: one of the unsold properties, to be dealt at the start of a game.
    Deed,
}

/// What a die is rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Purpose {
    /// The move of a turn.
    Move,
    /// Course: the direction of a Time Travel card.
    TimeTravel,
    /// A bot's own choice. The game itself never waits for such a die.
    Decision,
    /// Classic: a try for a double, to leave jail.
    Jail,
    /// Classic: the rent of a utility that a card led to.
    Rent,
    /// Classic: the opening throw, which decides who moves first.
    Order,
    /// Classic: the [speed die](super::SpeedFace), which follows the white dice of a move.
    Speed,
}

/// What chance supplied. It displays as in a save: `die 4`, `dice 3 5`, `card 7` or `deed 39`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChanceOutcome {
    /// One die's face.
    Die(Die),
    /// A card of the deck.
    Card(CardId),
    /// Classic: the faces of two dice, in either order.
    Dice(Die, Die),
    /// Classic: the property that is dealt.
    Deed(BlockId),
}

impl core::fmt::Display for ChanceOutcome {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::Die(die) => write!(f, "die {die}"),
            Self::Dice(a, b) => write!(f, "dice {a} {b}"),
            Self::Card(card) => write!(f, "card {}", card.0),
            Self::Deed(block) => write!(f, "deed {block}"),
        }
    }
}

/// A pattern for the decisions that no classic game asks for. Unlike `_`, it doesn't match a
/// decision that is added later, so each `match` must be told about that one.
macro_rules! not_classic {
    () => {
        Decision::JustBought { .. }
            | Decision::OwnProperty { .. }
            | Decision::FreeHouse
            | Decision::Unknown
    };
}

/// The same for the course game.
macro_rules! not_course {
    () => {
        Decision::Jail
            | Decision::Auction { .. }
            | Decision::Trade { .. }
            | Decision::Mortgaged { .. }
            | Decision::End
            | Decision::Unknown
            | Decision::BuildingAuction { .. }
            | Decision::Site { .. }
            | Decision::PayOrDraw { .. }
            | Decision::Move { .. }
    };
}

pub(crate) use {not_classic, not_course};
