use crate::support::{classic::*, scene::*};

const LAP: &str = "lap_before_buying=true";

#[test]
fn rule_45_before_the_first_lap_a_player_is_offered_nothing_and_causes_no_auction() {
    let landed = new_game(LAP, 2).play("1+2");
    landed.assert_told("A threw 1 2 Move; A moved 0 to 3");
    assert_eq!(landed.due(), "A end");
    assert_eq!(under(LAP, 2).before_first_lap(A).owns(B, &[3]).play("1+2").cash(A), 1_496);
}

#[test]
fn rule_45_the_move_that_passes_or_reaches_the_start_makes_the_lap_but_going_back_does_not() {
    let from = |block| under(LAP, 2).before_first_lap(A).at(A, block);
    assert_eq!(from(38).play("1+2").due(), "A offer");
    assert!(!from(37).play("1+2").game.is_before_first_lap(A));
    assert!(!from(0).play("3+4; Head Home").game.is_before_first_lap(A));
    assert!(from(0).play("3+4; Wrong Turn").game.is_before_first_lap(A));
    assert!(from(27).play("1+2").game.is_before_first_lap(A));
}

#[test]
fn rule_45_they_are_not_asked_in_an_auction_even_an_open_one() {
    let auction =
        under("lap_before_buying=true open_auctions=true", 3).before_first_lap(B).play("1+2; pass");
    assert_eq!(auction.due(), "C auction");
    auction.play("bid 1; pass").assert_told("A passed; C bought 3 for 1");
}

#[test]
fn rule_45_an_auction_with_no_one_to_ask_is_still_told() {
    let ruined = under(LAP, 3)
        .before_first_lap(B)
        .before_first_lap(C)
        .cash(A, 0)
        .pawned(A, &BROWN)
        .play("1+3");
    assert!(ruined.told().join("; ").ends_with("A bankrupt; auction of 1; auction of 3"));
    assert_eq!(ruined.due(), "B roll");
}

#[test]
fn rule_46_two_ones_earn_the_prize_before_all_else() {
    let lucky = || under("snake_eyes=100", 2);
    lucky()
        .at(A, 2)
        .cash(A, 100)
        .play("1+1")
        .assert_told("A threw 1 1 Move; A got 100 SnakeEyes; A moved 2 to 4; A paid bank 200 Tax");
    lucky()
        .at(A, 0)
        .play("5+5; 5+5; 1+1")
        .assert_told("A threw 1 1 Move; A got 100 SnakeEyes; A jailed by Doubles");
    assert_eq!(
        lucky().in_jail(A, 0).play("1+1").told()[1..3],
        ["A got 100 SnakeEyes", "A freed by Doubles"]
    );
    assert_eq!(lucky().play("5+5").cash(A), 1_500);
}

#[test]
fn rule_46_a_throw_for_rent_earns_nothing() {
    assert_eq!(
        under("snake_eyes=100", 2).owns(B, &[12]).play("3+4; Meter Reading; 1+1").cash(A),
        1_480
    );
}

#[test]
fn rule_47_the_pot_begins_at_its_seed_and_is_seeded_again_when_taken() {
    let taken = under("parking_pot=true pot_seed=500", 2).at(B, 10).play("1+3; end; 4+6");
    assert_eq!((taken.cash(B), taken.game.pot()), (1_500 + 700, 500));
    let given = under("parking_pot=true pot_seed=500", 2).pot(20).at(A, 10).play("4+6");
    assert_eq!((given.cash(A), given.game.pot()), (1_520, 500));
    assert_eq!(under("pot_seed=500", 2).at(A, 10).play("4+6").purses(), [1_500; 2]);
}
