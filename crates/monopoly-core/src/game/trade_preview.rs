//! Putting a trade together, and seeing what it would do.

use alloc::{string::String, vec::Vec};

use super::{holdings::Player, refusal::Refusal, state::Game, status::Decision, trade::Trade};
use crate::{
    board::{BlockId, BlockSet, Group},
    money::Money,
    seat::Seat,
};

/// Classic: what one player could put into a trade. See [`Game::tradable`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tradable {
    /// Their properties, by rising id, but for the streets of groups that have buildings.
    pub properties: Vec<BlockId>,
    /// How many jail cards they hold.
    pub jail_cards: usize,
    /// Their cash, which must also cover the interest on any mortgages that they get.
    pub cash: Money,
}

/// Classic: what a trade would do to one of its two players. See [`Game::preview_trade`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TradeEffect {
    /// The player.
    pub player: Seat,
    /// The properties that they get, by rising id.
    pub properties: Vec<BlockId>,
    /// How many jail cards they get.
    pub jail_cards: usize,
    /// The cash that they get. It is 0 for the side that pays.
    pub cash: Money,
    /// What they owe the bank at once for the mortgaged properties that they get.
    pub interest: Money,
    /// Their cash once the trade and that interest are paid.
    pub cash_after: Money,
    /// The names of the groups that it completes for them.
    pub completes: Vec<String>,
    /// The names of the complete groups that they lose.
    pub breaks_up: Vec<String>,
}

impl Game {
    /// Classic: what a player could put into a trade. It is nothing in the course game.
    #[must_use]
    pub fn tradable(&self, player: Seat) -> Tradable {
        let Some((classic, player)) = self.classic().zip(self.players().get(player.index())) else {
            return Tradable::default();
        };
        Tradable {
            properties: player.owned().difference(classic.developed).iter().collect(),
            jail_cards: player.jail_cards().len(),
            cash: player.cash(),
        }
    }

    /// Classic: the offer that waits for an answer, if one does, and who made it.
    #[must_use]
    pub fn open_offer(&self) -> Option<(Seat, Trade)> {
        let (_, Decision::Trade { trade, proposer }) = self.due()? else { return None };
        Some((proposer, trade))
    }

    /// Classic: what a trade would do to the player who offers it, and then to their partner.
    ///
    /// It looks only at the terms, so an offer can be composed at any moment.
    /// [`check_for`](Self::check_for) says whether it may be made now.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board, Game, Seat, Trade};
    ///
    /// let halves = Game::builder(&Board::classic(), 2).property(Seat(0), BlockId(37), 0);
    /// let game = halves.property(Seat(1), BlockId(39), 0).build()?;
    /// let offer = Trade::with(Seat(1)).take(BlockId(39)).pay(700);
    /// let [buyer, seller] = game.preview_trade(Seat(0), offer)?;
    /// assert_eq!((&buyer.completes[..], seller.cash_after), (&["dark blue".into()][..], 2_200));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the terms are impossible, or this is a course game.
    pub fn preview_trade(&self, proposer: Seat, trade: Trade) -> Result<[TradeEffect; 2], Refusal> {
        let classic = self.classic().ok_or(Refusal::OtherRuleset)?;
        if !self.table().holdings.seats().contains(proposer) {
            return Err(Refusal::NotPlaying { player: proposer });
        }
        classic.check_terms(proposer, &trade)?;
        let effect = |seat, gets: BlockSet, loses, jail_cards, cash: Money| {
            let (player, interest) = (self.player(seat), classic.interest_on(gets));
            let (before, after) = (player.owned(), player.owned().union(gets).difference(loses));
            TradeEffect {
                player: seat,
                properties: gets.iter().collect(),
                jail_cards,
                cash: cash.max(0),
                interest,
                cash_after: player.cash() + cash - interest,
                completes: self.groups_only_in(after, before),
                breaks_up: self.groups_only_in(before, after),
            }
        };
        Ok([
            effect(proposer, trade.take, trade.give, trade.cards_taken(), -trade.cash()),
            effect(trade.partner(), trade.give, trade.take, trade.cards_given(), trade.cash()),
        ])
    }

    /// Classic: some offer that this player may make now, to show a newcomer what one looks like.
    /// It is at list price, and for a street of a group that they have begun if there is one. For
    /// a debtor who can't pay otherwise, it is a sale that would just save them.
    #[must_use]
    pub fn sample_trade(&self, player: Seat) -> Option<Trade> {
        let (board, me) = (self.board(), self.players().get(player.index())?);
        let price = |block, buyer: &Player| board.deed_of(block).price().min(buyer.cash());
        let begun = board.groups().iter().filter(|group| group.streets.overlaps(me.owned()));
        let purchases =
            begun.flat_map(Group::streets).chain(board.properties()).filter_map(|block| {
                Some(Trade::with(self.owner(block)?).take(block).pay(price(block, me)))
            });
        let others = self.players().iter().flat_map(|other| {
            let empty = Trade::with(other.seat());
            let sales =
                me.properties().map(move |block| empty.give(block).pay(-price(block, other)));
            sales.chain([empty.give_card(), empty.take_card()])
        });
        let rescues =
            self.players().iter().filter_map(|buyer| self.classic()?.rescuing_sale(buyer.seat()));
        rescues
            .chain(purchases)
            .chain(others)
            .find(|&trade| self.check_for(player, trade.into()).is_ok())
    }

    /// The names of the groups that are whole in the first set and not in the second.
    pub(crate) fn groups_only_in(&self, first: BlockSet, second: BlockSet) -> Vec<String> {
        let is_one =
            |group: &&Group| group.streets.is_subset(first) && !group.streets.is_subset(second);
        self.board().groups().iter().filter(is_one).map(|group| group.name().into()).collect()
    }
}
