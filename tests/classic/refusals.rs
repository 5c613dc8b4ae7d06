//! A refusal gives the reason that helps the player most.

use crate::support::{classic::*, scene::*};

#[test]
fn an_answer_that_is_too_dear_is_refused_with_its_price() {
    table(2).cash(A, 59).play("1+2").assert_refuses("buy", "costs 60, and you have 59");
    table(2).cash(A, 49).in_jail(A, 0).play("").assert_refuses("pay", "costs 50, and you have 49");
    let heir = table(2).pawned(A, &[5]).cash(B, 109).play("trade 1 give 5; accept");
    heir.assert_refuses("redeem 5", "costs 100, and you have 99");
}

#[test]
fn an_answer_to_no_question_is_refused_as_that() {
    let free = table(2).play("");
    free.assert_refuses("buy", "Nothing is on offer");
    free.assert_refuses("card", "frees a prisoner only as their turn begins");
    free.assert_refuses("bankrupt", "only on a debt");
}

#[test]
fn an_open_question_comes_before_any_other() {
    table(2).play("1+2").assert_refuses("bankrupt", "first buy Baltic Avenue or pass");
    table(2).play("1+2; pass").assert_refuses("buy", "first bid on Baltic Avenue or pass");
}

#[test]
fn where_cash_may_be_raised_a_refusal_says_what_is_wrong_with_the_raising() {
    let offered = table(2).pawned(A, &[5]).play("1+2");
    offered.assert_refuses("mortgage 5", "is mortgaged already");
    offered.assert_refuses("mortgage 15", "You don't own");
}
