//! Answering an offer, and trading out of a debt.

use core::cmp::Reverse;

use super::{economy::Economy, judge::Judge, offers, outlook::Outlook, weights::COUNTER_MARGIN};
use crate::{
    game::{
        Action, Player, Trade,
        classic::{Classic, Phase},
    },
    money::Money,
    seat::{MAX_PLAYERS, Seat},
};

/// It asks no more than this many face values in debt, since no one would pay that.
const MOST_FACE_VALUES: Money = 2;
/// The most prices that it tries, in search of the least that it would take. It usually needs two or three.
const MOST_GUESSES: usize = 32;

/// Accepts an offer, counters with a price that would mend it, or passes if none would.
pub fn answer(economy: Economy<'_>, proposer: Seat, offer: Trade) -> Action {
    let (game, me) = (economy.game, offer.partner());
    let hopeless = game.open_debt().filter(|&(debtor, debt)| game.is_hopeless(debtor, debt.amount));
    match hopeless {
        // The rules allow only offers that save it.
        Some((debtor, _)) if debtor == me => return Action::Accept,
        Some((_, debt)) if debt.creditor == Some(me) || wins_by_their_ruin(game, me) => {
            return Action::Pass;
        }
        Some(_) | None => {}
    }
    let judge = Judge::new(economy, proposer);
    judge.with_prices(offer, |appeal| haggle(&judge.now, proposer, offer, appeal))
}

/// `appeal` is above 0 if it would take the offer with some cash.
fn haggle(
    outlook: &Outlook<'_>,
    proposer: Seat,
    offer: Trade,
    appeal: &dyn Fn(Money) -> f64,
) -> Action {
    let (economy, game, me) = (outlook.economy, outlook.economy.game, offer.partner());
    if appeal(offer.cash()) > 0.0 {
        return Action::Accept;
    }
    // It never asks more than it would have for the same deal, had it made the offer.
    let own = (game.table.board.rules().counter_offers() != 0 && me == game.table.turn_of)
        .then(|| offers::own_price(outlook, offer.reversed(proposer)))
        .flatten();
    // It names its price once in an exchange, since saying it again would tell no one anything.
    let may_counter = game.counter_offers_left() != 0
        && matches!(game.phase, Phase::Trade(proposal) if proposal.counters < 2);
    let asked = may_counter.then(|| asking_price(economy, proposer, offer, appeal));
    let price = asked.flatten().into_iter().chain(own.map(|pays| -pays)).min();
    if price.is_some_and(|price| price <= offer.cash()) {
        return Action::Accept;
    }
    let counter = price.filter(|_| may_counter).map(|price| offer.pay(price).reversed(proposer));
    counter.filter(|counter| game.may_offer(me, counter)).map_or(Action::Pass, Action::Trade)
}

/// Whether the game is won if the hopeless debtor, who waits for an answer, goes bankrupt.
fn wins_by_their_ruin(game: &Classic, me: Seat) -> bool {
    let mut after = game.clone();
    let mut steps = [Action::Pass, Action::GoBankrupt].into_iter();
    steps.all(|action| after.act_in(after.phase, action, &mut ()).is_ok())
        && matches!(after.phase, Phase::Over(outcome) if outcome.winner == Some(me))
}

/// The cash that it wants from the proposer: a margin above the least that it would take, so that
/// its counter-offers don't give that away. It doesn't depend on the cash that was offered.
fn asking_price(
    economy: Economy<'_>,
    proposer: Seat,
    offer: Trade,
    appeal: &dyn Fn(Money) -> f64,
) -> Option<Money> {
    let game = economy.game;
    let (least, most) = game.cash_range(proposer, &offer);
    // It never pays to give something away, nor asks to be paid for a gift.
    let least = if game.face_value(&offer) == 0 { least.max(0) } else { least };
    let most = if game.face_value(&offer.reversed(proposer)) == 0 { most.min(0) } else { most };
    let at_most = Some(appeal(most)).filter(|&it| it > 0.0)?;
    // Prices are round figures, of about a twentieth of a property.
    let unit = Money::pow(10, (economy.board.mean_price() / 20).max(1).ilog10());
    let taken = break_even((least, appeal(least)), (most, at_most), unit, appeal);
    let face_value = game.face_value(&offer) + game.face_value(&offer.reversed(proposer));
    let asked = taken + (COUNTER_MARGIN * face_value as f64) as Money;
    Some((asked + (-asked).rem_euclid(unit)).min(most)).filter(|&price| appeal(price) > 0.0)
}

/// The least price that is taken, to within about a unit, from two prices and their appeals. The appeal
/// rises nearly in a straight line, so a few guesses along one come close.
fn break_even(
    mut refused: (Money, f64),
    mut taken: (Money, f64),
    unit: Money,
    appeal: &dyn Fn(Money) -> f64,
) -> Money {
    if refused.1 > 0.0 {
        return refused.0;
    }
    for _ in 0..MOST_GUESSES {
        let slope = (taken.1 - refused.1) / (taken.0 - refused.0) as f64;
        // Keeping off the ends narrows the range even where the line is bent.
        let edge = (taken.0 - refused.0) / 8;
        let guess =
            (taken.0 - (taken.1 / slope) as Money).min(taken.0 - edge).max(refused.0 + edge);
        let tried = (guess, appeal(guess));
        if tried.1.abs() <= slope * unit as f64 {
            return guess - (tried.1 / slope) as Money;
        }
        if tried.1 > 0.0 { taken = tried } else { refused = tried }
    }
    taken.0
}

/// In a debt that raising can't cover: a sale to each rival in turn, the richest first and the
/// creditor last. `None` when all have refused.
pub fn try_to_survive(game: &Classic, me: &Player, creditor: Option<Seat>) -> Option<Action> {
    let mut buyers = [None; MAX_PLAYERS];
    for buyer in game.table.holdings.contenders() {
        let sale = game.rescuing_sale(buyer.seat());
        let sale = sale.filter(|sale| -sale.cash() <= MOST_FACE_VALUES * game.face_value(sale));
        buyers[buyer.seat().slot()] = sale.map(|sale| (buyer, sale));
    }
    buyers.sort_unstable_by_key(|it| {
        it.map(|(buyer, _)| (Some(buyer.seat()) == creditor, Reverse(buyer.cash()), buyer.seat()))
    });
    let mut untried = buyers.into_iter().flatten().skip(game.offers_made(me.seat()).into());
    let (buyer, sale) = untried.next().filter(|_| game.offers_left(me.seat()) != 0)?;
    if let Some(street) = sale.give.intersection(game.developed).first() {
        let sellable = game.table.board.same_group(street).intersection(game.most_built);
        return sellable.first().map(Action::SellHouse);
    }
    // One who has never refused it may well pay the face value.
    let affordable = game.face_value(&sale).min(buyer.cash() - game.interest_on(sale.give));
    let has_refused = game.refused_offers[me.seat().slot()].by.contains(buyer.seat());
    Some(if has_refused { sale } else { sale.pay(sale.cash().min(-affordable)) }.into())
}
