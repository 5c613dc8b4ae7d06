use monopoly_core::{BlockId, Bot, Driver, Pile, Script, game::PositionBuilder};

use crate::support::{assert_has, classic::*, scene::*};

#[test]
fn a_position_that_the_rules_forbid_is_refused() {
    let cases: [(PositionBuilder, &str); 11] = [
        (table(2).built(A, &[1], &[1]), "its group isn't complete"),
        (table(2).built(A, &[5], &[1]), "it is no street"),
        (table(2).built(A, &BROWN, &[0, 2]), "at most one more"),
        (table(2).built(A, &[1], &[1]).pawned(A, &[3]), "has a mortgage"),
        (table_with(2, |it| it.houses(7)).built(A, &BROWN, &[4, 4]), "houses: found 8"),
        (table_with(2, |it| it.hotels(1)).built(A, &BROWN, &[5, 5]), "hotels: found 2"),
        (table(2).mortgaged(BlockId(1)), "no owner"),
        (table(2).in_jail(A, 3), "throws_in_jail: found 3"),
        (table(2).in_jail(A, 0).at(A, 4), "one on the jail"),
        (table(2).jail_card(A, Pile::Chest).jail_card(B, Pile::Chest), "none left"),
        (table(2).pot(5), "pot: found 5"),
    ];
    for (position, words) in cases {
        assert_has(position.build().unwrap_err(), &[words]);
    }
    assert_has(two().in_jail(A, 0).build().unwrap_err(), &["of the classic rule set"]);
}

#[test]
fn a_script_forces_both_dice_and_the_cards_and_refuses_one_that_cannot_come() {
    let turn = |card| {
        let mut game = table(2).build().unwrap();
        let mut driver = Driver::new(Script::new().dice([3, 4]).cards([card]))
            .seat(Bot::Computer)
            .seat(Bot::Computer);
        driver.play_turn(&mut game, &mut ()).map(|_| game)
    };
    assert_eq!(turn("Sea Air").unwrap().owner(BlockId(39)), Some(A));
    assert_has(turn("Birthday").unwrap_err(), &["can't be the next of this pile"]);
}
