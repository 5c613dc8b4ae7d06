use monopoly_core::{Bot, Context, Driver, Pile, Policy, Script, from_fn, game::PositionBuilder};

use crate::support::{classic::*, scene::*};

/// What a bot answers to the decision that is due.
fn answer(mut bot: Bot, scene: Scene) -> String {
    let first = std::cell::RefCell::new((None, &mut bot));
    let spy = |cx: &mut Context<'_>| {
        let (first, bot) = &mut *first.borrow_mut();
        first.get_or_insert_with(|| bot.decide(cx));
        // No classic game takes this, so the driver stops.
        monopoly_core::Action::Build
    };
    let mut driver =
        scene.game.players().iter().fold(Driver::new(Script::new()), |it, _| it.seat(from_fn(spy)));
    driver.play_turn(&mut scene.game.clone(), &mut ()).unwrap_err();
    first.borrow().0.unwrap().to_string()
}

fn computer(position: PositionBuilder, lines: &str) -> String {
    answer(Bot::Computer, position.play(lines))
}

#[test]
fn rule_29_it_buys_whatever_its_cash_covers_and_raises_for_nothing() {
    assert_eq!(computer(table(2).cash(A, 60), "1+2"), "buy");
    assert_eq!(computer(table(2).cash(A, 59).owns(A, &[5]), "1+2"), "pass");
}

#[test]
fn rule_29_it_bids_by_tenths_up_to_the_price_or_its_reserve() {
    let cases = [
        (1_500, 7, "bid 27"),
        (1_500, 190, "bid 200"),
        (1_500, 200, "pass"),
        (215, 7, "bid 15"),
        (207, 7, "pass"),
    ];
    for (cash, high, expected) in cases {
        assert_eq!(computer(table(2).cash(A, cash), &format!("1+4; pass; bid {high}")), expected);
    }
}

#[test]
fn rule_30_in_jail_it_uses_a_card_or_pays_if_that_fits_or_throws() {
    let jailed = |cash| table(2).in_jail(A, 0).cash(A, cash);
    assert_eq!(computer(jailed(250).jail_card(A, Pile::Chest), ""), "card");
    assert_eq!([computer(jailed(250), ""), computer(jailed(249), "")], ["pay", "roll"]);
    assert_eq!(computer(table(2).owns(A, &BROWN), ""), "roll");
}

#[test]
fn rule_31_in_debt_it_mortgages_the_cheapest_or_else_sells_from_the_cheapest() {
    let owing = || table(2).cash(A, 0).built(A, &BROWN, &[1, 2]).built(A, &ORANGE, &[1, 1, 1]);
    assert_eq!(computer(owing().owns(A, &[5, 12, 28]), "1+3"), "mortgage 12");
    assert_eq!(computer(owing(), "1+3"), "sell-house 3");
}

#[test]
fn rule_31_it_redeems_what_it_receives_if_that_fits() {
    let given = |cash| computer(table(2).pawned(A, &[39]).cash(B, cash), "trade 1 give 39; accept");
    assert_eq!([given(420), given(419)], ["redeem 39", "pass"]);
}

#[test]
fn rule_32_at_the_end_it_builds_on_the_dearest_that_fits_then_redeems_then_ends() {
    let held = |cash| table(2).cash(A, cash).owns(A, &BROWN).owns(A, &DARK_BLUE).pawned(A, &[6]);
    assert_eq!(
        [400, 399, 249].map(|cash| computer(held(cash), "4+6")),
        ["build 39", "build 3", "end"]
    );
    let pawned = |cash| computer(table(2).cash(A, cash).pawned(A, &[6, 39]), "4+6");
    assert_eq!([420, 419, 254].map(pawned), ["redeem 39", "redeem 6", "end"]);
}

#[test]
fn rule_33_it_offers_twice_the_value_of_a_last_street_once_a_turn_in_the_first_quarter() {
    let wanting = || table(2).owns(A, &[3, 37]).owns(B, &[39]);
    assert_eq!(computer(wanting(), "1+2"), "trade 1 give $800 take 39");
    assert_eq!(computer(wanting(), "4+6"), "end");
    assert_eq!(computer(wanting(), "1+2; trade 1 take 39; pass"), "end");
    assert_eq!(computer(wanting().cash(A, 999), "1+2"), "end");
    assert_eq!(
        computer(table(2).owns(A, &[3, 37]).pawned(B, &[39]), "1+2"),
        "trade 1 give $400 take 39"
    );
}

#[test]
fn rule_33_it_swaps_for_the_lowest_street_that_the_other_wants_in_another_group() {
    let wanting = table(2).owns(A, &[3, 19, 37]).owns(B, &[1, 16, 18, 39]);
    assert_eq!(computer(wanting.cash(A, 0), "1+2"), "trade 1 give 19 take 1,$140");
}

#[test]
fn rule_34_it_accepts_face_value_and_wants_twice_for_a_group_that_only_the_other_completes() {
    let asked = |terms| {
        let position = table(2)
            .owns(A, &[3, 37])
            .owns(B, &[1, 5, 39])
            .owns(B, &ORANGE)
            .jail_card(B, Pile::Chest);
        computer(position, &format!("trade 1 {terms}"))
    };
    for terms in
        ["give $200 take 5", "give $50 take card", "give $800 take 39", "give 3,$340 take 39"]
    {
        assert_eq!(asked(terms), "accept", "{terms}");
    }
    for terms in [
        "give $199 take 5",
        "give $49 take card",
        "give $799 take 39",
        "give 3,$339 take 39",
        "give $1500 take 16",
        "give 3 take $61",
    ] {
        assert_eq!(asked(terms), "pass", "{terms}");
    }
}

#[test]
fn greedy_keeps_no_reserve_and_neither_makes_nor_accepts_offers() {
    let greedy = |position: PositionBuilder, lines| answer(Bot::Greedy, position.play(lines));
    assert_eq!(greedy(table(2).cash(A, 50).owns(A, &BROWN), "4+6"), "build 3");
    assert_eq!(greedy(table(2).owns(A, &[3]).owns(B, &[1]), "1+2"), "end");
    assert_eq!(greedy(table(2).owns(A, &[3]), "trade 1 give 3"), "pass");
}

#[test]
fn the_default_action_rolls_ends_raises_or_passes() {
    let default = |position: PositionBuilder, lines| {
        position.play(lines).game.default_action().map(|it| it.to_string())
    };
    assert_eq!(default(table(2).in_jail(A, 0).jail_card(A, Pile::Chest), "").unwrap(), "roll");
    assert_eq!(default(table(2), "4+6").unwrap(), "end");
    assert_eq!(default(table(2), "1+2").unwrap(), "pass");
    assert_eq!(default(table(2).cash(A, 0).owns(A, &[5, 39]), "1+3").unwrap(), "mortgage 5");
    assert_eq!(default(table(2), "roll"), None);
}
