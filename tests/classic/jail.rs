use monopoly_core::{Pile, board::CardId};

use crate::support::{classic::*, scene::*};

#[test]
fn rule_18_the_block_and_the_card_jail_with_no_salary_and_no_further_throw() {
    let by_block = table(2).at(A, 26).play("2+2");
    by_block.assert_told("A threw 2 2 Move; A moved 26 to 30; A jailed by Block");
    let by_card = table(2).at(A, 32).play("2+2; Arrested");
    by_card.assert_told("A drew 9; A jailed by Card");
    for jailed in [by_block, by_card] {
        assert_eq!((jailed.place(A), jailed.cash(A), jailed.due()), (10, 1_500, "A end".into()));
        jailed.assert_refuses("pay", "only as their turn begins");
        assert_eq!(jailed.play("end; 4+6; end").due(), "A jail");
    }
}

#[test]
fn rule_19_the_fine_frees_on_any_of_the_three_turns_and_a_double_then_throws_again() {
    for throws in 0..3 {
        let paid = table(2).in_jail(A, throws).cash(A, 50).play("pay");
        paid.assert_told("turn 1 A; A paid bank 50 Fine; A freed by Fine");
        assert_eq!(paid.play("5+5").due(), "A roll");
    }
    let poor = table(2).in_jail(A, 0).cash(A, 49).play("");
    assert_eq!(poor.listed(), "roll");
    poor.assert_refuses("card", "no card");
    assert_eq!(table_with(2, |it| it.jail_fine(70)).in_jail(A, 0).play("pay").cash(A), 1_430);
}

#[test]
fn rule_19_the_card_that_is_used_is_the_first_in_the_decks_list() {
    let freed =
        table(2).in_jail(A, 2).jail_card(A, Pile::Chest).jail_card(A, Pile::Chance).play("card");
    freed.assert_told("turn 1 A; A freed by Card");
    assert_eq!(
        (Vec::from_iter(freed.game.players()[0].jail_cards()), freed.due()),
        (vec![CardId(18)], "A roll".into())
    );
}

#[test]
fn rule_19_a_prisoner_may_manage_and_is_still_asked_about_jail() {
    let built =
        table(2).in_jail(A, 0).owns(A, &[1]).owns(B, &[3]).play("trade 1 take 3; accept; build 1");
    assert_eq!(built.due(), "A jail");
}

#[test]
fn rule_20_a_double_frees_and_is_moved_with_no_further_throw() {
    let freed = table(2).in_jail(A, 2).play("5+5");
    freed.assert_told("A threw 5 5 Jail; A freed by Doubles; A moved 10 to 20");
    assert_eq!(freed.due(), "A end");
}

#[test]
fn rule_20_jail_holds_for_two_failures_and_the_third_takes_the_fine_and_moves() {
    let held = table(2).in_jail(A, 0).play("1+2; end; 4+6; end; 1+2");
    assert_eq!(
        (held.place(A), held.cash(A), held.game.players()[0].throws_in_jail()),
        (10, 1_500, 2)
    );
    let out = held.play("end; 4+6; end; 4+6");
    out.assert_told("A threw 4 6 Jail; A paid bank 50 Fine; A freed by Fine; A moved 10 to 20");
    assert_eq!(out.due(), "A end");
}

#[test]
fn rule_20_the_last_fine_is_a_debt_that_can_be_raised_or_bankrupt() {
    let owing = table(2).in_jail(A, 2).cash(A, 20).owns(A, &[1]).owns(B, &[12]).play("4+6");
    assert_eq!((owing.due(), owing.place(A)), ("A debt".into(), 10));
    assert_eq!(owing.play("mortgage 1").place(A), 20);
    let out = table(3).in_jail(A, 2).cash(A, 49).play("4+6");
    out.assert_told("A threw 4 6 Jail; A paid bank 49 Fine; A bankrupt");
    assert_eq!(out.due(), "B roll");
}
