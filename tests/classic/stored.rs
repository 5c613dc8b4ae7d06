//! A stored position is taken only if play could have reached it.

use monopoly_core::Pile;
use serde_json::{Value, json};

use crate::support::{classic::*, scene::*, stored::*};

fn auction() -> Scene {
    table(4).owns(B, &[5]).bankrupt(monopoly_core::Seat(3)).play("1+2; pass; bid 5")
}

fn debt() -> Scene {
    table(3).cash(A, 10).owns(A, &[39]).pawned(B, &[5]).play("1+3")
}

#[test]
fn the_piles_hold_their_own_cards_and_the_unseen_in_order() {
    assert_refused(
        &auction(),
        "piles",
        json!([{"/piles/0/unseen/0": 16}, {"/piles/0/unseen/0": 1, "/piles/0/unseen/1": 0}, {"/players/0/held_cards": [10]}]),
    );
}

#[test]
fn the_banks_stock_is_what_the_streets_leave() {
    assert!(edited(&auction(), &json!({"/houses_left": 31})).is_err());
}

#[test]
fn an_offer_was_refused_in_a_turn_that_has_begun() {
    let refused = table(2).owns(A, &[5]).turns_played(7).play("trade 1 give 5; pass");
    assert_refused(&refused, "offers_refused", json!([{"/players/0/offers_refused/last_turn": 8}]));
    assert!(edited(&refused, &json!({"/players/0/offers_refused/last_turn": 6})).is_ok());
}

#[test]
fn a_turn_remembers_only_what_can_have_happened_in_it() {
    assert_refused(
        &auction(),
        "turn",
        json!([
            {"/turn/started": false}, {"/turn/last_throw": 13}, {"/turn/last_throw": 1}, {"/turn/last_throw": 0},
            {"/turn/doubles": 4}, {"/turn/doubles": 3, "/turn/then": "throw"}, {"/turn/offers_made": 6}, {"/turn/then": "leave_jail"},
        ]),
    );
    assert_refused(
        &table(2).play(""),
        "turn",
        json!([
            {"/turn/offers_made": 1}, {"/phase": "move_dice"}, {"/turn/started": true, "/turn/doubles": 1},
        ]),
    );
    let thrice = table(2).at(A, 10).play("5+5; 6+6; pass; pass; pass; 1+1");
    assert_refused(&thrice, "turn", json!([{"/turn/then": "leave_jail"}]));
}

#[test]
fn only_a_prisoner_who_owes_the_fine_is_about_to_leave_by_it() {
    let fined =
        table(3).in_jail(A, 2).cash(A, 0).owns(A, &[39]).cash(B, 0).owns(B, &[37]).play("1+2");
    assert_refused(
        &fined,
        "turn",
        json!([{"/phase/raising/amount": 49}, {"/phase/raising/debtor": 1}, {"/players/0/in_jail": false, "/players/0/throws_in_jail": 0}]),
    );
    let ruined = table(3).in_jail(A, 2).cash(A, 0).pawned(A, &[1, 3]).play("1+2");
    assert_eq!(ruined.due(), "B auction");
    assert_refused(&ruined, "phase", json!([{"/phase": "end", "/turn/to_auction": []}]));
}

#[test]
fn what_is_still_to_be_done_fits_what_is_being_done() {
    let pawned = || table(3).pawned(B, &[5, 15]);
    assert_refused(
        &pawned().play("1+2"),
        "agenda",
        json!([{"/turn/to_auction": [1]}, {"/turn/to_ask_about": [5]}]),
    );
    assert_refused(
        &pawned().play("1+2; pass"),
        "agenda",
        json!([{"/turn/to_auction": [5]}, {"/turn/to_auction": [3]}, {"/turn/to_ask_about": [5]}]),
    );
    assert_refused(
        &debt(),
        "agenda",
        json!([{"/turn/to_auction": [1]}, {"/turn/to_ask_about": [5]}]),
    );
    assert_refused(
        &pawned().play("trade 1 take 5,15; accept"),
        "agenda",
        json!([{"/turn/to_auction": [1]}, {"/turn/to_ask_about": [5]}, {"/turn/to_ask_about": [1]}]),
    );
    let heir = table(3).cash(A, 0).pawned(A, &[39]).cash(B, 0).owns(B, &[3]).play("1+2");
    assert_eq!(heir.due(), "B debt");
    assert_refused(
        &heir,
        "agenda",
        json!([{"/turn/to_settle_with": [2], "/turn/owed_to_each": 5}]),
    );
}

#[test]
fn the_debts_of_a_card_are_with_others_who_are_still_in() {
    let birthday = table(3).cash(B, 0).owns(B, &[39]).play("1+1; Birthday");
    assert_refused(
        &birthday,
        "agenda",
        json!([
            {"/turn/to_settle_with": [0]}, {"/turn/to_settle_with": [3]}, {"/turn/to_settle_with": []},
            {"/turn/owed_to_each": i64::MIN}, {"/turn/owed_to_each": i64::MAX},
        ]),
    );
}

#[test]
fn an_auction_is_of_an_unsold_property_between_players_who_can_pay() {
    assert_refused(
        &auction(),
        "phase",
        json!([
            {"/phase/auction/high_bid": 1_501}, {"/phase/auction/high_bid": 0}, {"/phase/auction/high_bidder": null},
            {"/phase/auction/asked": 1}, {"/phase/auction/block": 5}, {"/phase/auction/block": 4},
            {"/phase/auction/bidders": [1, 2, 3]}, {"/phase/auction/bidders": [0, 1]}, {"/phase/auction/bidders": [0, 2]},
        ]),
    );
    let open = json!({"auction": {"block": 3, "high_bid": 0, "high_bidder": null, "bidders": [0, 1], "asked": 1}});
    assert!(edited(&table(2).play("1+2"), &json!({"/phase": open})).is_ok());
    assert_refused(
        &table_with(2, |it| it.auctions(false)).play("1+2"),
        "phase",
        json!([{"/phase": open}]),
    );
}

#[test]
fn a_debt_is_more_than_the_cash_and_no_more_than_can_be_raised() {
    for amount in [11, 210] {
        assert!(edited(&debt(), &json!({"/phase/raising/amount": amount})).is_ok());
    }
    assert_refused(
        &debt(),
        "phase",
        json!([
            {"/phase/raising/amount": 10}, {"/phase/raising/amount": 211}, {"/phase/raising/debtor": 8},
            {"/phase/raising/creditor": 1}, {"/phase/raising/reason": "rent"}, {"/phase/raising/reason": "salary"},
            {"/phase/raising/reason": "rent", "/phase/raising/creditor": 0},
        ]),
    );
}

#[test]
fn a_phase_fits_where_the_mover_stands_and_what_they_have_thrown() {
    let phases = |names: Value| {
        names.as_array().unwrap().iter().map(|name| json!({"/phase": name})).collect()
    };
    let (chance, rent) = (json!({"draw": {"pile": "chance"}}), json!({"rent_dice": {"times": 10}}));
    let cases = [
        (table(2).play(""), json!(["jail", "over", "just_bought"])),
        (table(2).in_jail(A, 0).play(""), json!(["roll"])),
        (table(2).in_jail(A, 0).play("1+2"), json!(["jail"])),
        (table(2).play("1+2"), json!(["roll", chance, rent, {"mortgaged": {"block": 5}}])),
        (table(2).play("2+2"), json!(["end", "offer"])),
        (table(2).play("1+2; buy"), json!(["offer"])),
        (table(2).play("3+4; Dividend"), json!([chance])),
        (table(2).at(A, 5).play("3+4"), json!([rent])),
        (table(2).owns(B, &[5]).play("2+3"), json!([rent])),
        (table(2).owns(B, &[12]).play("3+4; Meter Reading"), json!([{"rent_dice": {"times": 9}}])),
    ];
    for (scene, names) in cases {
        assert_refused(&scene, "", phases(names));
    }
    for (block, phase) in [(3, json!("offer")), (7, chance), (12, rent)] {
        let unmoved = table(2).owns(B, &[12]).owns(A, &[5]).at(A, block).play("mortgage 5");
        assert_refused(&unmoved, "phase", json!([{"/phase": phase}]));
    }
    assert_refused(&table(2).play("3+4"), "phase", json!([{"/phase/draw/pile": "chest"}]));
    assert_refused(&table(2).play("1+2; buy"), "phase", json!([{"/phase": "over"}]));
}

#[test]
fn an_open_trade_was_offered_and_can_be_carried_out() {
    let offer = table(2).jail_card(A, Pile::Chest).play("trade 1 give card take $1500");
    assert_refused(&offer, "phase", json!([{"/turn/offers_made": 0}, {"/players/1/cash": 1_499}]));
}

#[test]
fn a_game_that_is_over_has_no_turn() {
    let over = table(2).cash(A, 0).play("1+3");
    assert_refused(&over, "phase", json!([{"/turn/started": true}, {"/phase": "roll"}]));
}
