use monopoly_core::{Action, Pile, game::PositionBuilder};

use crate::support::{classic::*, scene::*};

/// A will owe 200 in tax after a throw of 4.
fn debtor(cash: i64) -> PositionBuilder {
    under("trade_in_debt=true counter_offers=2", 3).cash(A, cash)
}

#[test]
fn rule_39_the_debt_is_paid_once_a_trade_has_brought_the_cash() {
    let sold = debtor(150).owns(A, &[5]).play("1+3; trade 1 give 5 take $50; accept");
    sold.assert_told("B accepted; B paid A 50 Trade; A gave B 5; A paid bank 200 Tax");
    assert_eq!((sold.due(), sold.cash(A)), ("A end".into(), 0));
}

#[test]
fn rule_39_the_debtor_is_back_at_the_debt_if_the_cash_does_not_cover_it() {
    for answer in ["accept", "pass"] {
        let back = debtor(150).owns(A, &[5, 15]).play("1+3; trade 1 give 5").play(answer);
        assert_eq!((back.due(), back.game.offers_left(A)), ("A debt".into(), 4));
    }
}

#[test]
fn rule_39_redemptions_come_before_the_debt() {
    let asked =
        debtor(0).owns(A, &[39]).pawned(B, &[5]).play("1+3; trade 1 give 39 take 5,$210; accept");
    assert_eq!((asked.due(), asked.cash(A)), ("A mortgaged".into(), 200));
    assert_eq!(asked.play("redeem 5").due(), "A debt");
}

#[test]
fn rule_39_every_offer_of_the_exchange_must_leave_the_debtor_able_to_pay() {
    let owing = || debtor(0).owns(A, &[5]).pawned(B, &[15]).owns(B, &[1]).play("1+3");
    owing().assert_refuses("trade 1 give 5 take $199", "A would still be 1 short");
    owing().assert_refuses("trade 1 give 5 take 15,$209", "A would still be 1 short");
    owing().assert_refuses("trade 1 give 5 take 1,$169", "A would still be 1 short");
    let asked = owing().play("trade 1 give 5 take $250");
    asked.assert_refuses("trade 0 give $199 take 5", "A would still be 1 short");
    assert_eq!(asked.play("trade 0 give $170,1 take 5; accept; mortgage 1").due(), "A end");
}

#[test]
fn rule_39_a_hopeless_debtor_is_asked_if_they_own_a_property_or_a_jail_card() {
    assert_eq!(debtor(0).pawned(A, &[5]).play("1+3").listed(), "bankrupt");
    assert_eq!(debtor(0).jail_card(A, Pile::Chest).play("1+3").due(), "A debt");
    assert_eq!(debtor(199).play("1+3").due(), "B roll");
}

#[test]
fn rule_39_bankrupt_is_legal_and_the_default_only_while_raising_cannot_cover_the_debt() {
    let able = debtor(100).owns(A, &[5]).play("1+3");
    able.assert_refuses("bankrupt", "raising everything can't cover");
    assert_eq!(able.game.default_action(), Some(able.parse("mortgage 5")));
    let hopeless = debtor(99).owns(A, &[5]).play("1+3");
    assert_eq!(
        (hopeless.game.default_action(), hopeless.game.plan_raising()),
        (Some(Action::GoBankrupt), vec![])
    );
    hopeless
        .play("bankrupt")
        .assert_told("A paid bank 99 Tax; A gave bank 5; A bankrupt; auction of 5");
}

#[test]
fn rule_39_there_is_no_trading_out_of_interest() {
    let heir = || debtor(0).pawned(A, &[39]).cash(B, 0);
    let owing = heir().owns(B, &[3]).play("1+2; bankrupt");
    assert_eq!(owing.due(), "B debt");
    owing.assert_refuses("trade 2 give 3 take $100", "while you owe interest");
    let ruined = heir()
        .pawned(B, &[1])
        .at(A, 0)
        .jail_card(B, Pile::Chest)
        .owns(B, &[3])
        .pawned(A, &[37])
        .play("1+2; bankrupt");
    assert!(ruined.game.players()[1].is_bankrupt());
}

#[test]
fn rule_39_a_debtor_who_is_not_the_mover_trades_and_the_cards_other_debts_go_on() {
    let birthday = debtor(0).cash(B, 0).pawned(B, &[39]).play("1+1; Birthday");
    let sold = birthday.play("trade 2 give 39 take $10; accept; pass");
    sold.assert_told("C passed; B paid A 10 Card; C paid A 10 Card");
    assert_eq!(sold.due(), "A roll");
}

#[test]
fn rule_39_a_prisoner_who_trades_for_the_fine_then_moves_by_their_throw() {
    let freed =
        debtor(0).in_jail(A, 2).pawned(A, &[1]).play("4+6; trade 1 give 1 take $50; accept; pass");
    assert_eq!((freed.place(A), freed.cash(A), freed.due()), (20, 0, "A end".into()));
}
