//! What a trade is worth to its two sides.

use super::{
    economy::{Economy, groups_among},
    outlook::Outlook,
    weights::RIVAL_GROUP_PENALTY,
    worth::Estate,
};
use crate::{
    board::BlockSet,
    game::{Player, Trade},
    money::Money,
    seat::Seat,
};

/// While it has no group, it gives up this share of a gain that both sides make. Without that, two
/// players could never agree, since what one gains the other loses.
const GOODWILL: f64 = 0.12;
/// A trade must gain this much, in mean prices, so that none is made for nothing.
const LEAST_GAIN: f64 = 0.02;
/// If a trade at some price loses the two sides this much together, in mean prices, no other price is tried.
const HOPELESS_LOSS: f64 = 0.5;
/// How often the range of a fair price is halved.
const HALVINGS: usize = 5;

/// A player in a trade, with the properties that they get, and all that they then own.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub player: &'a Player,
    gets: BlockSet,
    pub owned: BlockSet,
    /// Their cash and jail cards after it, less any interest, but with no price paid yet.
    pub cash: f64,
}

impl<'a> Party<'a> {
    /// The proposer and the partner.
    #[inline]
    pub fn both(economy: &Economy<'a>, proposer: Seat, trade: &Trade) -> [Self; 2] {
        let party = |seat: Seat, gets, loses, cards: f64| {
            let player = economy.game.player(seat);
            let cash = economy.cash_and_cards(player) - economy.game.interest_on(gets) as f64;
            Self {
                player,
                gets,
                owned: player.owned().union(gets).difference(loses),
                cash: cash + cards,
            }
        };
        let cards = economy.card_worth()
            * f64::from(trade.cards_taken() as i32 - trade.cards_given() as i32);
        [
            party(proposer, trade.take, trade.give, cards),
            party(trade.partner(), trade.give, trade.take, -cards),
        ]
    }
}

/// What counts in a trade beside its gains, for the proposer and for the partner.
pub struct Stakes {
    goodwill: [f64; 2],
    /// What they would gain by the groups that it completes for them, with cash enough.
    pub full_gain: [f64; 2],
    margin: f64,
}

impl Stakes {
    #[inline]
    pub fn of(economy: &Economy<'_>, parties: [Party<'_>; 2]) -> Self {
        let board = economy.board;
        let has_group = |player: &Player| player.owned().overlaps(economy.game.complete);
        let full_gain = parties.map(|Party { gets, owned, .. }| {
            let completed = groups_among(board, gets.intersection(board.streets()))
                .filter(|(_, same_group)| same_group.is_subset(owned));
            completed.map(|(first, _)| economy.full_gain(first)).sum()
        });
        let goodwill = parties.map(|party| if has_group(party.player) { 0.0 } else { GOODWILL });
        Self { goodwill, full_gain, margin: LEAST_GAIN * economy.mean_price }
    }

    /// How much one side likes these gains, less the harm of its rivals' own. Above 0 is yes.
    #[inline]
    pub fn appeal(&self, side: usize, gains: [f64; 2], harm: f64) -> f64 {
        let shared = self.goodwill[side] * gains[0].min(gains[1]).max(0.0);
        // Undoing a trade must cost whatever goodwill gave for it.
        let undone = GOODWILL * gains[0].max(gains[1]).min(0.0);
        let threat = if self.full_gain[side] == 0.0 { self.full_gain[1 - side] } else { 0.0 };
        gains[side] - harm + shared + undone - RIVAL_GROUP_PENALTY * threat - self.margin
    }
}

/// A trade's properties, with its cash still open. It is a quick estimate, for the many offers that
/// the mover looks through.
pub struct Deal<'a> {
    economy: &'a Economy<'a>,
    /// The mover and the partner.
    sides: [Side<'a>; 2],
    stakes: Stakes,
}

struct Side<'a> {
    /// What they would own, and their cash less any interest.
    estate: &'a Estate<'a>,
    cash: f64,
    worth_now: f64,
    rivalry: f64,
}

impl Deal<'_> {
    /// Lends the deal of a trade to `look`. Returning it would copy two estates.
    #[inline]
    pub fn with<T>(outlook: &Outlook<'_>, trade: &Trade, look: impl FnOnce(&Deal<'_>) -> T) -> T {
        let (economy, mover) = (&outlook.economy, outlook.economy.game.table.turn_of);
        let (parties, seats) = (Party::both(economy, mover, trade), [mover, trade.partner()]);
        let mut estates = [*outlook.estate(mover), *outlook.estate(trade.partner())];
        for (at, estate) in estates.iter_mut().enumerate() {
            let market = estate.market.after(economy, seats[at], mover, trade);
            economy.revalue(estate, parties[at].owned, market);
        }
        let side = |at: usize| Side {
            estate: &estates[at],
            cash: parties[at].cash,
            worth_now: outlook.worth(seats[at]),
            rivalry: outlook.rivalry(seats[at], seats[1 - at]),
        };
        look(&Deal { economy, sides: [side(0), side(1)], stakes: Stakes::of(economy, parties) })
    }

    /// How much the mover and the partner would each like it, if the mover paid this. Above 0 is
    /// yes.
    pub fn appeal(&self, cash: Money) -> [f64; 2] {
        let gain = |side: &Side<'_>, gets: Money| {
            self.economy.worth(side.estate, side.cash + gets as f64) - side.worth_now
        };
        let gains = [gain(&self.sides[0], -cash), gain(&self.sides[1], cash)];
        let appeal =
            |at: usize| self.stakes.appeal(at, gains, self.sides[at].rivalry * gains[1 - at]);
        [appeal(0), appeal(1)]
    }

    /// The cash in this range at which the two like it most nearly alike, and how much the mover
    /// does. `None` unless both do.
    pub fn fair_price(&self, (mut low, mut high): (Money, Money)) -> Option<(Money, f64)> {
        let mut agreed = None;
        for _ in 0..HALVINGS {
            let middle = low.midpoint(high);
            let [mine, theirs] = self.appeal(middle);
            if mine <= 0.0 && theirs <= 0.0
                || mine + theirs < -HOPELESS_LOSS * self.economy.mean_price
            {
                break;
            }
            if mine > 0.0 && theirs > 0.0 {
                agreed = Some((middle, mine));
            }
            if mine > theirs { low = middle } else { high = middle }
        }
        agreed
    }
}
