//! Each refusal in words.

use alloc::{format, string::String};
use core::fmt;

use super::refusal::Refusal;
use crate::{board::Wording, seat::Seat};

impl Refusal {
    /// The reason, with these words for blocks and seats.
    pub(crate) fn words(self, wording: Wording<'_>, who: impl Fn(Seat) -> String) -> String {
        use Refusal::*;
        let (name, money) = (|block| wording.block(block), |amount| wording.money(amount));
        match self {
            GameOver => "the game is over".into(),
            AwaitingDie => "a die must be rolled first".into(),
            AwaitingDice => "two dice must be thrown first".into(),
            AwaitingCard => "a card must be drawn first".into(),
            AwaitingDecision => "a player must decide first".into(),
            NoSuchCard { card } => format!("the deck has no card {}", card.0),
            NotNextCard { card } => format!("card {} can't be the next of this pile", card.0),
            NotYourDecision { player, asked: Some(asked) } if asked != player => {
                format!("{} must decide first, so wait a moment", who(asked))
            }
            NotYourDecision { .. } => "the game is still moving, so wait a moment".into(),
            NotPlaying { player } => {
                format!("that needs a player who is still in, not {}", who(player))
            }
            OtherRuleset => "this game's rules have no such action".into(),
            RollFirst => "you must roll first".into(),
            AlreadyRolled => "you have already rolled in this turn".into(),
            DebtFirst { amount } => {
                format!("you must first raise the cash for your debt of {}", money(amount))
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
                format!("that costs {}, and you have {}", money(price), money(cash))
            }
            NotOwner { block } => format!("you don't own {}", name(block)),
            JustReached => "you can't sell the property that you have just reached".into(),
            NoRoom { block } => format!("{} has no room for another house", name(block)),
            NotLeavingJail => "a fine or a card frees a prisoner only as their turn begins".into(),
            NoJailCard => format!("you have no card to leave {} with", wording.jail()),
            BidTooLow { high_bid } => format!("a bid must be more than {}", money(high_bid)),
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
                format!(
                    "the trade needs more {} cards than are held by {}",
                    wording.jail(),
                    who(player)
                )
            }
            TradeTooDear { player, missing } => format!(
                "{} would be {} short: a trade's cash and mortgage interest must be in hand",
                who(player),
                money(missing)
            ),
            AwaitingDeed => "the properties must be dealt first".into(),
            NotUnsold { block } => {
                format!("{} can't be dealt: it is no unsold property", name(block))
            }
            OfferOpen { partner } => format!("{} must answer your offer first: wait, or withdraw it", who(partner)),
            NotOutOfTurn { mover } => format!("{} must play first: until your turn, you can build, sell, mortgage, redeem or offer a trade", who(mover)),
            NoCounterOffersLeft { limit } => {
                format!("accept or pass: no counter-offer is left, as an exchange allows {limit}")
            }
            CounterToProposer { proposer } => {
                format!("a counter-offer must go back to {}", who(proposer))
            }
            NoTradeForInterest => "you can't trade while you owe interest: mortgage or sell".into(),
            DebtNotCovered { player, missing } => format!(
                "{} would still be {} short: a trade in debt must leave the debtor able to pay",
                who(player),
                money(missing)
            ),
            CanStillPay => {
                "you may go bankrupt only on a debt that raising everything can't cover".into()
            }
            BelowLeastBid { least_bid } => format!("a bid must be at least {}", money(least_bid)),
            BuildingAuctionFirst => {
                "you must first bid for the last building, with cash in hand, or pass".into()
            }
            SiteFirst { hotel } => format!(
                "you must first build the {} that you won, on a street that can take one",
                if hotel { "hotel" } else { "house" }
            ),
            PayOrDrawFirst => "you must first pay or draw another card".into(),
            UndoOff => "this game is played without undo".into(),
            NothingToUndo => "there is nothing to undo".into(),
            UnfairUndo => "you can take back only your own last move, until a die or a card comes or someone else acts".into(),
            MoveFirst { anywhere: true, .. } => "you must first move, by one step or more and a whole lap at most".into(),
            MoveFirst { dice: [a, b], .. } => format!("you must first move, by the {a}, the {b} or both"),
            NoMoveToChoose => "you choose how far to move only on the bus, or with three alike".into(),
            NothingToWithdraw => "you have no single offer to withdraw: if you have posted several, give the number".into(),
            NoSuchOffer { number } => format!("offer {number} isn't open to you, or no longer is"),
            NoPosting => "this game has no trades out of turn, so offer a trade in your own".into(),
            NoAuction => "no auction is under way: give your limit when one is".into(),
            NotAPerson => "only a person can do that".into(),
            NothingToDraw => "you may draw only where a card gives you that choice".into(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Wording::Plain, |seat| format!("seat {seat}")))
    }
}

impl core::error::Error for Refusal {}
