//! The position builder.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use monopoly_core::{
    BlockId, Board, Game, Seat,
    board::Rules,
    game::{MAX_CASH, PositionBuilder},
};

use crate::support::{assert_has, scene::*};

fn keys(position: PositionBuilder) -> Vec<String> {
    let error = position.build().err();
    error.iter().flat_map(|error| error.defects()).map(|defect| defect.key.clone()).collect()
}

#[test]
fn a_game_has_2_to_8_players() {
    let fits =
        [0, 1, 2, 8, 9, 256 + 2].map(|players| Game::new(&Board::compact(), players).is_ok());
    assert_eq!(fits, [false, false, true, true, false, false]);
}

#[test]
fn a_position_holds_what_was_set() {
    let position = three().cash(C, 5).place(C, BEBEK).turns_to_wait(A, 100).property(C, TUZLA, 2);
    let scene = scene(position.turn_of(B).turns_played(9));
    let (first, third) = (&scene.game.players()[0], &scene.game.players()[2]);
    assert_eq!(
        (third.seat(), third.cash(), third.place(), first.turns_to_wait()),
        (C, 5, BEBEK, 100)
    );
    assert_eq!((third.properties().collect(), third.properties().len()), (vec![TUZLA], 1));
    assert_eq!((scene.game.owner(TUZLA), scene.game.houses(TUZLA)), (Some(C), 2));
    assert_eq!((scene.game.owner(BlockId(68)), scene.game.houses(BlockId(68))), (None, 0));
    assert_eq!((scene.to_roll(), scene.game.turns_played()), (Some(B), 9));
}

#[test]
fn every_figure_of_a_position_is_checked() {
    let limited =
        || Game::builder(&Board::compact().edit().turn_limit(Some(5)).build().unwrap(), 2);
    let cases = [
        (two().cash(A, -1), "cash"),
        (two().cash(A, MAX_CASH + 1), "cash"),
        (two().place(B, BlockId(24)), "place"),
        (two().turns_to_wait(A, 101), "turns_to_wait"),
        (two().cash(C, 1), "seat"),
        (two().turn_of(Seat(8)), "seat"),
        (two().property(A, TUZLA, 4), "houses"),
        (two().property(A, CAR_PARK, 0), "owner"),
        (two().property(A, BlockId(68), 0), "owner"),
        (two().property(A, TUZLA, 0).property(B, TUZLA, 0), "owner"),
        (three().bankrupt(B).cash(B, 1), "bankrupt"),
        (three().bankrupt(B).property(B, TUZLA, 0), "bankrupt"),
        (three().bankrupt(B).turns_to_wait(B, 1), "bankrupt"),
        (three().bankrupt(A), "turn_of"),
        (two().bankrupt(A).bankrupt(B), "turn_of"),
        (limited().turns_played(6), "turns_played"),
        (two().turns_played(Rules::MAX_TURN_LIMIT), "turns_played"),
    ];
    for (position, key) in cases {
        assert_eq!(keys(position), [key]);
    }
    assert!(limited().turns_played(5).build().unwrap().outcome().is_some());
    assert!(two().turns_played(Rules::MAX_TURN_LIMIT - 1).build().is_ok());
}

#[test]
fn all_defects_of_a_position_come_at_once() {
    let error = two().cash(B, -1).property(A, TUZLA, 9).build().unwrap_err();
    assert_has(error, &["block 4, houses: found 9, expected 0 to 3\nseat 1, cash: found -1"]);
}

#[test]
fn turns_that_are_lost_before_the_first_decision_can_be_observed() {
    let mut events = Vec::new();
    let game = two().turns_to_wait(A, 2).build_observed(&mut events).unwrap();
    assert_eq!(brief(&events), ["turn 1 A", "A waited, 1 left"]);
    assert_eq!(Scene { game, events }.to_roll(), Some(B));
}

#[test]
fn a_position_with_one_player_left_is_over() {
    assert_eq!(two().bankrupt(A).build().unwrap().outcome().unwrap().winner, Some(B));
}

#[test]
fn equal_positions_hash_alike_and_different_ones_do_not() {
    let hash = |position: PositionBuilder| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(position.build().unwrap())
    };
    assert_eq!(hash(two().cash(A, 5)), hash(two().cash(A, 5)));
    assert_ne!(hash(two().property(A, TUZLA, 1)), hash(two().property(A, TUZLA, 2)));
}
