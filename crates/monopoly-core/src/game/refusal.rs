use dice_core::Die;

use crate::{
    board::{BlockId, CardId},
    money::Money,
    seat::Seat,
};

/// Why a game refused an action or a chance outcome, in words fit for a player. Nothing changed.
///
/// It displays blocks and players by number. [`Narrator::refuse`](crate::Narrator::refuse) gives
/// their names. With the `serde` feature it serializes as in `{"refusal":"not_owner","block":5}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "refusal", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The game waits for one die.
    AwaitingDie,
    /// The game waits for a card.
    AwaitingCard,
    /// The game waits for an action, not for chance.
    AwaitingDecision,
    /// The deck has no such card.
    NoSuchCard {
        /// The card given.
        card: CardId,
    },
    /// The decision is another player's. In a [`Session`](crate::Session), it may also be a bot's.
    NotYourDecision {
        /// Who tried to act.
        player: Seat,
        /// Who must decide, if anyone must.
        asked: Option<Seat>,
    },
    /// The player hasn't rolled yet.
    RollFirst,
    /// The player has rolled in this turn.
    AlreadyRolled,
    /// The player must raise the cash for a debt.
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
    NotEnoughCash {
        /// What it costs.
        price: Money,
        /// What they have.
        cash: Money,
    },
    /// The block is no property of the player's.
    NotOwner {
        /// The block given.
        block: BlockId,
    },
    /// Course: the player tried to sell the property that they may now buy houses for.
    JustReached,
    /// The property is full.
    NoRoom {
        /// The block given.
        block: BlockId,
    },
    /// The action belongs to the other rule set.
    OtherRuleset,
    /// Classic: the game waits for two dice.
    AwaitingDice,
    /// Classic: the card is in another place than the top of the pile that is drawn from.
    NotNextCard {
        /// The card given.
        card: CardId,
    },
    /// Classic: the player must buy a property or pass.
    OfferFirst {
        /// The property.
        block: BlockId,
    },
    /// Classic: the player must bid or pass.
    AuctionFirst {
        /// The property.
        block: BlockId,
    },
    /// Classic: the player must accept a trade or pass.
    TradeFirst,
    /// Classic: the player must redeem a property that they received, or pass.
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
    BidTooLow {
        /// The bid to beat.
        high_bid: Money,
    },
    /// Classic: only streets are built on.
    NotAStreet {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the player lacks a street of the group.
    GroupIncomplete {
        /// The first that they lack.
        block: BlockId,
    },
    /// Classic: a street of the group is mortgaged.
    GroupMortgaged {
        /// The first such street.
        block: BlockId,
    },
    /// Classic: another street of the group has fewer houses.
    BuildEvenly {
        /// The first such street.
        block: BlockId,
    },
    /// Classic: another street of the group has more houses.
    SellEvenly {
        /// The first such street.
        block: BlockId,
    },
    /// Classic: the bank has no house.
    NoHousesLeft,
    /// Classic: the bank has no hotel.
    NoHotelsLeft,
    /// Classic: the block has no building to sell.
    NoBuilding {
        /// The block given.
        block: BlockId,
    },
    /// Classic: a street can't be mortgaged or traded while its group has buildings.
    GroupBuiltOn {
        /// The first street that has some.
        block: BlockId,
    },
    /// Classic: the property is mortgaged.
    AlreadyMortgaged {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the property has no mortgage to pay off.
    NotMortgaged {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the player has made all the offers that a turn allows.
    NoOffersLeft {
        /// How many those are.
        limit: u32,
    },
    /// Classic: the seat is empty, bankrupt or the player's own.
    NoSuchPartner {
        /// The seat given.
        partner: Seat,
    },
    /// Classic: the trade moves no property and no card.
    EmptyTrade,
    /// Classic: the trade asks for a block that isn't the partner's.
    PartnerNotOwner {
        /// The partner.
        partner: Seat,
        /// The block.
        block: BlockId,
    },
    /// Classic: one side of the trade lacks the jail cards.
    TooFewCards {
        /// That side.
        player: Seat,
    },
    /// Classic: one side of the trade lacks its cash, with the interest on the mortgages that it
    /// gets.
    TradeTooDear {
        /// That side.
        player: Seat,
        /// How much it lacks.
        missing: Money,
    },
    /// The seat is empty or bankrupt, or its player has resigned.
    NotPlaying {
        /// The seat given.
        player: Seat,
    },
    /// Classic: the game waits for a property to be dealt.
    AwaitingDeed,
    /// Classic: only an unsold property can be dealt.
    NotUnsold {
        /// The block given.
        block: BlockId,
    },
    /// Classic: the player's own offer waits for its answer.
    OfferOpen {
        /// Who must answer.
        partner: Seat,
    },
    /// Classic: out of turn, a player may only build, sell, mortgage, redeem or offer a trade.
    NotOutOfTurn {
        /// Whose turn it is.
        mover: Seat,
    },
    /// Classic: the offer can't be countered, since the exchange has had all its counter-offers.
    NoCounterOffersLeft {
        /// How many those are.
        limit: u32,
    },
    /// Classic: a counter-offer must go to the player whose offer it answers.
    CounterToProposer {
        /// That player.
        proposer: Seat,
    },
    /// Classic: no trade may be offered while interest is owed.
    NoTradeForInterest,
    /// Classic: the trade would leave a debtor unable to pay.
    DebtNotCovered {
        /// The debtor.
        player: Seat,
        /// How much they would lack, after raising everything.
        missing: Money,
    },
    /// Classic: only a debt that raising everything can't cover allows bankruptcy.
    CanStillPay,
    /// Classic: the bid is below the lowest that the rules allow.
    BelowLeastBid {
        /// That bid.
        least_bid: Money,
    },
    /// Classic: the player must bid for the last house or hotel, or pass.
    BuildingAuctionFirst,
    /// Classic: the player must build what they have won at auction.
    SiteFirst {
        /// Whether that is a hotel.
        hotel: bool,
    },
    /// Classic: the player must pay what a card asks, or draw another.
    PayOrDrawFirst,
    /// Classic: no card has given the player the choice to draw.
    NothingToDraw,
    /// Classic: the player must choose one of the moves that the speed die allows.
    MoveFirst {
        /// The white dice.
        dice: [Die; 2],
        /// Whether any block may be chosen.
        anywhere: bool,
    },
    /// Classic: the speed die has given the player no choice of moves.
    NoMoveToChoose,
    /// The session is played without undo.
    UndoOff,
    /// No person has made a move yet, or the one who asks is no person.
    NothingToUndo,
    /// The last move is another's, or a die, a card or another player's action has followed it.
    UnfairUndo,
    /// The player has made no offer that is still open, or has several and named none.
    NothingToWithdraw,
    /// No posted offer of this number waits for the player.
    NoSuchOffer {
        /// The number given.
        number: u32,
    },
    /// Offers can be posted only with the setting `any_time`, in a game with trades.
    NoPosting,
    /// A limit for bids needs an auction.
    NoAuction,
    /// Only a person can post offers, give orders and vote.
    NotAPerson,
}
