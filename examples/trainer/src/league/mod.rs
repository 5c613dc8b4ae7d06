//! The rivals that the expert learns from and is measured against. Each keeps its style for a game,
//! and plays as the investor does wherever its style says nothing.

mod deals;
mod moves;

use monopoly_core::{
    Action, BlockId, Context, Decision, Money, Policy, Trade,
    bots::{Investor, training},
};
use rand::RngExt;

use deals::{completes, face_gain, face_value};
use moves::{
    bid_up_to, build_to, build_with_reserve, buy, favourite_group, is_last_street, is_useless,
    price,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The investor itself.
    Investor,
    /// The investor, with its prices and bid limits drawn at random.
    Moody,
    /// The investor, but it makes no offer and takes none.
    NeverTrades,
    /// Never trades, buys all that it can, and mortgages to win auctions.
    BuysAll,
    /// Buys up one good group at any price, and builds it to three houses.
    Collector,
    /// Offers and takes any swap that completes a group, at face value.
    Swapper,
    /// Sends useless properties to auction, bids high for the rest, and keeps money back for them instead
    /// of building. It never trades.
    Hoarder,
    /// The hoarder, but in every turn it tries to sell what it can spare for more than its price.
    Peddler,
    /// Haggles upward from a low price, and blocks the others' groups.
    Haggler,
    /// Builds four houses wherever it can, and never a hotel.
    Cornerer,
}

impl Style {
    pub const LEARNED: [Self; 8] = [
        Self::Investor,
        Self::Moody,
        Self::NeverTrades,
        Self::BuysAll,
        Self::Collector,
        Self::Swapper,
        Self::Hoarder,
        Self::Peddler,
    ];
    /// No game of training has these.
    pub const HELD_OUT: [Self; 2] = [Self::Haggler, Self::Cornerer];
}

#[derive(Clone, Copy, Debug)]
pub struct Rival {
    style: Style,
    /// Two numbers from 0 to 1, drawn at its first decision: how dearly it sells, and how high it bids.
    temper: Option<[f64; 2]>,
}

impl Rival {
    pub const fn new(style: Style) -> Self {
        Self { style, temper: None }
    }

    fn bid_limit(&self, cx: &Context<'_>, block: BlockId, boldness: f64) -> Option<Money> {
        let (game, me) = (cx.game(), cx.me().seat());
        let is_last = game.players().iter().any(|it| is_last_street(game, it.seat(), block));
        let times = match self.style {
            Style::Moody => (0.6 + 1.2 * boldness) * if is_last { 2.0 } else { 1.0 },
            Style::BuysAll => (1.0 + boldness) * if is_last { 2.0 } else { 1.0 },
            Style::Haggler | Style::Hoarder | Style::Peddler if is_last => 2.5,
            Style::Hoarder | Style::Peddler if is_useless(game, block) => 0.7,
            Style::Hoarder | Style::Peddler => 1.4 + 0.4 * boldness,
            Style::Collector if favourite_group(game, me).contains(&block) => 20.0,
            _ => return None,
        };
        Some((times * price(game, block) as f64) as Money)
    }

    fn answer(&self, cx: &mut Context<'_>, mine: Trade, dearness: f64) -> Option<Action> {
        let (game, me) = (cx.game(), cx.me().seat());
        let (gain, given) = (face_gain(game, mine), face_value(game, mine.given()) as f64);
        let accepts = match self.style {
            Style::NeverTrades
            | Style::BuysAll
            | Style::Collector
            | Style::Hoarder
            | Style::Peddler => false,
            Style::Haggler if completes(game, mine.partner(), mine.reversed(me)) => false,
            Style::Swapper => {
                completes(game, me, mine) && 2 * gain >= -face_value(game, mine.taken())
            }
            Style::Moody if dearness < 0.5 && gain as f64 >= (0.5 + 6.0 * dearness) * given => true,
            Style::Moody if dearness >= 0.5 && (gain as f64) < (6.0 * dearness - 3.0) * given => {
                false
            }
            _ => return None,
        };
        Some(if accepts { Action::Accept } else { Action::Pass })
    }

    fn end_turn(&self, cx: &mut Context<'_>, dearness: f64) -> Option<Action> {
        let (game, me) = (cx.game(), cx.me().seat());
        let own = match self.style {
            Style::Investor => return None,
            Style::Moody => {
                let Action::Trade(offer) = Investor.decide(cx) else { return None };
                let more = (0.5 - dearness) * offer.cash().abs() as f64;
                return Some(offer.pay(offer.cash() + more as Money).into());
            }
            Style::Cornerer => {
                let is_hotel = |it: &Action| matches!(it, &Action::BuildOn(street) if game.houses(street) >= 4);
                return build_to(cx, 4)
                    .or_else(|| Some(Investor.decide(cx)).filter(|it| !is_hotel(it)))
                    .or(Some(Action::EndTurn));
            }
            Style::NeverTrades | Style::BuysAll => None,
            Style::Collector => {
                deals::any_price(game, me).map(Action::from).or_else(|| build_to(cx, 3))
            }
            Style::Hoarder | Style::Peddler => {
                let sale = deals::peddle(game, me)
                    .filter(|_| self.style == Style::Peddler)
                    .map(Action::from);
                return sale.or_else(|| build_with_reserve(cx)).or(Some(Action::EndTurn));
            }
            Style::Swapper => deals::swap(game, me).map(Action::from),
            Style::Haggler => deals::haggle(game, me).map(Action::from),
        };
        own.or_else(|| training::without_trading(game))
    }
}

impl Policy for Rival {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let [dearness, boldness] = *self.temper.get_or_insert_with(|| cx.rng().random());
        let hoards = matches!(self.style, Style::Hoarder | Style::Peddler);
        let trades = !hoards && !matches!(self.style, Style::NeverTrades | Style::BuysAll);
        let own = match cx.decision() {
            Decision::Offer { block, price, .. } => match self.bid_limit(cx, block, boldness) {
                Some(limit) if limit >= price => Some(buy(cx, block)),
                _ => hoards.then_some(Action::Pass),
            },
            Decision::Auction { block, high_bid, .. } => self
                .bid_limit(cx, block, boldness)
                .map(|limit| bid_up_to(cx, block, high_bid, limit)),
            Decision::Trade { trade, proposer, .. } => {
                self.answer(cx, trade.reversed(proposer), dearness)
            }
            Decision::Roll | Decision::Jail
                if hoards && moves::unsold(cx.game()).next().is_some() =>
            {
                Some(Action::Roll)
            }
            Decision::End => self.end_turn(cx, dearness),
            Decision::Debt { .. } if !trades => training::without_trading(cx.game()),
            _ => None,
        };
        own.filter(|&action| cx.is_legal(action)).unwrap_or_else(|| Investor.decide(cx))
    }
}

#[cfg(test)]
mod tests {
    use monopoly_core::{Board, Driver, Event, Game, Seat};

    use super::*;

    fn events_of(style: Style, seed: u64) -> Vec<Event> {
        let (mut game, mut events) =
            (Game::new(&Board::classic(), 3).unwrap().ending_within(300), vec![]);
        let rivals = Driver::seeded(seed).seat(Rival::new(style)).seat(Rival::new(style));
        rivals.seat(Investor).play(&mut game, &mut events).unwrap();
        events
    }

    #[test]
    fn only_the_styles_that_trade_make_offers() {
        for style in Style::LEARNED.into_iter().chain(Style::HELD_OUT) {
            let mut events = (0..6).flat_map(|seed| events_of(style, seed));
            let offers = events.any(|it| matches!(it, Event::Proposed { player: Seat(0), .. }));
            assert_eq!(
                offers,
                ![Style::NeverTrades, Style::BuysAll, Style::Hoarder].contains(&style),
                "{style:?}"
            );
        }
    }
}
