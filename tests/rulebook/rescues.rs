//! The sale that is suggested to a debtor who can't raise enough.

use monopoly_core::{Narrator, Pile, game::PositionBuilder};

use crate::support::{assert_has, classic::*, scene::*};

/// A will owe 200 in tax after a throw of 4.
fn debtor(cash: i64) -> PositionBuilder {
    under("trade_in_debt=true", 3).cash(A, cash)
}

fn suggested(position: PositionBuilder) -> String {
    position.play("1+3").game.sample_trade(A).unwrap().to_string()
}

#[test]
fn it_just_saves_the_debtor_and_goes_to_someone_who_has_the_cash() {
    assert_eq!(suggested(debtor(20).owns(A, &[5]).cash(B, 179)), "trade 2 give 5 take $180");
}

#[test]
fn it_holds_as_few_properties_as_fetch_the_price_at_face_value() {
    // The first costs 60, and the second can be mortgaged for 100.
    assert_eq!(suggested(debtor(40).owns(A, &[1, 5])), "trade 1 give 1 take $60");
    assert_eq!(suggested(debtor(39).owns(A, &[1, 5])), "trade 1 give 1,5 take $161");
}

#[test]
fn it_holds_jail_cards_once_the_properties_have_run_out() {
    let holder = debtor(0).owns(A, &[1]).jail_card(A, Pile::Chest);
    assert_eq!(suggested(holder), "trade 1 give 1,card take $200");
}

#[test]
fn its_buyer_must_have_the_interest_on_a_mortgage_too() {
    let advice = |cash| {
        let game = debtor(0).pawned(A, &[39]).cash(B, 0).cash(C, cash).play("1+3").game;
        Narrator::new(game.board(), ["A", "B", "C"]).brief(&game).join(" ")
    };
    assert_has(advice(220), &["A trade can still save you", "to C for 200"]);
    assert_has(advice(219), &["no one has the cash"]);
}
