use crate::support::{classic::*, scene::*};

#[test]
fn rule_13_houses_go_only_on_the_streets_of_a_complete_group_with_no_mortgage() {
    let held = table(2).owns(A, &[5, 15, 25, 35, 6, 8, 1]).pawned(A, &[3]).owns(B, &[9]).play("");
    held.assert_refuses("build 5", "only on streets");
    held.assert_refuses("build 6", "You need Connecticut Avenue too");
    held.assert_refuses("build 9", "You don't own Connecticut Avenue");
    held.assert_refuses("build 1", "Redeem Baltic Avenue first");
    held.play("redeem 3; build 1").assert_told("A built house 1 on 1 for 50");
}

#[test]
fn rule_13_houses_go_up_evenly_for_cash_in_hand() {
    let one = table(2).cash(A, 149).owns(A, &LIGHT_BLUE).play("build 6");
    one.assert_refuses("build 6", "Build on Vermont Avenue first: houses go up evenly");
    one.play("build 9").assert_refuses("build 8", "costs 50, and you have 49");
}

#[test]
fn rule_13_a_hotel_gives_four_houses_back_and_is_built_once() {
    let hotel = table(2).built(A, &BROWN, &[4, 4]).play("build 3");
    assert_eq!((hotel.stock(), hotel.cash(A)), ((28, 11), 1_450));
    hotel.assert_refuses("build 3", "no room");
    assert_eq!(hotel.play("build 1").stock(), (32, 10));
}

#[test]
fn rule_13_what_the_bank_lacks_is_not_built_and_each_lack_stops_only_its_kind() {
    let held = |houses, hotels| {
        table_with(2, |it| it.houses(houses).hotels(hotels))
            .built(A, &BROWN, &[4, 4])
            .owns(A, &DARK_BLUE)
            .play("")
    };
    held(9, 0).assert_refuses("build 1", "no hotel left");
    held(9, 0).play("build 37").assert_refuses("build 39", "no house left");
    assert_eq!(held(8, 1).play("build 1; build 37").stock(), (3, 0));
}

#[test]
fn rule_14_houses_come_down_evenly_for_half_their_price() {
    let held = table(2).built(A, &BROWN, &[1, 2]).play("");
    held.assert_refuses("sell-house 1", "Sell from Baltic Avenue first");
    let bare = held.play("sell-house 3; sell-house 3");
    bare.assert_told("A cut 3 to 0 for 25");
    bare.assert_refuses("sell-house 3", "no house to sell");
}

#[test]
fn rule_14_half_an_odd_house_price_is_rounded_down_for_each_level() {
    let odd = monopoly_core::Block::street("Odd", "own", 10, &[1; 6], 7);
    let out = table_with(2, |it| it.replace(1, odd)).built(A, &[1], &[3]).cash(A, 0).play("1+3");
    assert!(out.told().contains(&"A cut 1 to 0 for 9".into()));
}

#[test]
fn rule_14_selling_a_hotel_takes_four_houses() {
    let sold = table_with(2, |it| it.houses(4)).built(A, &BROWN, &[5, 5]).play("sell-house 1");
    assert_eq!((sold.levels(&BROWN), sold.stock(), sold.cash(A)), (vec![4, 5], (0, 11), 1_525));
}

#[test]
fn rule_15_in_a_shortage_all_hotels_go_and_the_houses_are_spread_with_odd_ones_highest() {
    let short =
        |houses, levels| table_with(2, |it| it.houses(houses)).built(A, &ORANGE, levels).play("");
    let before = short(7, &[4, 5, 5]);
    assert_eq!(before.game.cost_of(before.parse("sell-house 18")), Ok(-350));
    let sold = before.play("sell-house 18");
    sold.assert_told(
        "turn 1 A; A cut 16 to 2 for 100; A cut 18 to 2 for 150; A cut 19 to 3 for 100",
    );
    assert_eq!(sold.stock(), (0, 12));
    assert_eq!(short(0, &[5, 5, 5]).play("sell-house 16").levels(&ORANGE), [0, 0, 0]);
    short(11, &[5, 4, 4]).play("sell-house 16").assert_told("turn 1 A; A cut 16 to 3 for 100");
}

#[test]
fn rule_16_a_mortgage_needs_a_bare_group_and_its_interest_is_a_tenth_of_it_rounded_up() {
    let held = table(2).built(A, &BROWN, &[0, 1]).owns(A, &[12]).play("");
    held.assert_refuses("mortgage 1", "Baltic Avenue has buildings");
    held.assert_refuses("redeem 12", "isn't mortgaged");
    let pawned = held.play("mortgage 12");
    assert_eq!(pawned.cash(A), 1_575);
    pawned.assert_refuses("mortgage 12", "mortgaged already");
    pawned.play("redeem 12").assert_told("A redeemed 12 for 83");
    table(2).cash(A, 82).pawned(A, &[12]).play("").assert_refuses("redeem 12", "costs 83");
}

#[test]
fn rule_17_the_receiver_pays_the_interest_as_one_debt_and_is_asked_about_each_by_rising_id() {
    let received = table(2).pawned(A, &[39, 12]).play("trade 1 give 12,39; accept");
    received.assert_told("B accepted; A gave B 12; A gave B 39; B paid bank 28 Interest");
    assert_eq!(
        (received.due(), received.listed()),
        ("B mortgaged".into(), "pass; redeem 12".into())
    );
    received.assert_refuses("redeem 39", "first redeem Electric Company or pass");
    let redeemed = received.play("redeem 12");
    redeemed.assert_told("B redeemed 12 for 75");
    redeemed.play("pass; 4+6; end; redeem 39").assert_told("turn 2 B; B redeemed 39 for 220");
}

#[test]
fn rule_17_redeeming_on_receipt_takes_cash_in_hand() {
    let given = |cash| {
        table(2).pawned(A, &[39]).owns(B, &[5]).cash(B, cash).play("trade 1 give 39; accept")
    };
    assert_eq!(
        (given(219).listed(), given(220).listed()),
        ("pass".into(), "pass; redeem 39".into())
    );
}
