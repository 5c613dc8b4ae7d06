//! Rules 9 and 10: debt and bankruptcy.

use monopoly_core::{
    Action::{EndTurn, Sell},
    Decision, Status,
    game::Refusal,
};

use crate::support::scene::*;

#[test]
fn rule_9_cash_equal_to_the_debt_pays_it_and_zero_cash_plays_on() {
    let scene = scene(two().cash(A, 1_500)).roll(2);
    assert_eq!((scene.cash(A), scene.to_roll()), (0, Some(B)));
    assert_eq!(scene.roll(2).to_roll(), Some(A));
}

#[test]
fn rule_9_one_coin_short_the_player_must_sell_and_may_do_nothing_else() {
    let scene = scene(two().cash(A, 1_499).property(A, TUZLA, 0).property(A, BEBEK, 0)).roll(2);
    let status = scene.game.status();
    assert!(matches!(
        status,
        Status::Decision(A, Decision::Debt { amount: 1_500, creditor: None, .. })
    ));
    assert_eq!(scene.legal(), [Sell(TUZLA), Sell(BEBEK)]);
    assert!(matches!(scene.game.check(EndTurn), Err(Refusal::DebtFirst { amount: 1_500, .. })));
}

#[test]
fn rule_9_sales_go_on_until_the_debt_is_covered_and_then_it_is_paid() {
    let position = two().cash(A, 9_500).property(B, TUZLA, 3);
    let owing =
        scene(position.property(A, ESENYURT, 0).property(A, ARNAVUTKOY, 0).property(A, BEBEK, 0));
    let scene = owing.roll(4).act(Sell(ESENYURT));
    assert_eq!((scene.told(), scene.cash(B)), (vec!["A sold 1 for 8000".into()], 100_000));
    let scene = scene.act(Sell(ARNAVUTKOY));
    assert_eq!(scene.told(), ["A sold 5 for 8500", "A paid B 26000 Rent"]);
    assert_eq!((scene.cash(A), scene.game.owner(BEBEK), scene.to_roll()), (0, Some(A), Some(B)));
}

#[test]
fn rule_9_holds_for_cards_too() {
    for (card, paid) in
        [("Garnishment", "A paid bank 5000 Card"), ("Generosity", "A paid B 10000 Card")]
    {
        let scene =
            scene(two().cash(A, 0).property(A, BEBEK, 0)).roll(3).card(card).act(Sell(BEBEK));
        assert_eq!(scene.told()[1], paid);
    }
}

#[test]
fn rule_10_a_player_who_can_just_pay_by_selling_everything_is_not_bankrupt() {
    let owing =
        |cash| scene(two().cash(A, cash).property(A, ESENYURT, 1).property(B, TUZLA, 3)).roll(4);
    assert_eq!(owing(13_000).act(Sell(ESENYURT)).to_roll(), Some(B));
    assert!(owing(12_999).game.players()[0].is_bankrupt());
}

#[test]
fn rule_10_everything_is_sold_dearest_first_and_the_creditor_gets_only_what_there_is() {
    let position = three().cash(A, 7).place(A, ATASEHIR).property(C, monopoly_core::BlockId(20), 3);
    let scene =
        scene(position.property(A, ESENYURT, 3).property(A, TUZLA, 0).property(A, BEYKOZ, 0))
            .roll(4);
    let sales = ["A sold 8 for 11500", "A sold 4 for 8250", "A sold 1 for 23000"];
    assert_eq!(scene.told()[2..], [&sales[..], &["A paid C 42757 Rent", "A bankrupt"]].concat());
    assert_eq!([A, B, C].map(|seat| scene.cash(seat)), [0, 100_000, 142_757]);
    assert_eq!((scene.game.owner(ESENYURT), scene.game.houses(ESENYURT)), (None, 0));
}

#[test]
fn rule_10_with_nothing_to_sell_the_player_is_out_at_once_and_stays_out() {
    let scene = scene(three().cash(A, 0)).roll(2);
    assert_eq!(scene.told()[2..], ["A paid bank 0 Tax", "A bankrupt"]);
    assert!(
        scene.game.players().iter().map(|player| player.is_bankrupt()).eq([true, false, false])
    );
    let scene = scene.roll(2).roll(2);
    assert_eq!((scene.to_roll(), scene.game.turns_played()), (Some(B), 3));
}
