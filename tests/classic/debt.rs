use monopoly_core::{BlockId, Pile, game::EndReason};

use crate::support::{classic::*, scene::*};

#[test]
fn rule_23_cash_that_exactly_covers_a_debt_pays_it_and_zero_is_no_bankruptcy() {
    let paid = table(2).cash(A, 200).play("1+3");
    assert_eq!((paid.cash(A), paid.due()), (0, "A end".into()));
}

#[test]
fn rule_24_a_debtor_who_can_just_raise_the_debt_does_and_one_coin_less_is_bankrupt_at_once() {
    let owing =
        |cash| table(3).cash(A, cash).built(A, &BROWN, &[1, 1]).pawned(A, &[39]).play("1+3");
    assert!(owing(89).game.players()[0].is_bankrupt());
    assert_eq!(owing(90).listed(), "sell-house 1; sell-house 3");
    let paid = owing(90).play("sell-house 1; sell-house 3; mortgage 1; mortgage 3");
    paid.assert_told("A mortgaged 3 for 30; A paid bank 200 Tax");
    assert_eq!((paid.cash(A), paid.due()), (0, "A end".into()));
}

#[test]
fn rule_25_buildings_are_sold_and_the_creditor_gets_the_cash_the_properties_and_the_cards() {
    let position =
        table(3).cash(A, 7).at(A, 36).built(A, &BROWN, &[5, 4]).jail_card(A, Pile::Chance);
    let out = position.built(C, &DARK_BLUE, &[5, 5]).play("1+2");
    out.assert_told(
        "A threw 1 2 Move; A moved 36 to 39; A cut 1 to 0 for 125; A cut 3 to 0 for 100; \
         A paid C 232 Rent; A gave C 1; A gave C 3; A gave C card 10; A bankrupt",
    );
    assert_eq!(
        (out.purses(), out.stock(), out.due()),
        (vec![0, 1_500, 1_732], (32, 10), "B roll".into())
    );
}

#[test]
fn rule_25_the_last_player_wins_there_and_then_with_no_interest_to_pay() {
    let over = table(2).cash(A, 0).pawned(A, &[39]).cash(B, 0).owns(B, &[3]).play("1+2");
    over.assert_told(
        "A threw 1 2 Move; A moved 0 to 3; A gave B 39; A bankrupt; won by B LastSolvent",
    );
    assert_eq!(over.game.turns_played(), 1);
}

#[test]
fn rule_26_the_creditor_owes_the_interest_and_is_the_one_who_is_asked() {
    let owing = table(3).cash(A, 0).pawned(A, &[39]).cash(C, 0).owns(C, &[3]).play("1+2");
    assert_eq!(owing.due(), "C debt");
    let asked = owing.play("mortgage 3");
    assert_eq!(
        (asked.due(), asked.cash(C), asked.game.turns_played()),
        ("C mortgaged".into(), 10, 0)
    );
    assert_eq!(asked.play("pass").due(), "B roll");
}

#[test]
fn rule_26_the_interest_can_bankrupt_the_creditor_to_the_bank() {
    let chain = table(4).cash(A, 0).pawned(A, &[25, 35, 39]).cash(B, 0).owns(B, &[3]).play("1+2");
    assert!(chain.told().join("; ").ends_with(
        "B gave bank 3; B gave bank 25; B gave bank 35; B gave bank 39; B bankrupt; auction of 3"
    ));
    assert_eq!(chain.due(), "C auction");
    assert_eq!(chain.play(&["pass"; 8].join("; ")).due(), "C roll");
}

#[test]
fn rule_27_what_goes_to_the_bank_loses_its_mortgage_and_is_auctioned_by_rising_id() {
    let out = table(3).cash(A, 0).pawned(A, &[39, 5]).jail_card(A, Pile::Chest).play("1+3");
    out.assert_told("A threw 1 3 Move; A moved 0 to 4; A gave bank 5; A gave bank 39; A gave bank card 18; A bankrupt; auction of 5");
    let first = out.play("bid 9; pass");
    first.assert_told("C passed; B bought 5 for 9; auction of 39");
    assert!(!first.game.is_mortgaged(BlockId(5)));
    assert_eq!(first.play("pass; pass").due(), "B roll");
}

#[test]
fn rule_28_net_worth_counts_prices_less_mortgages_and_each_level_at_its_price() {
    let held = table(2).cash(A, 1).built(A, &BROWN, &[5, 4]).pawned(A, &[12]).play("");
    assert_eq!(held.game.net_worth(A), 1 + 120 + 9 * 50 + 75);
}

#[test]
fn rule_28_at_the_turn_limit_the_highest_net_worth_wins_and_a_shared_top_is_a_draw() {
    for (cash, winner) in [(1_299, Some(A)), (1_300, None), (1_301, Some(B))] {
        let over = table_with(2, |it| it.turn_limit(Some(1)))
            .cash(B, cash)
            .pawned(B, &[39])
            .play("4+6; end");
        let outcome = over.game.outcome().unwrap();
        assert_eq!((outcome.winner, outcome.reason), (winner, EndReason::TurnLimit));
    }
}
