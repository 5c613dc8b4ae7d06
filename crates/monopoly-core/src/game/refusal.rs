use alloc::{format, string::String};
use core::fmt;

use crate::{
    board::{BlockId, CardId},
    money::{Grouped, Money},
    seat::Seat,
};

/// Why a game refused an action or a chance outcome, in words fit for a player. Nothing changed.
///
/// It displays blocks and players by number. [`Narrator::refuse`](crate::Narrator::refuse) gives
/// their names. With the `serde` feature it serializes as in `{"refusal":"not_owner","block":5}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "refusal", rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// Course: the game waits for a die.
    AwaitingDie,
    /// The game waits for a card.
    AwaitingCard,
    /// The game waits for an action, not for chance.
    AwaitingDecision,
    /// The deck has no such card.
    #[non_exhaustive]
    NoSuchCard {
        /// The card given.
        card: CardId,
    },
    /// In a [`Session`](crate::Session), the decision isn't this seat's to make from outside.
    #[non_exhaustive]
    NotYourDecision {
        /// Who tried to act.
        player: Seat,
    },
    /// The player hasn't rolled yet.
    RollFirst,
    /// The player has rolled in this turn.
    AlreadyRolled,
    /// The player must raise the cash for a debt.
    #[non_exhaustive]
    DebtFirst {
        /// The debt.
        amount: Money,
    },
    /// Course: the player must place a Free House.
    FreeHouseFirst,
    /// Course: the player has no Free House to place.
    NoFreeHouse,
    /// Course: the player tried to buy their own property.
    AlreadyOwned,
    /// Course: the player tried to build on an unowned property.
    BuyFirst,
    /// The player can't pay.
    #[non_exhaustive]
    NotEnoughCash {
        /// What it costs.
        price: Money,
        /// What they have.
        cash: Money,
    },
    /// The block is no property of the player's.
    #[non_exhaustive]
    NotOwner {
        /// The block given.
        block: BlockId,
    },
    /// Course: the player tried to sell the property that they may now buy houses for.
    JustReached,
    /// The property is full.
    #[non_exhaustive]
    NoRoom {
        /// The block given.
        block: BlockId,
    },
    /// The action belongs to the other rule set.
    OtherRuleset,
    /// Classic: the game waits for two dice.
    AwaitingDice,
    /// Classic: the card is in another place than the top of the pile that is drawn from.
    #[non_exhaustive]
    NotNextCard {
        /// The card given.
        card: CardId,
    },
    /// Classic: the player must buy a property or pass.
    #[non_exhaustive]
    OfferFirst {
        /// The property.
        block: BlockId,
    },
    /// Classic: the player must bid or pass.
    #[non_exhaustive]
    AuctionFirst {
        /// The property.
        block: BlockId,
    },
    /// Classic: the player must accept a trade or pass.
    TradeFirst,
    /// Classic: the player must redeem a property that they received, or pass.
    #[non_exhaustive]
    MortgagedFirst {
        /// The property.
        block: BlockId,
    },
    /// Classic: there is nothing to buy, bid on, accept or pass.
    NothingOffered,
    /// Classic: the player isn't in jail at the start of a turn.
    NotLeavingJail,
    /// Classic: the player holds no jail card.
    NoJailCard,
    /// Classic: the bid doesn't beat the high bid.
    #[non_exhaustive]
    BidTooLow {
        /// The bid to beat.
        high_bid: Money,
    },
    /// Classic: only streets are built on.
    #[non_exhaustive]
    NotAStreet {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the player lacks a street of the group.
    #[non_exhaustive]
    GroupIncomplete {
        /// The first that they lack.
        block: BlockId,
    },
    /// Classic: a street of the group is mortgaged.
    #[non_exhaustive]
    GroupMortgaged {
        /// The first such street.
        block: BlockId,
    },
    /// Classic: another street of the group has fewer houses.
    #[non_exhaustive]
    BuildEvenly {
        /// The first such street.
        block: BlockId,
    },
    /// Classic: another street of the group has more houses.
    #[non_exhaustive]
    SellEvenly {
        /// The first such street.
        block: BlockId,
    },
    /// Classic: the bank has no house.
    NoHousesLeft,
    /// Classic: the bank has no hotel.
    NoHotelsLeft,
    /// Classic: the block has no building to sell.
    #[non_exhaustive]
    NoBuilding {
        /// The block given.
        block: BlockId,
    },
    /// Classic: a street can't be mortgaged or traded while its group has buildings.
    #[non_exhaustive]
    GroupBuiltOn {
        /// The first street that has some.
        block: BlockId,
    },
    /// Classic: the property is mortgaged.
    #[non_exhaustive]
    AlreadyMortgaged {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the property has no mortgage to pay off.
    #[non_exhaustive]
    NotMortgaged {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the player has made all the offers that a turn allows.
    #[non_exhaustive]
    NoOffersLeft {
        /// How many those are.
        limit: u32,
    },
    /// Classic: the seat is empty, bankrupt or the player's own.
    #[non_exhaustive]
    NoSuchPartner {
        /// The seat given.
        partner: Seat,
    },
    /// Classic: the trade moves no property and no card.
    EmptyTrade,
    /// Classic: the trade asks for a block that isn't the partner's.
    #[non_exhaustive]
    PartnerNotOwner {
        /// The partner.
        partner: Seat,
        /// The block.
        block: BlockId,
    },
    /// Classic: one side of the trade lacks the jail cards.
    #[non_exhaustive]
    TooFewCards {
        /// That side.
        player: Seat,
    },
    /// Classic: one side of the trade lacks its cash, with the interest on the mortgages that it
    /// gets.
    #[non_exhaustive]
    TradeTooDear {
        /// That side.
        player: Seat,
        /// How much it lacks.
        missing: Money,
    },
    /// The seat is empty or bankrupt, or its player has resigned.
    #[non_exhaustive]
    NotPlaying {
        /// The seat given.
        player: Seat,
    },
}

impl Refusal {
    /// The reason, with these words for blocks and seats.
    pub(crate) fn words(
        self,
        name: impl Fn(BlockId) -> String,
        who: impl Fn(Seat) -> String,
    ) -> String {
        use Refusal::*;

        match self {
            GameOver => "the game is over".into(),
            AwaitingDie => "a die must be rolled first".into(),
            AwaitingDice => "two dice must be thrown first".into(),
            AwaitingCard => "a card must be drawn first".into(),
            AwaitingDecision => "a player must decide first".into(),
            NoSuchCard { card } => format!("the deck has no card {}", card.0),
            NotNextCard { card } => format!("card {} can't be the next of this pile", card.0),
            NotYourDecision { player } => format!("it isn't for {} to decide now", who(player)),
            NotPlaying { player } => {
                format!("that needs a player who is still in, not {}", who(player))
            }
            OtherRuleset => "this game's rules have no such action".into(),
            RollFirst => "you must roll first".into(),
            AlreadyRolled => "you have already rolled in this turn".into(),
            DebtFirst { amount } => {
                format!("you must first raise the cash for your debt of {}", Grouped(amount))
            }
            FreeHouseFirst => "you must first place your free house".into(),
            OfferFirst { block } => format!("you must first buy {} or pass", name(block)),
            AuctionFirst { block } => format!("you must first bid on {} or pass", name(block)),
            TradeFirst => "you must first accept the trade or pass".into(),
            MortgagedFirst { block } => format!("you must first redeem {} or pass", name(block)),
            NothingOffered => "nothing is on offer now".into(),
            NoFreeHouse => "you have no free house to place".into(),
            AlreadyOwned => "you already own this property".into(),
            BuyFirst => "you must buy this property before you build on it".into(),
            NotEnoughCash { price, cash } => {
                format!("that costs {}, and you have {}", Grouped(price), Grouped(cash))
            }
            NotOwner { block } => format!("you don't own {}", name(block)),
            JustReached => "you can't sell the property that you have just reached".into(),
            NoRoom { block } => format!("{} has no room for another house", name(block)),
            NotLeavingJail => "a fine or a card frees a prisoner only as their turn begins".into(),
            NoJailCard => "you have no card to leave jail with".into(),
            BidTooLow { high_bid } => format!("a bid must be more than {}", Grouped(high_bid)),
            NotAStreet { block } => {
                format!("{} can't be built on: houses stand only on streets", name(block))
            }
            GroupIncomplete { block } => {
                format!("you need {} too: houses go only on a complete group", name(block))
            }
            GroupMortgaged { block } => {
                format!("redeem {} first: no house goes on a group with a mortgage", name(block))
            }
            BuildEvenly { block } => format!("build on {} first: houses go up evenly", name(block)),
            SellEvenly { block } => {
                format!("sell from {} first: houses come down evenly", name(block))
            }
            NoHousesLeft => "the bank has no house left".into(),
            NoHotelsLeft => "the bank has no hotel left".into(),
            NoBuilding { block } => format!("{} has no house to sell", name(block)),
            GroupBuiltOn { block } => format!(
                "{} has buildings: a group with any can't be mortgaged or traded",
                name(block)
            ),
            AlreadyMortgaged { block } => format!("{} is mortgaged already", name(block)),
            NotMortgaged { block } => format!("{} isn't mortgaged", name(block)),
            NoOffersLeft { limit: 0 } => "this game is played without trades".into(),
            NoOffersLeft { limit } => format!("no offer is left: a turn allows {limit}"),
            NoSuchPartner { partner } => {
                format!("a trade needs another player who is still in, not {}", who(partner))
            }
            EmptyTrade => "a trade must move at least one property or card".into(),
            PartnerNotOwner { partner, block } => {
                format!("{} doesn't belong to {}", name(block), who(partner))
            }
            TooFewCards { player } => {
                format!("the trade needs more jail cards than are held by {}", who(player))
            }
            TradeTooDear { player, missing } => format!(
                "{} would be {} short: a trade's cash and mortgage interest must be in hand",
                who(player),
                Grouped(missing)
            ),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(|block| format!("block {block}"), |seat| format!("seat {seat}")))
    }
}

impl core::error::Error for Refusal {}
