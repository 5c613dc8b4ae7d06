use std::sync::Arc;

use monopoly_core::{Board, Bot, Environment, Game, Policy, Seed, learning::Opponent};

use super::any_legal;

fn against(opponent: Opponent) -> Environment {
    let start = Game::new(&Board::classic(), 2).unwrap().ending_within(60);
    Environment::with_opponents(&start, &[None, Some(opponent)], 7).unwrap()
}

#[test]
fn an_opponent_of_ones_own_that_plays_as_a_bot_gives_that_bots_game() {
    let mut built_in = against(Opponent::Bot(Bot::Investor));
    let mut own = against(Opponent::Custom(Arc::new(|cx| Bot::Investor.decide(cx))));
    let mut rng = Seed::new(1).rng(0);
    while built_in.seat().is_some() {
        let number = any_legal(&built_in, &mut rng);
        assert_eq!(own.step(number), built_in.step(number));
        assert_eq!(own.game(), built_in.game());
    }
}

#[test]
fn a_step_in_which_an_opponent_fails_changes_nothing() {
    let mut environment = against(Opponent::Custom(Arc::new(|cx| cx.fail("no reply"))));
    let mut rng = Seed::new(1).rng(0);
    loop {
        let before = environment.clone();
        if let Err(error) = environment.step(any_legal(&before, &mut rng)) {
            assert_eq!(error.to_string(), "seat 1 failed: no reply");
            assert_eq!((environment.game(), environment.mask()), (before.game(), before.mask()));
            return assert_eq!(environment.seat(), before.seat());
        }
    }
}
