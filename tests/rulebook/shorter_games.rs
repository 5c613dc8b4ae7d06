use monopoly_core::{Analysis, BlockId, Seat, analysis::JailPlan};

use crate::support::{assert_has, classic::*, scene::*};

/// A whole turn from Go, to a visit to the jail.
const TURN: &str = "4+6; end";

#[test]
fn rule_42_play_goes_on_at_the_limit_until_the_round_is_finished() {
    let last = under("equal_turns=true turn_limit=1", 3).cash(C, 2_000).play(TURN).play(TURN);
    assert_eq!(last.due(), "C roll");
    let over = last.play(TURN);
    over.assert_told("won by C TurnLimit");
    assert_eq!(over.game.turns_played(), 3);
    under("equal_turns=true turn_limit=2", 2)
        .play(TURN)
        .play(TURN)
        .assert_told("won by - TurnLimit");
}

#[test]
fn rule_42_rounds_begin_at_the_seat_that_moved_first() {
    let thrown =
        new_game("equal_turns=true turn_limit=1 opening_throw=true", 3).play("1+2; 6+5; 1+2");
    let built = under("equal_turns=true turn_limit=1", 3).turn_of(B).play("");
    for start in [thrown, built] {
        let last = start.play(TURN).play(TURN);
        assert_eq!((last.due(), last.play(TURN).due()), ("A roll".into(), "none".into()));
    }
}

#[test]
fn rule_42_a_round_is_finished_even_if_its_first_mover_goes_bankrupt_in_it() {
    let second = under("equal_turns=true turn_limit=1", 3).cash(A, 0).play("1+3");
    assert_eq!(second.due(), "B roll");
    assert_eq!(second.play(TURN).play(TURN).game.outcome().unwrap().winner, None);
}

#[test]
fn rule_43_the_game_ends_as_the_estate_has_passed_with_no_interest_and_no_auction() {
    let ruined = || under("bankruptcies_to_end=1", 3).cash(A, 0).pawned(A, &[39]).cash(B, 1_241);
    ruined().owns(B, &[3]).play("1+2").assert_told(
        "A threw 1 2 Move; A moved 0 to 3; A gave B 39; A bankrupt; won by B Bankruptcies",
    );
    ruined().play("1+3").assert_told(
        "A threw 1 3 Move; A moved 0 to 4; A gave bank 39; A bankrupt; won by C Bankruptcies",
    );
}

#[test]
fn rule_43_it_takes_that_many_and_the_last_one_left_wins_as_ever() {
    let poor = |settings, players| under(settings, players).cash(A, 0).cash(B, 0).play("1+3");
    assert_eq!(poor("bankruptcies_to_end=2", 4).due(), "B roll");
    assert_has(
        poor("bankruptcies_to_end=2", 4).play("1+3").told().join("; "),
        &["won by - Bankruptcies"],
    );
    assert_has(poor("bankruptcies_to_end=1", 2).told().join("; "), &["won by B LastSolvent"]);
}

#[test]
fn rule_43_one_who_resigned_counts_once_they_are_bankrupt_and_cannot_win() {
    let mut scene = under("bankruptcies_to_end=1", 4)
        .cash(B, 9_000)
        .cash(C, 8_000)
        .cash(Seat(3), 2_000)
        .play("");
    [B, C].into_iter().for_each(|seat| scene.game.resign(seat, &mut ()).unwrap());
    assert_eq!(scene.due(), "A roll");
    assert_has(scene.play(TURN).told().join("; "), &["B bankrupt; won by D Bankruptcies"]);
}

#[test]
fn a_position_that_its_settings_could_not_reach_is_refused() {
    assert_has(
        under("bankruptcies_to_end=1", 3).bankrupt(C).build().unwrap_err(),
        &["bankrupt players: found 1"],
    );
    assert_has(
        under("hotel_after=3", 2).built(A, &BROWN, &[4, 3]).build().unwrap_err(),
        &["after three houses"],
    );
    assert_has(
        under("hotel_after=3", 2).built(A, &BROWN, &[5, 2]).build().unwrap_err(),
        &["at most one more"],
    );
    assert_has(under("jail_throws=1", 2).in_jail(A, 1).build().unwrap_err(), &["throws_in_jail"]);
    assert_has(table(2).before_first_lap(A).build().unwrap_err(), &["lap_before_buying"]);
}

#[test]
fn rule_44_a_hotel_follows_three_houses_and_selling_it_leaves_three() {
    let hotel = under("hotel_after=3", 2).built(A, &DARK_BLUE, &[3, 3]).play("build 39");
    assert_eq!(
        (hotel.levels(&DARK_BLUE), hotel.stock(), hotel.cash(A)),
        (vec![3, 5], (29, 11), 1_300)
    );
    assert_eq!(hotel.game.rent(BlockId(39), 7), 2_000);
    hotel.assert_refuses("sell-house 37", "Sell from Boardwalk first");
    let sold = hotel.play("sell-house 39");
    assert_eq!(
        (sold.levels(&DARK_BLUE), sold.stock(), sold.cash(A)),
        (vec![3, 3], (26, 12), 1_400)
    );
    under("hotel_after=3 hotels=0", 2)
        .built(A, &BROWN, &[3, 3])
        .play("")
        .assert_refuses("build 1", "no hotel left");
}

#[test]
fn rule_44_a_hotel_counts_as_four_levels() {
    let hotels = |settings| under(settings, 2).cash(A, 0).built(A, &BROWN, &[5, 5]);
    let game = hotels("hotel_after=3").play("").game;
    assert_eq!((game.net_worth(A), game.raisable(A)), (120 + 8 * 50, 60 + 8 * 25));
    let short = hotels("hotel_after=3 houses=2").play("sell-house 3");
    assert_eq!((short.levels(&BROWN), short.cash(A)), (vec![1, 1], 6 * 25));
    assert_eq!(hotels("hotel_after=3 houses=3").play("sell-house 3").levels(&BROWN), [5, 3]);
}

#[test]
fn the_fine_comes_with_the_failure_that_jail_throws_names() {
    let freed = under("jail_throws=1", 2).in_jail(A, 0).play("4+6");
    assert_eq!((freed.place(A), freed.cash(A)), (20, 1_450));
    assert_eq!(under("jail_throws=2", 2).in_jail(A, 0).play("4+6").place(A), 10);
    assert_eq!(under("jail_throws=2", 2).in_jail(A, 1).play("4+6").place(A), 20);
}

#[test]
fn exact_analysis_honours_hotel_after_and_jail_throws() {
    let analysis = Analysis::new(&board_under("hotel_after=3"));
    let brown = analysis.groups.iter().find(|group| group.name == "brown").unwrap();
    assert_eq!(brown.cost, [120, 220, 320, 420, 520, 520]);
    let walk = &analysis.blocks[39];
    assert!((walk.payback_rolls[5].unwrap() - 1_200.0 / (2_000.0 * walk.landing)).abs() < 1e-9);
    // With one throw, a prisoner never stays: they are in jail just after each arrest, as one who pays
    // is, but for the throw again that a double doesn't give.
    let in_jail =
        |settings, plan| Analysis::with_jail_plan(&board_under(settings), plan).in_jail.unwrap();
    assert!(
        (in_jail("jail_throws=1", JailPlan::Stay) - in_jail("", JailPlan::Leave)).abs() < 0.001
    );
}
