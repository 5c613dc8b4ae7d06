//! How each player has behaved in trades. No rule depends on it: it lets a bot with no state of its
//! own tell who will trade, and keep from repeating itself.

use super::{phase::Proposal, state::Classic};
use crate::{board::BlockSet, game::Trade, money::Money, seat::Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct TradeRecord {
    pub has_traded: bool,
    /// The offers that they have turned down since they last accepted one.
    pub refusals_given: u8,
    /// Their own offers that were turned down since one was last accepted.
    pub refusals_met: u8,
    /// The properties of their refused offers, less any that they have traded since.
    refused_deeds: BlockSet,
    /// The highest [premium](Classic::premium) among those offers.
    refused_premium: Money,
    /// The last turn in which they traded, as far as its low bits tell, and the properties of those trades.
    trading_turn: u32,
    traded_deeds: BlockSet,
}

impl TradeRecord {
    /// One who has turned down three offers in a row is taken not to trade.
    pub const fn is_stubborn(&self) -> bool {
        self.refusals_given >= 3
    }
}

impl Classic {
    /// What the proposer gives beyond what they take, at the bank's prices.
    fn premium(&self, trade: &Trade) -> Money {
        let board = &self.table.board;
        trade.cash() + board.price_of_all(trade.give) - board.price_of_all(trade.take)
    }

    /// The cash to add to an offer before it is surely better than any refused one for the same
    /// properties. Only the best premium of all is remembered, so it may be more than is needed.
    pub fn short_of_refused(&self, proposer: Seat, trade: &Trade) -> Money {
        let record = &self.trade_records[proposer.slot()];
        let deeds = trade.give.union(trade.take);
        if deeds.is_empty() || !deeds.is_subset(record.refused_deeds) {
            return 0;
        }
        record.refused_premium.saturating_sub(self.premium(trade) - 1).max(0)
    }

    /// The properties that a player has given or taken in this turn's trades.
    pub fn just_traded(&self, player: Seat) -> BlockSet {
        let record = &self.trade_records[player.slot()];
        record.traded_deeds.only_if(record.trading_turn == self.table.turns_played as u32)
    }

    pub(super) fn record_refusal(&mut self, &Proposal { proposer, terms, .. }: &Proposal) {
        let premium = self.premium(&terms);
        let mine = &mut self.trade_records[proposer.slot()];
        mine.refusals_met = mine.refusals_met.saturating_add(1);
        if mine.refused_deeds.is_empty() || premium > mine.refused_premium {
            mine.refused_premium = premium;
        }
        mine.refused_deeds = mine.refused_deeds.union(terms.give).union(terms.take);
        let theirs = &mut self.trade_records[terms.partner().slot()];
        theirs.refusals_given = theirs.refusals_given.saturating_add(1);
    }

    pub(super) fn record_trade(&mut self, &Proposal { proposer, terms, .. }: &Proposal) {
        for seat in [proposer, terms.partner()] {
            let deeds = self.just_traded(seat).union(terms.give).union(terms.take);
            let record = &mut self.trade_records[seat.slot()];
            (record.trading_turn, record.traded_deeds) = (self.table.turns_played as u32, deeds);
        }
        let mine = &mut self.trade_records[proposer.slot()];
        (mine.has_traded, mine.refusals_met) = (true, 0);
        mine.refused_deeds = mine.refused_deeds.difference(terms.give.union(terms.take));
        let theirs = &mut self.trade_records[terms.partner().slot()];
        (theirs.has_traded, theirs.refusals_given) = (true, 0);
    }
}
