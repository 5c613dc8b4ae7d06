//! The rules that the expert keeps in trades, whatever its network says.

use monopoly_core::{
    Action, Board, Bot, Context, Decision, Dice, Driver, Event, Game, Policy, Seat, Status, Trade,
    bots::{Expert, Investor},
    driver::from_fn,
};
use proptest::prelude::*;

use crate::support::generate::config;

/// The investor, but it refuses every offer and makes none.
fn stubborn(cx: &mut Context<'_>) -> Action {
    let action = Investor.decide(cx);
    let is_trade =
        matches!(action, Action::Trade(_)) || matches!(cx.decision(), Decision::Trade { .. });
    if is_trade { cx.default_action() } else { action }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_expert_repeats_no_refused_offer_and_waits_longer_after_each(seed: u64) {
        let mut game = Game::new(&Board::classic(), 2).unwrap().ending_within(200);
        let mut driver = Driver::seeded(seed).seat(Expert::with_budget(0)).seat(from_fn(stubborn));
        let mut refused: Vec<(u64, Trade)> = Vec::new();
        while game.outcome().is_none() {
            let (round, mut events) = (game.turns_played() / 2, Vec::new());
            driver.play_turn(&mut game, &mut events).unwrap();
            for event in events {
                let Event::Proposed { trade, .. } = event else { continue };
                let is_no_better = |old: Trade| old.pay(0) == trade.pay(0) && old.cash() >= trade.cash();
                prop_assert!(!refused.iter().any(|&(_, old)| is_no_better(old)), "{trade} after {refused:?}");
                let waited = refused.last().map(|&(then, _)| round - then);
                prop_assert!(waited.is_none_or(|rounds| rounds > refused.len() as u64), "{refused:?}");
                refused.push((round, trade));
            }
        }
    }

    #[test]
    fn no_deed_can_be_traded_to_the_expert_and_back_at_its_cost(
        seed: u64, players in 2..=4_usize, turns in 20..140_u64,
    ) {
        let (mut game, mut dice) = (Game::new(&Board::classic(), players).unwrap(), Dice::seeded(seed));
        let mut driver = (0..players).fold(Driver::seeded(seed), |all, _| all.seat(Bot::Investor));
        while game.outcome().is_none() && game.turns_played() < turns {
            driver.play_turn(&mut game, &mut ()).unwrap();
        }
        let mover = game.turn_of();
        let expert = Seat((mover.0 + 1) % players as u8);
        let mut traded = |game: &Game, trade: Trade| {
            let mut after = game.clone();
            after.act(trade.into(), &mut ()).ok()?;
            (after.ask(Expert::with_budget(0), &mut dice) == Ok(Action::Accept)).then_some(())?;
            while matches!(after.status(), Status::Decision(seat, _) if seat == expert) {
                after.act(after.ask(Expert::with_budget(0), &mut dice).unwrap(), &mut ()).unwrap();
            }
            Some(after)
        };
        let (to, amounts) = (Trade::with(expert), [0, 20, 50, 100, 150, 200, 300, 400, 600, 900, 1_400]);
        let sales = game.tradable(mover).properties.into_iter().map(|it| (to.give(it), -1));
        let purchases = game.tradable(expert).properties.into_iter().map(|it| (to.take(it), 1));
        for (there, sign) in sales.chain(purchases) {
            let back = there.taken().fold(there.given().fold(to, Trade::take), Trade::give);
            for cash in amounts.map(|amount| sign * amount) {
                let Some(then) = traded(&game, there.pay(cash)) else { continue };
                let Some(end) = traded(&then, back.pay(-cash - 10)) else { continue };
                // A redemption that it chose to make in between is no doing of the trades.
                let is_as_before = game.board().properties().all(|it| end.is_mortgaged(it) == game.is_mortgaged(it));
                prop_assert!(!is_as_before, "{} and back for 10 less", there.pay(cash));
            }
        }
    }
}
