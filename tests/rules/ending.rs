//! Rule 11: how a game ends.

use monopoly_core::{
    Action, Board, ChanceOutcome, Die, Game, Seat,
    game::{PositionBuilder, Refusal},
};

use crate::support::scene::*;

fn limited(turns: u64, players: usize) -> PositionBuilder {
    Game::builder(&Board::course().edit().turn_limit(Some(turns)).build().unwrap(), players)
}

fn last_told(scene: &Scene) -> String {
    scene.told().pop().unwrap()
}

#[test]
fn rule_11_the_last_player_left_wins_and_nothing_more_is_taken() {
    let mut scene = scene(two().cash(A, 0).turns_played(5)).roll(2);
    assert_eq!((&*last_told(&scene), scene.game.turns_played()), ("won by B LastSolvent", 6));
    assert_eq!(scene.game.act(Action::Roll, &mut ()), Err(Refusal::GameOver));
    assert_eq!(
        scene.game.resolve(ChanceOutcome::Die(Die::FACES[0]), &mut ()),
        Err(Refusal::GameOver)
    );
}

#[test]
fn rule_11_net_worth_is_cash_plus_prices_plus_houses() {
    let game = two().cash(A, 5).property(A, TUZLA, 2).property(A, BEBEK, 0).build().unwrap();
    assert_eq!((game.net_worth(A), game.net_worth(Seat(2))), (5 + 16_500 + 24_000 + 70_000, 0));
}

#[test]
fn rule_11_once_the_limit_is_complete_the_highest_net_worth_wins() {
    let scene = scene(limited(2, 2).cash(B, 59_501).property(B, TUZLA, 2)).roll(2);
    assert_eq!(scene.game.outcome(), None);
    assert_eq!(last_told(&scene.roll(2)), "won by B TurnLimit");
}

#[test]
fn rule_11_a_shared_top_is_a_draw_and_a_shared_second_place_is_not() {
    assert_eq!(last_told(&scene(limited(1, 3)).roll(2)), "won by - TurnLimit");
    assert_eq!(last_told(&scene(limited(1, 3).cash(A, 101_501)).roll(2)), "won by A TurnLimit");
}

#[test]
fn rule_11_a_lost_turn_can_be_the_last() {
    let scene = scene(limited(2, 2).turns_to_wait(B, 5)).roll(2);
    assert_eq!(scene.told()[3..], ["turn 2 B", "B waited, 4 left", "won by B TurnLimit"]);
}

#[test]
fn rule_11_a_last_player_left_comes_first_even_on_the_last_turn() {
    assert_eq!(
        last_told(&scene(limited(1, 2).cash(A, 0).cash(B, 0)).roll(2)),
        "won by B LastSolvent"
    );
}

#[test]
fn a_game_is_bounded_at_500_more_turns_a_player_unless_it_has_a_limit() {
    let limit = |game: Game| game.board().rules().turn_limit();
    assert_eq!(limit(three().build().unwrap()), None);
    assert_eq!(limit(three().turns_played(40).build().unwrap().bounded()), Some(1_540));
    assert_eq!(limit(limited(9_000, 2).build().unwrap().bounded()), Some(9_000));

    let game = two().turns_played(7).build().unwrap().ending_within(0);
    let over = Scene { game, events: Vec::new() }.roll(2);
    assert_eq!(last_told(&over), "won by B TurnLimit");
    assert_eq!(limit(over.game.ending_within(50)), Some(8));
}
