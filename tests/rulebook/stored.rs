//! Stored positions in the middle of the settings' rules.

use monopoly_core::{Effect, FortuneCard, Pile};
use serde_json::json;

use crate::support::{classic::*, scene::*, stored::*};

#[test]
fn a_haggle_in_debt_is_the_debtors_and_would_save_them() {
    let owing =
        under("trade_in_debt=true counter_offers=2", 3).cash(A, 0).owns(A, &[5]).play("1+3");
    let countered = owing.play("trade 1 give 5 take $300; trade 0 give $200 take 5");
    assert_refused(
        &countered,
        "phase",
        json!([
            {"/phase/haggle/counter_offers": 3}, {"/phase/haggle/counter_offers": 2}, {"/phase/haggle/proposer": 9},
            {"/phase/haggle/terms/cash": 199}, {"/turn/waiting_debt/amount": 201}, {"/turn/offers_made": 0},
        ]),
    );
    assert_refused(
        &countered,
        "agenda",
        json!([
            {"/turn/waiting_debt/reason": "interest"}, {"/turn/waiting_debt/debtor": 2}, {"/turn/waiting_debt/debtor": 8},
            {"/turn/waiting_debt/amount": i64::MIN}, {"/phase": "end"},
        ]),
    );
}

#[test]
fn a_debt_that_waits_for_the_question_about_a_mortgage_can_be_paid() {
    let owing = under("trade_in_debt=true", 2).cash(A, 0).pawned(A, &[5]).play("1+3");
    let sold = owing.play("trade 1 give 5 take $200; accept");
    assert_refused(&sold, "agenda", json!([{"/turn/waiting_debt/amount": 201}]));
}

#[test]
fn nothing_waits_behind_an_offer_but_a_debt() {
    let offered = table(2).owns(A, &[5]).play("trade 1 give 5");
    let edit = json!([{"/turn/to_settle_with": [1], "/turn/owed_to_each": 5}]);
    assert_refused(&offered, "agenda", edit);
}

#[test]
fn a_choice_of_paying_or_drawing_follows_a_card_that_gives_it() {
    let deck = [
        FortuneCard::in_pile(Pile::Chest, "Choice", Effect::PayOrDraw(10)),
        FortuneCard::in_pile(Pile::Chance, "Gift", Effect::Collect(7)),
    ];
    let position = || table_with(2, |board| board.deck(deck.clone()));
    let asked = position().play("1+1; Choice");
    assert_refused(&asked, "phase", json!([{"/phase/pay_or_draw/amount": 11}]));
    let phase = json!(asked.game)["position"]["phase"].clone();
    assert_refused(&position().play("1+2"), "phase", json!([{"/phase": phase}]));
    let drawing = asked.play("draw");
    assert_eq!(edited(&drawing, &json!({})).unwrap(), drawing.game);
}

#[test]
fn only_a_setting_lets_others_than_the_mover_have_made_offers() {
    let asked = under("any_time=true", 2).owns(B, &[5]).play("as 1 trade 0 give 5");
    assert_refused(
        &asked,
        "",
        json!([{"/turn/offers_made_by": [0, 6]}, {"/turn/offers_made_by": [1, 1]}, {"/turn/offers_made_by": [0, 1, 1]}]),
    );
    let mut stored = json!(asked.game);
    stored["board"]["rules"]["any_time"] = false.into();
    assert!(serde_json::from_value::<monopoly_core::Game>(stored).is_err());
}

#[test]
fn an_auction_of_a_building_is_of_the_last_one_between_rivals_who_can_pay() {
    let rivals = under("building_auctions=true houses=1 least_bid=10", 3)
        .owns(A, &BROWN)
        .owns(B, &DARK_BLUE);
    let bid = rivals.play("build 1; bid 10");
    assert_refused(
        &bid,
        "phase",
        json!([
            {"/phase/building_auction/high_bid": 9}, {"/phase/building_auction/high_bid": 1_301}, {"/phase/building_auction/high_bidder": null},
            {"/phase/building_auction/asked": 1}, {"/phase/building_auction/bidders": [0, 1, 2]}, {"/phase/building_auction/block": 37},
            {"/phase/building_auction/block": 65}, {"/players/0/cash": 49},
        ]),
    );
    assert_refused(
        &bid.play("pass"),
        "phase",
        json!([{"/phase/site/winner": 2}, {"/phase/site/winner": 9}, {"/phase/site/hotel": true}, {"/players/1/cash": 199}]),
    );
}

#[test]
fn an_opening_comes_before_anything_else() {
    let throwing = new_game("opening_throw=true dealt_deeds=1", 3).play("3+4");
    assert_refused(
        &throwing,
        "phase",
        json!([
            {"/phase/opening_throw/to_throw": []}, {"/phase/opening_throw/to_throw": [0, 1]}, {"/phase/opening_throw/to_throw": [3]},
            {"/phase/opening_throw/best": 13}, {"/phase/opening_throw/leaders": []}, {"/turns_played": 1}, {"/players/0/place": 1},
        ]),
    );
    assert_refused(
        &throwing.play("1+2; 1+2; deal 1; deal 3; deal 5"),
        "phase",
        json!([{"/phase": "deal"}]),
    );
}

#[test]
fn a_game_goes_past_its_limit_only_to_finish_a_round() {
    let last = under("equal_turns=true turn_limit=1", 3).play("4+6; end; 4+6; end");
    assert_refused(
        &last,
        "",
        json!([{"/first_mover": 2}, {"/first_mover": 3}, {"/first_mover": null}, {"/turns_played": 4}]),
    );
    assert_refused(&last.play("4+6; end"), "phase", json!([{"/phase": "roll"}]));
}

#[test]
fn a_game_that_bankruptcies_ended_is_stored_as_over() {
    let over = under("bankruptcies_to_end=1", 4).cash(A, 0).cash(C, 1_501).play("1+3");
    assert_refused(
        &over,
        "bankrupt players",
        json!([{"/phase": "roll", "/turn_of": 1}, {"/players/1/bankrupt": true, "/players/1/cash": 0}]),
    );
}
