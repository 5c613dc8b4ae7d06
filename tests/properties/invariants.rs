//! One checker, run at every step of random play.

use monopoly_core::{
    Action, BlockId, Board, Bot, ChanceOutcome, Die, Driver, Event, Game, Seed, Status,
    board::CardId, bots::Expert, dice_core::random_index, strategies::course_board,
};
use proptest::{collection::vec, prelude::*, sample::select};

use super::ledger::Ledger;
use crate::support::generate::config;

/// Checks a position, and the events that led to it from the last one checked.
fn check(game: &Game, events: &mut Vec<Event>, ledger: &mut Ledger) {
    events.drain(..).for_each(|event| ledger.record(event));
    ledger.assert_matches(game);

    let legal: Vec<_> = game.legal_actions().collect();
    let possible: Vec<_> = game.chance_outcomes().map(|(outcome, _)| outcome).collect();
    match game.status() {
        Status::Decision(seat, _) => {
            assert!(
                !legal.is_empty()
                    && possible.is_empty()
                    && !game.players()[seat.index()].is_bankrupt()
            );
        }
        Status::Chance(_) => assert!(legal.is_empty() && !possible.is_empty()),
        Status::Over(_) => assert!(legal.is_empty() && possible.is_empty()),
    }

    let blocks = (0..=game.board().blocks().len() as u8).map(BlockId);
    let by_block = blocks.flat_map(|block| [Action::Sell(block), Action::PlaceHouse(block)]);
    for action in by_block.chain([Action::Roll, Action::Buy, Action::Build, Action::EndTurn]) {
        let listed = legal.iter().filter(|&&other| other == action).count();
        assert_taken(game, listed, |game, events| game.act(action, events).is_ok());
    }
    let cards = (0..=game.board().deck().len() as u8).map(|card| ChanceOutcome::Card(CardId(card)));
    for outcome in cards.chain(Die::FACES.map(ChanceOutcome::Die)) {
        let listed = possible.iter().filter(|&&other| other == outcome).count();
        assert_taken(game, listed, |game, events| game.resolve(outcome, events).is_ok());
    }
}

/// An input is taken exactly if it is listed, once; and a refusal changes and tells nothing.
fn assert_taken(game: &Game, listed: usize, feed: impl Fn(&mut Game, &mut Vec<Event>) -> bool) {
    let (mut copy, mut events) = (game.clone(), Vec::new());
    let taken = feed(&mut copy, &mut events);
    assert_eq!(usize::from(taken), listed);
    assert!(taken || (copy == *game && events.is_empty()));
}

fn begin(board: &Board, players: usize) -> (Game, Ledger) {
    (Game::new(board, players).unwrap(), Ledger::new(players, board.rules().start_cash()))
}

/// All but the expert, which is slow and has a test of its own.
fn bots() -> impl Strategy<Value = Vec<Bot>> {
    vec(select(&[Bot::Computer, Bot::Random, Bot::Greedy, Bot::Investor][..]), 2..=8)
}

fn driver(bots: &[Bot], seed: u64) -> Driver<'static> {
    bots.iter().fold(Driver::seeded(seed), |driver, &bot| driver.seat(bot))
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn every_invariant_holds_at_every_step_of_random_play(board in course_board(), players in 2..=8_usize, seed: u64) {
        let ((mut game, mut ledger), mut events) = (begin(&board, players), Vec::new());
        let mut rng = Seed::new(seed).rng(0);
        for _ in 0..250 {
            check(&game, &mut events, &mut ledger);
            // Sales are made rarer, or no one would ever own much.
            let weight = |action| if matches!(action, Action::Sell(_)) { 1 } else { 6 };
            let actions: Vec<_> = game.legal_actions().flat_map(|a| vec![a; weight(a)]).collect();
            let outcomes: Vec<_> = game.chance_outcomes().collect();
            if let Some(index) = random_index(&mut rng, actions.len()) {
                game.act(actions[index], &mut events).unwrap();
            } else if let Some(index) = random_index(&mut rng, outcomes.len()) {
                game.resolve(outcomes[index].0, &mut events).unwrap();
            } else {
                break;
            }
        }
    }

    #[test]
    fn every_bot_acts_legally_on_any_board(board in course_board(), bots in bots(), seed: u64) {
        let ((mut game, mut ledger), mut events) = (begin(&board, bots.len()), Vec::new());
        let mut driver = driver(&bots, seed);
        for _ in 0..100 {
            let over = driver.play_turn(&mut game, &mut events).unwrap().is_some();
            check(&game, &mut events, &mut ledger);
            if over {
                break;
            }
        }
    }

    #[test]
    fn the_same_seed_gives_the_same_game(board in course_board(), bots in bots(), seed: u64) {
        let play = || {
            let (mut game, mut events) = (begin(&board, bots.len()).0.ending_within(200), Vec::new());
            driver(&bots, seed).play(&mut game, &mut events).unwrap();
            (game, events)
        };
        prop_assert_eq!(play(), play());
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_expert_acts_legally_on_any_board(board in course_board(), players in 2..=3_usize, seed: u64) {
        let (game, mut ledger) = begin(&board, players);
        let (mut game, mut events) = (game.ending_within(4), Vec::new());
        (0..players).fold(Driver::seeded(seed), |driver, _| driver.seat(Expert::with_budget(300))).play(&mut game, &mut events).unwrap();
        check(&game, &mut events, &mut ledger);
    }
}
