use monopoly_core::{
    Action, Block, Board, Bot, Driver, Environment, Game, Preset, Seat, Seed, from_fn,
    learning::EnvironmentError,
};
use proptest::prelude::*;

use super::{agents, agents_at, any_legal, cell, legal};
use crate::support::{
    classic::{DARK_BLUE, Setup, table, under},
    generate,
};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const BANKRUPT: usize = 9;

fn number_of(environment: &Environment, action: Action) -> usize {
    legal(environment)
        .into_iter()
        .find(|&number| environment.action(number) == Some(action))
        .unwrap()
}

#[test]
fn an_episode_is_the_game_that_a_driver_plays_on_its_seed() {
    let choose = |game: &Game| {
        if game.check(Action::Buy).is_ok() { Action::Buy } else { game.default_action().unwrap() }
    };
    for board in [Board::course(), Board::classic().with_preset(Preset::Short).unwrap()] {
        let mut game = Game::new(&board, 3).unwrap().bounded();
        let mut environment =
            Environment::new(&game, &[Some(Bot::Computer), None, Some(Bot::Random)], 7).unwrap();
        while environment.seat().is_some() {
            environment.step(number_of(&environment, choose(environment.game()))).unwrap();
        }
        let mut driver = Driver::seeded(7)
            .seat(Bot::Computer)
            .seat(from_fn(|cx| choose(cx.game())))
            .seat(Bot::Random);
        while game.turns_played() < environment.game().turns_played() {
            driver.play_turn(&mut game, &mut ()).unwrap();
        }
        assert_eq!(&game, environment.game());
    }
}

/// Seat 0 owes more than it can raise.
fn ruined(players: usize) -> Game {
    under("trade_in_debt=true", players)
        .at(A, 36)
        .owns(A, &[1])
        .built(B, &DARK_BLUE, &[5, 5])
        .play("1+2")
        .game
}

#[test]
fn a_seat_that_goes_out_is_rewarded_at_once_and_the_others_play_on() {
    let mut environment = agents_at(&ruined(3));
    let step = environment.step(BANKRUPT).unwrap();
    assert_eq!((&step.rewards[..3], step.done), (&[-1.0, 0.0, 0.0][..], false));
    assert_eq!(environment.seat(), Some(B));
    assert_eq!(environment.step(legal(&environment)[0]).unwrap().rewards, [0.0; 8]);
}

#[test]
fn the_last_player_wins_and_a_step_after_that_is_refused() {
    let mut environment = agents_at(&ruined(2));
    let step = environment.step(BANKRUPT).unwrap();
    assert_eq!((&step.rewards[..2], step.done, step.truncated), (&[-1.0, 1.0][..], true, false));
    assert_eq!((environment.step(0), legal(&environment)), (Err(EnvironmentError::Done), vec![]));
}

#[test]
fn an_episode_ends_with_its_last_agent() {
    let mut environment =
        Environment::new(&ruined(3), &[None, Some(Bot::Greedy), Some(Bot::Greedy)], 1).unwrap();
    let step = environment.step(BANKRUPT).unwrap();
    assert_eq!(
        (&step.rewards[..3], step.done, environment.game().outcome()),
        (&[-1.0, 0.0, 0.0][..], true, None)
    );
}

#[test]
fn the_turn_limit_is_told_apart_and_net_worth_decides_there() {
    for (cash, rewards) in [(1_501, [-1.0, 1.0]), (1_500, [0.0, 0.0])] {
        let step =
            agents_at(&under("turn_limit=1", 2).cash(B, cash).play("4+6").game).step(1).unwrap();
        assert_eq!((&step.rewards[..2], step.done, step.truncated), (&rewards[..], true, true));
    }
    assert_eq!(agents(table(3)).game().board().rules().turn_limit(), Some(1_500));
}

#[test]
fn an_agent_that_dawdles_is_left_with_the_default_action_until_the_turn_ends() {
    let mut environment = agents(table(2).cash(A, 1_000_000).owns(A, &[1]));
    for choice in 0..500 {
        environment.step(cell(2 + choice % 2, 1)).unwrap();
    }
    while environment.game().turns_played() == 0 {
        let default = number_of(&environment, environment.game().default_action().unwrap());
        assert!(environment.seat() == Some(B) || legal(&environment) == [default]);
        environment.step(default).unwrap();
    }
    while environment.game().turns_played() == 1 {
        environment
            .step(number_of(&environment, environment.game().default_action().unwrap()))
            .unwrap();
    }
    assert!(environment.mask()[cell(2, 1)]);
}

#[test]
fn a_table_where_no_agent_can_decide_is_refused() {
    let game = Game::new(&Board::classic(), 2).unwrap();
    let error = |game: &Game, bots: &[_]| Environment::new(game, bots, 1).unwrap_err();
    assert_eq!(error(&game, &[Some(Bot::Greedy); 2]), EnvironmentError::NoDecision);
    assert_eq!(error(&game, &[None]).to_string(), "the length of bots is 1, but must be 2");
    let one_turn = Game::new(
        &Board::course()
            .edit()
            .insert(1, Block::tax("Toll", 1))
            .turn_limit(Some(1))
            .build()
            .unwrap(),
        2,
    )
    .unwrap();
    assert_eq!(error(&one_turn, &[Some(Bot::Greedy), None]), EnvironmentError::NoDecision);
}

proptest! {
    #![proptest_config(generate::config(40))]

    #[test]
    fn every_episode_ends_with_one_reward_for_each_seat(board in monopoly_core::strategies::board(), players in 2..=5_usize, is_stubborn: bool, seed: u64) {
        let game = Game::new(&board, players).unwrap().ending_within(30);
        let Ok(mut environment) = Environment::new(&game, &vec![None; players], seed) else { return Ok(()) };
        let (mut rng, mut totals) = (Seed::new(seed).rng(9), [0.0; 8]);
        let mut observation = vec![0.0; environment.observation_len()];
        // Each turn allows each seat its free choices, and then only as many as settle what is open.
        for _ in 0..40 * players * 1_000 {
            let Some(seat) = environment.seat() else { break };
            environment.observe(seat, &mut observation).unwrap();
            prop_assert!(observation.iter().all(|value| value.is_finite()));
            let number = if is_stubborn { *legal(&environment).last().unwrap() } else { any_legal(&environment, &mut rng) };
            let step = environment.step(number).unwrap();
            totals.iter_mut().zip(step.rewards).for_each(|(total, reward)| *total += reward);
        }
        let winner = environment.game().outcome().unwrap().winner;
        for player in environment.game().players() {
            let lost = if winner.is_some() || player.is_bankrupt() { -1.0 } else { 0.0 };
            prop_assert_eq!(totals[player.seat().index()], if winner == Some(player.seat()) { 1.0 } else { lost });
        }
    }
}
