//! Offers that don't stop the game, and taking any offer back.

use monopoly_core::{BlockId, game::PositionBuilder};

use crate::support::{Sitting, all_events, asked, assert_has, classic::*, scene::*};

fn position() -> PositionBuilder {
    under("any_time=true counter_offers=2 trade_in_debt=true", 3).owns(B, &BROWN).owns(C, &[5, 39])
}

/// Ada is offered Vermont Avenue, so no trade can be made yet.
fn during_a_question() -> Sitting {
    Sitting::new(position().play("3+5").game, "HHH")
}

#[test]
fn the_game_goes_on_and_an_acceptance_is_carried_out_at_the_first_legal_moment() {
    let mut table = during_a_question();
    assert_eq!(
        table.say(B, "post Cy give $300 take reading"),
        "B posted 1: trade 2 give $300 take 5"
    );
    assert_eq!((table.say(C, "accept 1"), asked(&table.0)), ("C agreed".into(), Some(A)));
    assert_has(table.say(B, "withdraw 1"), &["isn't open"]);
    assert_eq!(
        table.say(A, "buy"),
        "A bought 8 for 100; B offered trade 2 give $300 take 5; C accepted; B paid C 300 Trade; C gave B 5"
    );
    assert_eq!(
        (table.0.offers(), asked(&table.0), all_events(&table.0).len()),
        (&[][..], Some(A), 7)
    );
}

#[test]
fn a_late_answer_cannot_take_other_terms() {
    let mut table = during_a_question();
    table.say(B, "post Cy give $300 take reading");
    assert_eq!(
        table.say(B, "post Cy give $3 take reading"),
        "B withdrew; B posted 2: trade 2 give $3 take 5"
    );
    assert_has(table.say(C, "accept 1"), &["Offer 1 isn't open"]);
    assert_has(table.say(C, "accept"), &["as in: accept 2"]);
    assert_has(table.say(A, "accept 2"), &["Offer 2 isn't open to you"]);
    assert_eq!(table.say(C, "counter #2 $400"), "C declined; C posted 3: trade 1 give 5 take $400");
    assert_eq!((table.say(B, "decline 3"), table.0.offers()), ("B declined".into(), &[][..]));
}

#[test]
fn an_offer_lapses_when_anything_in_it_changes_or_it_is_no_longer_legal() {
    for (seat, line) in [
        (B, "mortgage 1"),
        (B, "build 3"),
        (C, "mortgage 5"),
        (C, "resign"),
        (B, "trade 0 give $1,400 take card"),
    ] {
        let mut table = Sitting::new(
            position().jail_card(A, monopoly_core::Pile::Chance).build().unwrap(),
            "HHH",
        );
        table.say(B, "post Cy give 1, $200 take 5");
        assert!(!table.say(C, "mortgage 39").contains("lapsed"), "that isn't in it");
        let told = table.say(seat, line) + &table.say(A, "accept");
        assert!(told.contains("B's lapsed") && table.0.offers().is_empty(), "{line}: {told}");
    }
}

#[test]
fn an_offer_lapses_on_a_redemption_and_on_its_undo() {
    let mut table = Sitting::new(position().mortgaged(BlockId(5)).build().unwrap(), "HHH");
    table.say(B, "post Cy give $90 take 5");
    assert_has(table.say(C, "redeem 5"), &["C redeemed 5 for 110; B's lapsed"]);
    table.0 = table.0.with_rule(monopoly_core::Undo::Any);
    table.say(B, "post Cy give $200 take 5");
    assert_eq!(table.say(C, "undo"), "C undid; B's lapsed");
}

#[test]
fn a_bot_answers_at_once_and_posting_needs_any_time() {
    let mut table = Sitting::new(position().build().unwrap(), "HHB");
    assert_has(table.say(B, "post Cy give $500 take 5"), &["B offered", "C accepted"]);
    let mut plain =
        Sitting::new(crate::support::classic::table(2).owns(B, &[5]).build().unwrap(), "HH");
    assert_has(plain.say(A, "post Bo give $500 take 5"), &["no trades out of turn"]);
}

#[test]
fn only_its_proposer_can_withdraw_an_open_offer_and_a_debt_is_then_due_again() {
    let mut table = Sitting::new(position().cash(A, 0).owns(A, &[37]).play("1+3").game, "HHH");
    table.say(A, "trade Bo give 37 take $400");
    assert_eq!(table.say(A, "bankrupt"), "Bo must answer your offer first: wait, or withdraw it.");
    assert_eq!(table.say(C, "mortgage 5"), "Bo must decide first, so wait a moment.");
    assert_has(table.say(B, "withdraw"), &["no single offer"]);
    assert_eq!((table.say(A, "withdraw"), table.0.game().offers_left(A)), ("A withdrew".into(), 4));
    assert_has(table.say(A, "end"), &["your debt of 200"]);
}

#[test]
fn a_save_with_a_made_up_offer_is_refused() {
    let mut table = during_a_question();
    table.say(B, "post Cy give $300 take reading");
    let forged = table.0.to_json().unwrap().replace("\"cash\": 300", "\"cash\": 3");
    assert_has(monopoly_core::Session::from_json(forged).unwrap_err(), &["offers: expected"]);
}
