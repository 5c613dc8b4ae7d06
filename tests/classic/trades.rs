use monopoly_core::{BlockId, Pile, Trade};

use crate::support::{classic::*, scene::*};

#[test]
fn rule_21_a_trade_moves_something_that_is_owned_to_another_player_who_is_in() {
    let held = table(3).bankrupt(C).owns(A, &[5]).owns(B, &[15]).play("");
    held.assert_refuses("trade 1 give $10", "at least one property or card");
    held.assert_refuses("trade 1 give 15", "You don't own Pennsylvania Railroad");
    held.assert_refuses("trade 1 take 25", "doesn't belong to B");
    held.assert_refuses("trade 1 give card", "held by A");
    held.assert_refuses("trade 1 take card", "held by B");
    for seat in [0, 2, 3, 200] {
        held.assert_refuses(&format!("trade {seat} give 5"), "another player who is still in");
    }
    assert!(held.game.check(Trade::with(B).give(BlockId(64 + 5)).into()).is_err());
}

#[test]
fn rule_21_no_street_of_a_group_with_buildings_is_traded() {
    let held = table(2).built(A, &BROWN, &[0, 1]).built(B, &DARK_BLUE, &[1, 0]).play("");
    held.assert_refuses("trade 1 give 1", "Baltic Avenue has buildings");
    held.assert_refuses("trade 1 take 39", "Park Place has buildings");
}

#[test]
fn rule_21_both_sides_must_have_the_cash_and_then_the_interest_in_hand() {
    let held = table(2).cash(A, 100).cash(B, 5).pawned(A, &[5]).pawned(B, &[39]).play("");
    held.assert_refuses("trade 1 give $81 take 39", "A would be 1 short");
    held.assert_refuses("trade 1 give 5,$4", "B would be 1 short");
    assert_eq!(held.game.cost_of(held.parse("trade 1 give $80 take 39")), Ok(100));
    for cash in [i64::MIN, i64::MAX] {
        assert!(
            held.game
                .check(Trade::with(B).give(BlockId(5)).take(BlockId(39)).pay(cash).into())
                .is_err()
        );
    }
    let asked = held.play("trade 1 give 5,$80 take 39");
    assert_eq!(asked.game.cost_of(asked.parse("accept")), Ok(-70));
    assert_eq!(asked.play("accept").purses(), [0, 75]);
}

#[test]
fn rule_21_there_are_no_counter_offers_and_no_trades_in_debt() {
    let asked = table(2).owns(A, &[5]).owns(B, &[15]).play("trade 1 give 5");
    assert_eq!(
        (asked.due(), asked.listed(), asked.game.turn_of()),
        ("B trade".into(), "pass; accept".into(), A)
    );
    asked.assert_refuses("trade 0 take 5", "first accept the trade or pass");
    table(2)
        .cash(A, 150)
        .owns(A, &[5])
        .play("1+3")
        .assert_refuses("trade 1 give 5 take $100", "your debt of 200");
}

#[test]
fn a_turn_allows_only_so_many_offers() {
    let allowed = |offers| table_with(2, |it| it.trade_offers(offers)).owns(A, &[5]);
    allowed(0).play("").assert_refuses("trade 1 give 5", "without trades");
    let spent = allowed(2).play("trade 1 give 5; pass; 4+6; trade 1 give 5; pass");
    spent.assert_refuses("trade 1 give 5", "a turn allows 2");
    assert_eq!((spent.game.offers_left(A), spent.play("end").game.offers_left(B)), (0, 2));
}

#[test]
fn rule_22_cash_moves_then_properties_then_cards_then_interest_and_the_mover_is_asked_first() {
    let position = table(2)
        .pawned(A, &[5])
        .pawned(B, &[39])
        .owns(B, &[1])
        .jail_card(A, Pile::Chest)
        .jail_card(B, Pile::Chance);
    let done = position.play("trade 1 give 5,card take 1,39,card,$30; accept");
    done.assert_told(
        "B accepted; B paid A 30 Trade; A gave B 5; B gave A 1; B gave A 39; \
         A gave B card 18; B gave A card 10; A paid bank 20 Interest; B paid bank 10 Interest",
    );
    assert_eq!(done.due(), "A mortgaged");
    assert_eq!(done.play("pass").due(), "B mortgaged");
}

#[test]
fn rule_22_accepted_or_not_the_mover_is_back_at_the_decision_that_they_left() {
    for (before, due) in [("", "A roll"), ("5+5", "A roll"), ("4+6", "A end")] {
        for answer in ["accept", "pass"] {
            let back = table(2).owns(A, &[5]).play(before).play("trade 1 give 5").play(answer);
            assert_eq!((back.due(), back.owner(5) == Some(B)), (due.into(), answer == "accept"));
        }
    }
}

#[test]
fn a_trade_that_breaks_a_group_ends_its_double_rent() {
    let broken = table(2).owns(A, &DARK_BLUE).play("trade 1 give 37; accept");
    assert_eq!(broken.game.rent(BlockId(39), 7), 50);
}
