//! What a game tells a front end.

use monopoly_core::{ChanceOutcome, Die, Event, Pile, board::CardId, game::Refusal};

use crate::support::{assert_has, classic::*, scene::*};

#[test]
fn each_action_costs_what_the_rules_say() {
    let cost = |scene: &Scene, line| scene.game.cost_of(scene.parse(line)).unwrap();
    let jailed =
        table(2).in_jail(A, 0).built(A, &BROWN, &[1, 1]).owns(A, &[39]).pawned(A, &[5]).play("");
    let costs = ["roll", "pay", "build 1", "sell-house 1", "mortgage 39", "redeem 5"]
        .map(|line| cost(&jailed, line));
    assert_eq!(costs, [0, 50, 50, -25, -200, 110]);
    assert_eq!(cost(&table(2).play("1+2"), "buy"), 60);
    assert_eq!(cost(&table(2).play("1+2; pass"), "bid 7"), 7);
}

#[test]
fn chance_of_the_wrong_kind_is_refused_with_what_is_awaited() {
    let (card, dice) =
        (ChanceOutcome::Card(CardId(0)), ChanceOutcome::Dice(Die::FACES[0], Die::FACES[1]));
    let cases = [
        (table(2).play(""), dice, Refusal::AwaitingDecision),
        (table(2).play("roll"), card, Refusal::AwaitingDice),
        (table(2).play("3+4"), dice, Refusal::AwaitingCard),
        (table(2).cash(A, 0).play("1+3"), dice, Refusal::GameOver),
    ];
    for (mut scene, outcome, refusal) in cases {
        assert_eq!(scene.game.resolve(outcome, &mut ()), Err(refusal));
    }
}

#[test]
fn a_move_back_has_negative_steps() {
    let events = table(2).play("3+4; Wrong Turn").events;
    assert!(matches!(events[1], Event::Moved { steps: -3, .. }), "{events:?}");
}

#[test]
fn a_position_remembers_who_has_refused_a_players_offers() {
    let refused = table(4)
        .owns(A, &[5])
        .play("trade 1 give 5; pass; trade 3 give 5; pass; trade 1 give 5; pass");
    let stored = serde_json::json!(refused.game);
    let expected = serde_json::json!({"by": [1, 3], "last_by": 1, "last_turn": 0});
    assert_eq!(stored["position"]["players"][0]["offers_refused"], expected);
}

#[test]
fn debug_shows_each_pile_as_its_unseen_cards_over_those_put_back() {
    let game = table(2).jail_card(B, Pile::Chance).play("3+4; Dividend").game;
    assert_has(format!("{game:?}"), &["[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 14, 15] over [11]"]);
}

#[test]
fn a_player_tells_their_token_and_in_the_course_game_their_waits() {
    let game = two().turns_to_wait(B, 2).build().unwrap();
    let second = game.players()[1];
    assert_eq!((second.token().to_string(), second.turns_to_wait()), ("cap".into(), 2));
}
