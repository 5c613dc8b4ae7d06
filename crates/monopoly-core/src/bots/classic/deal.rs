//! Judging a trade.

use super::{
    economy::{Economy, groups_among},
    outlook::Outlook,
    weights::{RIVAL_GROUP_PENALTY, SALE_MARGIN_PER_RIVAL},
    worth::Estate,
};
use crate::{
    board::BlockSet,
    game::{
        Action, Player, Trade,
        classic::{Phase, Proposal},
    },
    money::Money,
    seat::Seat,
};

/// While it has no group, it gives up this share of a gain that both sides make. Without that, two
/// players could never agree, since what one gains the other loses.
const GOODWILL: f64 = 0.12;
/// A trade must gain this much, in mean prices, so that none is made for nothing.
const LEAST_GAIN: f64 = 0.02;
/// How often the range of a fair price is halved.
const HALVINGS: usize = 5;

/// Judges the offers that one player could make to the investor.
pub struct Judge<'a> {
    economy: Economy<'a>,
    proposer: Seat,
    now: Outlook<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(economy: Economy<'a>, proposer: Seat) -> Self {
        Self { economy, proposer, now: Outlook::new(economy) }
    }

    /// Lends `search` a test of whether it takes this trade's properties with some cash from the proposer,
    /// which both sides can afford. The properties are valued once, however many prices are tried.
    ///
    /// It weighs the very position that would follow. A rival could repeat any error of a shortcut, by
    /// trading to and fro.
    pub fn with_prices<T>(
        &self,
        trade: Trade,
        search: impl FnOnce(&dyn Fn(Money) -> bool) -> T,
    ) -> T {
        let Self { economy, proposer, ref now } = *self;
        let (game, me) = (economy.game, trade.partner());
        let (least, most) = game.cash_range(proposer, &trade);
        let paid = trade.cash().min(most).max(least);
        let mut after = game.clone();
        // A debt that waits for the trade is due either way.
        after.agenda = Default::default();
        let offered = Phase::Trade(Proposal { proposer, counters: 0, terms: trade.pay(paid) });
        if after.act_in(offered, Action::Accept, &mut ()).is_err() {
            return search(&|_| false);
        }
        let then = Outlook::new(Economy::of(&after));
        let stakes = Stakes::of(&economy, Party::both(&economy, proposer, &trade));
        let rivals_now = now.rivals_worth(me, (proposer, now.worth(proposer)));
        // Each sale looks harmless, but at a large table one buyer could gather a group from several.
        let streets = |blocks: BlockSet| {
            economy.board.price_of_all(blocks.intersection(economy.board.streets()))
        };
        let is_loose = stakes.full_gain == [0.0; 2];
        let lost = if is_loose { (streets(trade.take) - streets(trade.give)).max(0) } else { 0 };
        let others = game.table.holdings.contenders().count().saturating_sub(2);
        search(&|cash| {
            let [theirs, mine] =
                [then.worth_with(proposer, paid - cash), then.worth_with(me, cash - paid)];
            let gains = [theirs - now.worth(proposer), mine - now.worth(me)];
            let appeal =
                stakes.appeal(1, gains, then.rivals_worth(me, (proposer, theirs)) - rivals_now);
            appeal > SALE_MARGIN_PER_RIVAL * others as f64 * lost as f64
        })
    }
}

/// A player in a trade, with the properties that they get, and all that they then own.
#[derive(Clone, Copy)]
struct Party<'a> {
    player: &'a Player,
    gets: BlockSet,
    owned: BlockSet,
}

impl<'a> Party<'a> {
    /// The proposer and the partner.
    #[inline]
    fn both(economy: &Economy<'a>, proposer: Seat, trade: &Trade) -> [Self; 2] {
        let party = |player: &'a Player, gets, loses| Self {
            player,
            gets,
            owned: player.owned().union(gets).difference(loses),
        };
        let (proposer, partner) =
            (economy.game.player(proposer), economy.game.player(trade.partner()));
        [party(proposer, trade.take, trade.give), party(partner, trade.give, trade.take)]
    }
}

/// What counts in a trade beside its gains, for the proposer and for the partner.
struct Stakes {
    goodwill: [f64; 2],
    /// What they would gain by the groups that it completes for them, with cash enough.
    full_gain: [f64; 2],
    margin: f64,
}

impl Stakes {
    #[inline]
    fn of(economy: &Economy<'_>, parties: [Party<'_>; 2]) -> Self {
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
    fn appeal(&self, side: usize, gains: [f64; 2], harm: f64) -> f64 {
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
    estate: Estate<'a>,
    cash: f64,
    worth_now: f64,
    rivalry: f64,
}

impl<'a> Deal<'a> {
    /// The trade has no jail cards.
    pub fn new(outlook: &'a Outlook<'a>, trade: &Trade) -> Self {
        let economy = &outlook.economy;
        let parties = Party::both(economy, economy.game.table.turn_of, trade);
        let seats = parties.map(|party| party.player.seat());
        let side = |at: usize| Side {
            estate: outlook.estate(seats[at]),
            cash: economy.cash_and_cards(parties[at].player)
                - economy.game.interest_on(parties[at].gets) as f64,
            worth_now: outlook.worth(seats[at]),
            rivalry: outlook.rivalry(seats[at], seats[1 - at]),
        };
        let mut deal =
            Self { economy, sides: [side(0), side(1)], stakes: Stakes::of(economy, parties) };
        for (at, side) in deal.sides.iter_mut().enumerate() {
            economy.trade(&mut side.estate, seats[1 - at], parties[at].owned);
        }
        deal
    }

    /// How much the mover and the partner would each like it, if the mover paid this. Above 0 is
    /// yes.
    pub fn appeal(&self, cash: Money) -> [f64; 2] {
        let gain = |side: &Side<'_>, gets: Money| {
            self.economy.worth(&side.estate, side.cash + gets as f64) - side.worth_now
        };
        let gains = [gain(&self.sides[0], -cash), gain(&self.sides[1], cash)];
        [0, 1].map(|at| self.stakes.appeal(at, gains, self.sides[at].rivalry * gains[1 - at]))
    }

    /// The cash in this range at which the two like it most nearly alike, and how much the mover
    /// does. `None` unless both do.
    pub fn fair_price(&self, (mut low, mut high): (Money, Money)) -> Option<(Money, f64)> {
        let mut agreed = None;
        for _ in 0..HALVINGS {
            let middle = low.midpoint(high);
            let [mine, theirs] = self.appeal(middle);
            if mine <= 0.0 && theirs <= 0.0 {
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
