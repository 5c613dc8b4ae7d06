//! The number of each action. `Environment::action` documents it, and releases keep it.

use super::{
    columns::Columns,
    offers::{Market, Offer, PRICES, counter_offer, partners},
};
use crate::{
    board::Board,
    game::{
        Action, BlockVerb, Game, Listing, PlainAction,
        classic::{Classic, Phase},
    },
    money::Money,
    ruleset::Ruleset,
};

const PLAIN: [PlainAction; 10] = {
    use PlainAction::*;
    [Roll, EndTurn, Buy, Build, Pass, Accept, PayFine, UseCard, Draw, GoBankrupt]
};
/// What each bid adds to the high bid, in percent of the price. The first is the lowest bid.
const RAISES: [Money; 4] = [0, 10, 25, 50];
/// What each counter-offer asks for on top, in percent of the trade's face value.
const DEMANDS: [Money; 3] = [25, 50, 100];

const FIRST_BID: usize = PLAIN.len();
const FIRST_COUNTER: usize = FIRST_BID + RAISES.len();
/// From here on, each row has a number for each property.
const FIRST_ROW: usize = FIRST_COUNTER + DEMANDS.len();

const COURSE_VERBS: [BlockVerb; 2] = [BlockVerb::Sell, BlockVerb::PlaceHouse];
const CLASSIC_VERBS: [BlockVerb; 4] =
    [BlockVerb::BuildOn, BlockVerb::SellHouse, BlockVerb::Mortgage, BlockVerb::Redeem];

/// The numbering for one board.
#[derive(Debug)]
pub(super) struct Numbering {
    pub columns: Columns,
    market: Market,
    /// The moves come last, so that the speed die changes no other number.
    first_move: usize,
    pub count: usize,
}

impl Numbering {
    pub fn new(board: &Board) -> Self {
        let rows = match board.rules().ruleset() {
            Ruleset::Course => COURSE_VERBS.len(),
            Ruleset::Classic => CLASSIC_VERBS.len() + Offer::ALL.len() * PRICES.len(),
        };
        let first_move = FIRST_ROW + rows * board.property_count();
        Self {
            columns: Columns::new(board),
            market: Market::new(board),
            first_move,
            count: first_move + if board.rules().speed_die() { moves(board) } else { 0 },
        }
    }

    /// What a number that the mask allows stands for.
    #[inline]
    pub fn action(&self, game: &Game, number: usize) -> Option<Action> {
        if number < FIRST_BID {
            return Some(PLAIN[number].action());
        } else if number < FIRST_COUNTER {
            return bid(game.classic()?, RAISES[number - FIRST_BID]);
        } else if number < FIRST_ROW {
            return counter_offer(game.classic()?, DEMANDS[number - FIRST_COUNTER])
                .map(Action::Trade);
        } else if number >= self.first_move {
            return Some(Action::Move((number - self.first_move) as u8 + 1));
        }
        let (row, property) = self.columns.cell(number - FIRST_ROW);
        let Some(state) = game.classic() else { return Some(COURSE_VERBS[row].on(property)) };
        let Some(row) = row.checked_sub(CLASSIC_VERBS.len()) else {
            return Some(CLASSIC_VERBS[row].on(property));
        };
        let (offer, price) = (Offer::ALL[row / PRICES.len()], PRICES[row % PRICES.len()]);
        self.market.trade(state, offer, property, price).map(Action::Trade)
    }

    /// Writes which actions the deciding player may take. The mask is longer than the count by
    /// [`Columns::SPILL`].
    #[inline]
    pub fn write_mask(&self, game: &Game, mask: &mut [bool]) {
        if self.columns.is_small {
            self.write::<true>(game, mask)
        } else {
            self.write::<false>(game, mask)
        }
    }

    fn write<const SMALL: bool>(&self, game: &Game, mask: &mut [bool]) {
        let Some(state) = game.classic() else {
            self.write_listed::<SMALL, _>(&game.listing(), COURSE_VERBS, mask);
            return;
        };
        let mut rows = self.write_listed::<SMALL, _>(&state.listing(), CLASSIC_VERBS, mask);
        let partners = partners(state);
        if partners.is_empty() {
            rows.fill(false);
        } else {
            for subjects in self.market.subjects(state, partners) {
                rows = self.columns.write_flags::<SMALL>(subjects, PRICES.len(), rows);
            }
        }
        for (less_one, is_legal) in mask[self.first_move..self.count].iter_mut().enumerate() {
            *is_legal = state.moves_in(state.phase).contains(less_one);
        }
        if state.auction().is_some() {
            mask[FIRST_BID..FIRST_COUNTER]
                .copy_from_slice(&RAISES.map(|raise| bid(state, raise).is_some()));
        } else if !partners.is_empty() && !state.phase.allows_managing() {
            self.check_offers(game, state, mask);
        }
    }

    /// Writes the plain actions and the rows of these verbs, and gives the rows after them.
    #[inline(always)]
    fn write_listed<'a, const SMALL: bool, const VERBS: usize>(
        &self,
        listing: &Listing,
        verbs: [BlockVerb; VERBS],
        mask: &'a mut [bool],
    ) -> &'a mut [bool] {
        let (fixed, mut rows) = mask.split_at_mut(FIRST_ROW);
        fixed.fill(false);
        fixed[..FIRST_BID].copy_from_slice(&PLAIN.map(|plain| listing.allows(plain)));
        for verb in verbs {
            rows = self.columns.write_flags::<SMALL>(listing.blocks_of(verb), 1, rows);
        }
        rows
    }

    /// In answer to an offer, or in debt, some offers need the rules' full check.
    fn check_offers(&self, game: &Game, state: &Classic, mask: &mut [bool]) {
        let is_legal = |number| matches!(self.action(game, number), Some(Action::Trade(trade)) if state.may_offer(state.decider(), &trade));
        if let Phase::Trade(_) = state.phase {
            (FIRST_COUNTER..FIRST_ROW).for_each(|number| mask[number] = is_legal(number));
        }
        if let Some((debtor, _)) = state.open_debt() {
            // Only what would have the debtor sell is worth the check.
            let useful = if debtor == state.decider() { Offer::Sell } else { Offer::Buy };
            let width = self.columns.len() * PRICES.len();
            for offer in Offer::ALL {
                let first =
                    FIRST_ROW + CLASSIC_VERBS.len() * self.columns.len() + offer as usize * width;
                if offer == useful {
                    (first..first + width)
                        .for_each(|number| mask[number] = mask[number] && is_legal(number));
                } else {
                    mask[first..first + width].fill(false);
                }
            }
        }
    }
}

/// The bid that raises by this percentage, if it is legal and not just the lowest bid again.
#[inline]
fn bid(state: &Classic, raise: Money) -> Option<Action> {
    let (auction, bids) = (state.auction()?, state.bids_in(state.phase)?);
    let amount = (auction.high_bid + state.list_price_in(state.phase, auction.block) * raise / 100)
        .max(*bids.start());
    (bids.contains(&amount) && (raise == 0 || amount > *bids.start()))
        .then_some(Action::Bid(amount))
}

/// The longest move that can be chosen: a lap, or two sixes on a small board.
fn moves(board: &Board) -> usize {
    board.length().max(12)
}
