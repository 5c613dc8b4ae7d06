use monopoly_core::{Block, Board, Game, board::BoardBuilder};

use crate::support::{classic::*, scene::*};

#[test]
fn rule_1_everyone_begins_on_go_with_1500_and_seat_0_moves() {
    let start = table(8).play("");
    assert_eq!((start.purses(), start.due()), (vec![1_500; 8], "A roll".into()));
    assert!(start.game.players().iter().all(|player| player.place().0 == 0));
    assert!(Game::new(&Board::classic(), 1).is_err() && Game::new(&Board::classic(), 9).is_err());
}

#[test]
fn rule_1_a_turn_is_a_whole_go_with_its_doubles() {
    let played = table(2).play("5+5; 4+6; end");
    assert_eq!((played.game.turns_played(), played.due()), (1, "B roll".into()));
}

#[test]
fn rule_2_the_salary_is_paid_for_passing_or_reaching_go_before_the_block_acts() {
    table(2)
        .at(A, 37)
        .play("1+2")
        .assert_told("A threw 1 2 Move; A moved 37 to 0; A got 200 Salary");
    let passed = table(2).at(A, 39).cash(A, 0).play("2+3");
    passed.assert_told("A threw 2 3 Move; A moved 39 to 4; A got 200 Salary; A paid bank 200 Tax");
    assert_eq!(table(2).at(A, 36).play("1+2").cash(A), 1_500);
}

fn tiny() -> Board {
    let blocks =
        [Block::start("Go"), Block::parking("P"), Block::parking("Q"), Block::parking("R")];
    BoardBuilder::classic(blocks).build().unwrap()
}

#[test]
fn rule_2_each_lap_of_a_tiny_board_pays() {
    assert_eq!(Game::builder(&tiny(), 2).play("6+5").cash(A), 1_900);
}

#[test]
fn double_salary_is_only_for_a_forward_move_that_ends_on_go() {
    let at = |block| table_with(2, |it| it.double_salary(true)).at(A, block);
    assert_eq!(at(37).play("1+2").cash(A), 1_900);
    assert_eq!(at(38).play("1+2").cash(A), 1_700);
    assert_eq!(at(0).play("3+4; Head Home").cash(A), 1_900);
}

#[test]
fn rule_3_a_double_throws_again_once_the_block_has_acted() {
    let offered = table(2).play("3+3");
    assert_eq!(offered.due(), "A offer");
    let bought = offered.play("buy");
    assert_eq!(bought.due(), "A roll");
    bought.assert_refuses("end", "must roll first");
}

#[test]
fn rule_3_the_third_double_is_not_moved_and_jails() {
    let jailed = table(2).play("5+5; 5+5; 2+2");
    jailed.assert_told("A threw 2 2 Move; A jailed by Doubles");
    assert_eq!((jailed.place(A), jailed.due()), (10, "A end".into()));
}

#[test]
fn rule_3_doubles_are_counted_afresh_in_each_turn() {
    assert_eq!(table(2).at(A, 30).play("5+5; 5+5; 4+6; end; 5+5").due(), "B roll");
}

#[test]
fn without_a_jail_a_third_double_only_ends_the_throwing() {
    let stopped = Game::builder(&tiny(), 2).play("1+1; 2+2; 3+3");
    stopped.assert_told("A threw 3 3 Move");
    assert_eq!((stopped.place(A), stopped.due()), (2, "A end".into()));
}

#[test]
fn rule_4_the_end_decision_comes_even_when_ending_is_all_that_is_left() {
    let done = table(2).play("4+6");
    assert_eq!((done.due(), done.listed()), ("A end".into(), "end".into()));
    done.assert_refuses("roll", "already rolled");
}

#[test]
fn rule_4_a_mover_who_goes_bankrupt_on_a_double_throws_no_more() {
    let out = table(3).cash(A, 199).play("2+2");
    assert_eq!((out.due(), out.game.turns_played()), ("B roll".into(), 1));
}

#[test]
fn rule_5_taxes_are_owed_and_parking_and_visiting_do_nothing() {
    assert_eq!(table(2).play("1+3").cash(A), 1_300);
    assert_eq!(table(2).at(A, 35).play("1+2").cash(A), 1_400);
    table(2).at(A, 10).play("4+6").assert_told("A threw 4 6 Move; A moved 10 to 20");
    assert!(!table(2).play("4+6").game.players()[0].is_in_jail());
}

#[test]
fn the_pot_gathers_taxes_fines_and_card_payments_but_no_interest_or_prices() {
    let position =
        table_with(3, |it| it.parking_pot(true)).in_jail(B, 0).at(C, 10).pawned(A, &[39]);
    let paid =
        position.play("2+2; 1+2; Speeding; trade 1 give 39; accept; pass; end; pay; 1+2; buy; end");
    assert_eq!(paid.game.pot(), 200 + 15 + 50);
    let parked = paid.play("4+6");
    parked.assert_told("C threw 4 6 Move; C moved 10 to 20; C got 265 Pot");
    assert_eq!((parked.game.pot(), table(2).play("1+3").game.pot()), (0, 0));
}

#[test]
fn the_pot_is_taken_on_free_parking_alone() {
    let visiting = under("parking_pot=true", 2).pot(70).play("4+6");
    assert_eq!((visiting.cash(A), visiting.game.pot()), (1_500, 70));
}

#[test]
fn the_actions_of_the_other_rule_set_are_refused() {
    use monopoly_core::{Action, game::Refusal};
    assert_eq!(table(2).play("").game.check(Action::Build), Err(Refusal::OtherRuleset));
    assert_eq!(scene(two()).game.check(Action::Pass), Err(Refusal::OtherRuleset));
}

#[test]
fn two_dice_have_21_outcomes_with_doubles_half_as_likely() {
    let weights: Vec<u32> =
        table(2).play("roll").game.chance_outcomes().map(|(_, weight)| weight).collect();
    assert_eq!((weights.len(), weights.iter().sum(), &weights[..3]), (21, 36, &[1, 2, 2][..]));
}
