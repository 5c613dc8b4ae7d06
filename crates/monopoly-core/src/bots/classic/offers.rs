//! When to make an offer, and which.

use core::cell::OnceCell;

use super::{
    deal::Deal,
    economy::{Economy, groups_among},
    outlook::Outlook,
    weights::LONE_TRADE_MARGIN,
};
use crate::{
    board::BlockSet,
    game::{Player, Trade, classic::Classic},
    money::Money,
};

/// After a refusal, it makes no offer for this many rounds.
const ROUNDS_AFTER_REFUSAL: u64 = 4;
/// Once refused, it looks for a deal once in this many rounds. Waiting longer for either is faster, but
/// loses games at a table of four.
const ROUNDS_BETWEEN_SEARCHES: u64 = 6;
/// The going rate for a group's last streets, in face values.
const LAST_STREET_MARKUP: Money = 2;

/// Whether manners allow the mover an offer now.
#[inline]
pub fn may_offer(game: &Classic) -> bool {
    let table = &game.table;
    let refused_offers = game.refused_offers[table.turn_of.slot()];
    let is_rested = refused_offers.by.is_empty()
        || table.turns_played - refused_offers.turn
            > ROUNDS_AFTER_REFUSAL * table.holdings.seats_left() as u64;
    game.offers_made(table.turn_of) == 0 && game.offers_left(table.turn_of) != 0 && is_rested
}

/// Whether the mover should look for an offer. Once refused, they look only now and then, and not
/// while they have a group to build up: the position changes slowly, and looking takes most of
/// their time.
#[inline]
pub fn is_time_to_look(game: &Classic) -> bool {
    let (table, mine) = (&game.table, game.complete.intersection(game.table.mover().owned()));
    let is_busy =
        || game.stock().0 != 0 && mine.iter().any(|street| table.holdings.houses(street) < 3);
    let is_due = || {
        (table.turns_played / table.holdings.seats_left() as u64)
            .is_multiple_of(ROUNDS_BETWEEN_SEARCHES)
    };
    may_offer(game)
        && (game.refused_offers[table.turn_of.slot()].by.is_empty() || (is_due() && !is_busy()))
}

/// The mover's best offer. They may have to mortgage for its cash first.
pub fn best_offer(economy: Economy<'_>) -> Option<Trade> {
    let refused_offers = economy.game.refused_offers[economy.game.table.turn_of.slot()];
    let mut best = None;
    each_offer(economy, &mut |trade, appeal| {
        // The last to refuse is asked last, so that the others get their turn.
        let rank = (refused_offers.by.is_empty() || trade.partner() != refused_offers.last, appeal);
        if best.is_none_or(|(other, _)| rank > other) {
            best = Some((rank, trade));
        }
    });
    best.map(|(_, trade)| trade)
}

/// Gives each offer that the mover would gain by, with how much.
///
/// Someone who has never refused them is offered the going rate, to buy or to sell. Anyone else is
/// offered a price or a swap that the investor would take in their place.
fn each_offer(economy: Economy<'_>, found: &mut dyn FnMut(Trade, f64)) {
    let (game, me) = (economy.game, economy.game.table.mover());

    let (refusers, outlook) = (game.refused_offers[me.seat().slot()].by, OnceCell::new());
    let outlook = || outlook.get_or_init(|| Outlook::new(economy));
    for partner in game.table.holdings.contenders().filter(|other| other.seat() != me.seat()) {
        let pair = Pair { economy, me, partner, outlook: &outlook, only: None };
        if refusers.contains(partner.seat()) {
            pair.wanted().for_each(|take| pair.fair_offers(take, found));
        } else {
            pair.market_offers(refusers.is_empty(), found);
        }
    }
}

/// The most that the mover would pay by an offer of their own for this exchange, if they would make one.
pub fn own_price(outlook: &Outlook<'_>, trade: Trade) -> Option<Money> {
    let (economy, mut most) = (outlook.economy, None);
    let (me, partner) = (economy.game.table.mover(), economy.game.player(trade.partner()));
    let pair = Pair { economy, me, partner, outlook: &|| outlook, only: Some(trade.pay(0)) };
    let mut found = |own: Trade, _| most = most.max(Some(own.cash()));
    pair.market_offers(true, &mut found);
    pair.wanted()
        .filter(|&take| take == trade.take)
        .for_each(|take| pair.fair_offers(take, &mut found));
    most
}

/// The mover and one other player.
struct Pair<'a, 'c> {
    economy: Economy<'a>,
    me: &'a Player,
    partner: &'a Player,
    /// Worked out only once there is a deal to weigh.
    outlook: &'c dyn Fn() -> &'c Outlook<'a>,
    /// The one exchange to look at, without its cash, if not all are wanted.
    only: Option<Trade>,
}

impl Pair<'_, '_> {
    fn skips(&self, trade: Trade) -> bool {
        self.only.is_some_and(|only| only != trade.pay(0))
    }

    fn weigh<T>(&self, trade: &Trade, look: impl FnOnce(&Deal<'_>) -> T) -> T {
        Deal::with((self.outlook)(), trade, look)
    }

    /// What one of them has of each kind, other than complete groups, and whether that is all that
    /// the other lacks of a group.
    fn holdings_by_group(&self, owner: &Player) -> impl Iterator<Item = (BlockSet, bool)> {
        let (board, owned, both) =
            (self.economy.board, owner.owned(), self.me.owned().union(self.partner.owned()));
        groups_among(board, owned.difference(self.economy.game.complete)).map(
            move |(_, same_group)| {
                (
                    same_group.intersection(owned),
                    same_group.is_subset(both) && same_group.overlaps(board.streets()),
                )
            },
        )
    }

    fn wanted(&self) -> impl Iterator<Item = BlockSet> {
        self.holdings_by_group(self.partner)
            .filter_map(|(held, completes)| completes.then_some(held))
    }

    fn trade(&self, give: BlockSet, take: BlockSet) -> Trade {
        take.iter()
            .fold(give.iter().fold(Trade::with(self.partner.seat()), Trade::give), Trade::take)
    }

    /// Sales and purchases at face value, and twice as much for a group's last streets.
    ///
    /// It is open to all of those only until anyone refuses. After that, only what adds to a kind of its own
    /// is worth the asking.
    fn market_offers(&self, is_open: bool, found: &mut dyn FnMut(Trade, f64)) {
        let (economy, game) = (&self.economy, self.economy.game);
        let mut consider = |trade: Trade, margin: f64| {
            if self.skips(trade) {
                return true;
            }
            let [appeal, _] = self.weigh(&trade, |deal| deal.appeal(trade.cash()));
            if appeal > margin * trade.cash().abs() as f64 {
                found(trade, appeal);
            }
            appeal > 0.0
        };
        let mut too_dear_for_cash = BlockSet::EMPTY;
        for (take, completes) in self.holdings_by_group(self.partner) {
            let same_group = take.first().map_or(take, |first| economy.board.same_group(first));
            if !is_open && !same_group.overlaps(self.me.owned()) {
                continue;
            }
            let (times, margin, credit) = match completes {
                true => (
                    LAST_STREET_MARKUP,
                    0.0,
                    economy.loans(economy.spare_properties(self.me.owned()).difference(same_group)),
                ),
                false => (1, LONE_TRADE_MARGIN, 0),
            };
            let price = times * game.face_value_of_all(take);
            if price + game.interest_on(take) <= self.me.cash() + credit
                && !consider(self.trade(BlockSet::EMPTY, take).pay(price), margin)
                && completes
            {
                too_dear_for_cash = too_dear_for_cash.union(take);
            }
        }
        for (give, _) in
            self.holdings_by_group(self.me).filter(|&(_, completes)| is_open && !completes)
        {
            if game.face_value_of_all(give) + game.interest_on(give) <= self.partner.cash() {
                consider(
                    self.trade(give, BlockSet::EMPTY).pay(-game.face_value_of_all(give)),
                    LONE_TRADE_MARGIN,
                );
            }
        }
        // A swap gives them a group too, so it comes only where cash won't do.
        self.wanted()
            .filter(|take| take.overlaps(too_dear_for_cash))
            .for_each(|take| self.fair_offers(take, found));
    }

    /// Offers for these streets, in cash or against the last streets of another group.
    fn fair_offers(&self, take: BlockSet, found: &mut dyn FnMut(Trade, f64)) {
        let (game, same_group) = (
            self.economy.game,
            take.first().map_or(take, |first| self.economy.board.same_group(first)),
        );
        let swaps = self.holdings_by_group(self.me).filter_map(|(held, completes)| {
            (completes && !held.overlaps(same_group)).then_some(held)
        });
        for give in swaps.chain([BlockSet::EMPTY]) {
            // Never less than the going rate for what it asks for.
            let times = if give.is_empty() { LAST_STREET_MARKUP } else { 1 };
            let least = (times * game.face_value_of_all(take) - game.face_value_of_all(give))
                .max(game.interest_on(give) - self.partner.cash());
            let most = self.me.cash() - game.interest_on(take);
            let trade = self.trade(give, take);
            if least <= most
                && !self.skips(trade)
                && let Some((price, appeal)) =
                    self.weigh(&trade, |deal| deal.fair_price((least, most)))
            {
                found(trade.pay(price), appeal);
            }
        }
    }
}
