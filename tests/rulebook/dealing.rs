use monopoly_core::{Action, BlockId, Pile, Seat, game::Refusal};

use crate::support::{classic::*, scene::*};

const ANY_TIME: &str = "any_time=true";

#[test]
fn rule_37_another_player_may_manage_at_roll_jail_and_end_and_the_mover_is_then_back() {
    let owner = || under(ANY_TIME, 3).owns(B, &BROWN).pawned(B, &[5]);
    for (before, due) in [
        (owner().play(""), "A roll"),
        (owner().in_jail(A, 0).play(""), "A jail"),
        (owner().play("4+6"), "A end"),
    ] {
        let after = before.play("as 1 build 1; as 1 sell-house 1; as 1 redeem 5; as 1 mortgage 3");
        assert_eq!((after.due(), after.cash(B)), (due.into(), 1_500 - 50 + 25 - 110 + 30));
    }
}

#[test]
fn rule_37_the_turn_is_told_before_the_first_action_in_it() {
    under(ANY_TIME, 2)
        .owns(B, &[5])
        .play("as 1 mortgage 5")
        .assert_told("turn 1 A; B mortgaged 5 for 100");
}

#[test]
fn rule_37_no_one_acts_out_of_turn_while_a_question_is_open_or_does_more_than_manage() {
    let owner = || under(ANY_TIME, 3).owns(C, &[5]).owns(A, &[15]);
    for (open, asked) in [("1+2", "A"), ("1+2; pass", "B"), ("trade 1 give 15", "B")] {
        owner().play(open).assert_refuses("as 2 mortgage 5", &format!("{asked} must decide first"));
    }
    for action in ["roll", "end", "pay", "pass"] {
        owner()
            .play("")
            .assert_refuses(&format!("as 2 {action}"), "until your turn, you can build");
    }
    owner().play("").assert_refuses("as 2 mortgage 15", "You don't own");
    assert_eq!(owner().play("roll").refusal("as 2 mortgage 5"), Refusal::AwaitingDice);
    owner().play("1+2; pass").assert_refuses("as 0 roll", "B must decide first, so wait a moment.");
}

#[test]
fn rule_37_is_off_by_default_and_is_not_for_those_who_are_out() {
    let off = table(2).owns(B, &[5]).play("");
    assert!(matches!(off.refusal("as 1 mortgage 5"), Refusal::NotYourDecision { .. }));
    let mut on = under(ANY_TIME, 4).owns(B, &[5]).bankrupt(C).play("");
    assert!(on.game.legal_actions_for(B).eq([Action::Mortgage(BlockId(5))]));
    on.game.resign(B, &mut ()).unwrap();
    for seat in [1, 2, 4, 9] {
        on.assert_refuses(&format!("as {seat} mortgage 5"), "a player who is still in");
        assert_eq!(on.game.legal_actions_for(Seat(seat)).len(), 0);
    }
}

#[test]
fn rule_37_the_proposer_takes_the_movers_place_in_a_trade() {
    let held = under(ANY_TIME, 3).pawned(B, &[5]).pawned(C, &[39]).jail_card(B, Pile::Chest);
    let asked = held.play("as 2 trade 1 give 39,$10 take 5,card");
    assert_eq!((asked.due(), asked.game.open_offer().unwrap().0), ("B trade".into(), C));
    let done = asked.play("accept");
    done.assert_told("B accepted; C paid B 10 Trade; C gave B 39; B gave C 5; B gave C card 18; C paid bank 10 Interest; B paid bank 20 Interest");
    assert_eq!(done.due(), "C mortgaged");
    assert_eq!(done.play("pass; pass").due(), "A roll");
}

#[test]
fn rule_22_the_proposer_is_asked_about_all_of_theirs_before_the_mover_is() {
    let held = under(ANY_TIME, 2).pawned(A, &[15, 25]).pawned(B, &[5]);
    let second = held.play("as 1 trade 0 give 5 take 15,25; accept; pass");
    assert_eq!(
        (second.due(), second.play("pass").due()),
        ("B mortgaged".into(), "A mortgaged".into())
    );
}

#[test]
fn each_player_has_their_own_offers_for_each_turn() {
    let spent =
        under("any_time=true trade_offers=1", 2).owns(B, &[5]).play("as 1 trade 0 give 5; pass");
    spent.assert_refuses("as 1 trade 0 give 5", "a turn allows 1");
    assert_eq!((spent.game.offers_left(A), spent.game.offers_left(B)), (1, 0));
    assert_eq!(spent.play("4+6; end").game.offers_left(B), 1);
}

fn offered(counters: u32) -> Scene {
    under(&format!("counter_offers={counters} trade_offers=1"), 3)
        .owns(B, &[5])
        .play("trade 1 give $100 take 5")
}

#[test]
fn rule_38_a_counter_offer_ends_the_first_offer_and_the_two_change_roles() {
    let countered = offered(1).play("trade 0 give 5 take $300");
    countered.assert_told("B countered trade 0 give 5 take $300");
    assert_eq!(countered.due(), "A trade");
    let done = countered.play("accept");
    assert_eq!(
        (done.purses(), done.owner(5), done.due()),
        (vec![1_200, 1_800, 1_500], Some(A), "A roll".into())
    );
    let refused = offered(1).play("trade 0 give 5 take $300; pass");
    assert_eq!((refused.owner(5), refused.due()), (Some(B), "A roll".into()));
}

#[test]
fn rule_38_an_exchange_has_only_so_many_counter_offers_and_they_use_no_allowance() {
    let last = offered(2).play("trade 0 give 5 take $300; trade 1 give $200 take 5");
    assert_eq!((last.game.counter_offers_left(), last.game.offers_left(B)), (0, 1));
    last.assert_refuses("trade 0 give 5 take $250", "an exchange allows 2");
}

#[test]
fn rule_38_a_counter_offer_goes_to_the_proposer_and_obeys_rule_21() {
    offered(1).assert_refuses("trade 2 give 5", "must go back to A");
    offered(1).assert_refuses("trade 0 give 5 take $1501", "A would be 1 short");
    offered(1).assert_refuses("mortgage 5", "first accept the trade or pass");
}
