//! The rules that the expert keeps in trades, whatever its network says, and how its network takes more cash.

use monopoly_core::{
    Action, Board, Bot, Chances, Context, Decision, Dice, Driver, Event, Game, Policy, Preset,
    Seat, Seed, Status, Trade,
    bots::{Expert, Investor},
    driver::from_fn,
};
use proptest::{prop_assert, proptest};
use rand::{Rng, RngExt};

use crate::support::generate::config;

/// The investor, but it refuses every offer and makes none.
fn stubborn(cx: &mut Context<'_>) -> Action {
    let action = Investor.decide(cx);
    let is_trade =
        matches!(action, Action::Trade(_)) || matches!(cx.decision(), Decision::Trade { .. });
    if is_trade { cx.default_action() } else { action }
}

/// Where a mixed table is after some turns.
fn reached(board: &Board, players: usize, turns: u64, seed: u64) -> Game {
    let mut game = Game::new(board, players).unwrap();
    let bots = [Bot::Investor, Bot::Greedy, Bot::Investor, Bot::Computer].into_iter().cycle();
    let mut driver =
        bots.skip(seed as usize % 4).take(players).fold(Driver::seeded(seed), Driver::seat);
    while game.outcome().is_none() && game.turns_played() < turns {
        driver.play_turn(&mut game, &mut ()).unwrap();
    }
    game
}

/// The game after an offer of the mover's, if the expert takes it.
fn accepted(game: &Game, trade: Trade, expert: Seat) -> Option<Game> {
    let (mut after, mut dice) = (game.clone(), Dice::seeded(0));
    after.act(trade.into(), &mut ()).ok()?;
    (after.ask(Expert::with_budget(0), &mut dice) == Ok(Action::Accept)).then_some(())?;
    while let Status::Decision(
        seat,
        decision @ (Decision::Trade { .. } | Decision::Mortgaged { .. }),
    ) = after.status()
    {
        let is_asked = seat == expert && matches!(decision, Decision::Trade { .. });
        after.act(if is_asked { Action::Accept } else { Action::Pass }, &mut ()).unwrap();
    }
    Some(after)
}

fn any_terms(game: &Game, expert: Seat, rng: &mut impl Rng) -> Trade {
    let mut some = |seat| {
        game.tradable(seat)
            .properties
            .into_iter()
            .filter(|_| rng.random_bool(0.15))
            .collect::<Vec<_>>()
    };
    let given = some(game.turn_of()).into_iter().fold(Trade::with(expert), Trade::give);
    some(expert).into_iter().fold(given, Trade::take)
}

/// The terms that would give the expert the deeds that it had earlier.
fn way_back(game: &Game, earlier: &Game, expert: Seat) -> Trade {
    let moved = game.board().properties().filter(|&it| game.owner(it) != earlier.owner(it));
    moved.fold(Trade::with(expert), |terms, it| {
        if game.owner(it) == Some(expert) { terms.take(it) } else { terms.give(it) }
    })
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
    fn no_series_of_trades_returns_the_deeds_and_leaves_the_expert_poorer(
        seed: u64, players in 2..=4_usize, turns in 20..240_u64,
    ) {
        let (game, mut rng) = (reached(&Board::classic(), players, turns, seed), Seed::new(seed).rng(9));
        let expert = Seat((game.turn_of().0 + 1) % players as u8);
        let held = |game: &Game| (game.tradable(expert).properties, game.tradable(expert).jail_cards);
        let wealth = |game: &Game| game.tradable(expert).cash;
        for _ in 0..if game.outcome().is_none() { 12 } else { 0 } {
            let mut series = vec![game.clone()];
            for _ in 0..60 {
                let now = series.last().unwrap();
                let earlier = &series[rng.random_range(0..series.len())];
                let terms = if rng.random_bool(0.5) { way_back(now, earlier, expert) } else { any_terms(now, expert, &mut rng) };
                let cash = rng.random_range(-40..=40_i64).pow(3) / 40;
                let Some(after) = accepted(now, terms.pay(cash), expert) else { continue };
                let is_pumped = |then: &Game| held(then) == held(&after) && wealth(&after) < wealth(then);
                prop_assert!(!series.iter().any(is_pumped), "{} as trade {}", terms.pay(cash), series.len());
                series.push(after);
            }
        }
    }

    #[test]
    fn the_expert_sells_no_deed_for_less_than_the_bank_would_lend(
        seed: u64, players in 2..=4_usize, turns in 20..240_u64,
    ) {
        let game = reached(&Board::classic(), players, turns, seed);
        let expert = Seat((game.turn_of().0 + 1) % players as u8);
        for block in game.tradable(expert).properties {
            let loan = game.board().deed(block).unwrap().mortgage();
            for cash in [-20, 0, if game.is_mortgaged(block) { 1 } else { loan - 1 }] {
                prop_assert!(accepted(&game, Trade::with(expert).take(block).pay(cash), expert).is_none());
            }
        }
    }
}

/// Each player's cash is raised in 60 steps, from nothing to 45 times the starting cash.
#[test]
fn more_cash_never_lowers_a_chance() {
    let rules = Board::classic().edit().jail_fine(60).parking_pot(true).turn_limit(Some(220));
    let boards = [
        Board::classic(),
        Board::course(),
        Board::london().with_preset(Preset::Speed).unwrap(),
        rules.build().unwrap(),
    ];
    for (seed, board) in (0..400).zip(boards.iter().cycle()) {
        let game = reached(board, 2 + seed as usize % 7, 7 * seed % 200, seed);
        for player in game.players().iter().filter(|it| !it.is_out() && game.outcome().is_none()) {
            let (seat, unit, mut best) = (player.seat(), board.rules().start_cash() / 150, 0.0_f64);
            for cash in (0..60).map(|step| unit * step * (10 + step * step) / 30) {
                let chance =
                    Chances::by_network(&game.edit().cash(seat, cash).build().unwrap()).of(seat);
                assert!(chance > best - 0.001, "{cash} gives {chance} after {best} in {game:?}");
                best = best.max(chance);
            }
        }
    }
}
