//! What is sent to clients, and what they type.

use monopoly_core::{
    Action, BlockId, Board, Bot, Driver, EventRecord, Game, Hint, Message, View,
    dice_core::{Match, Rules},
    game::{Outcome, Refusal},
};
use serde_json::{from_value, json};

use crate::support::{assert_has, classic::*, scene::*};

#[test]
fn a_decision_line_has_the_keys_of_its_kind_and_reads_back() {
    let cases = [
        (
            table(2).play("1+2; pass"),
            json!({"player": 1, "kind": "auction", "block": 3, "high_bid": 0, "high_bidder": null, "legal": ["pass", "bid 1", "bid 6", "bid 30"], "default": "pass"}),
        ),
        (
            table(2).cash(A, 0).owns(A, &[39]).play("1+3"),
            json!({"kind": "debt", "amount": 200, "creditor": null, "default": "mortgage 39"}),
        ),
        (
            table(2).owns(A, &[5]).play("trade 1 give 5 take $9"),
            json!({"kind": "trade", "trade": {"player": 0, "to": 1, "give": [5], "take": [], "give_cards": 0, "take_cards": 0, "cash": -9}}),
        ),
        (
            scene(two()).roll(1).act(Action::Buy),
            json!({"kind": "just_bought", "block": 1, "default": "end"}),
        ),
    ];
    for (Scene { game, .. }, expected) in cases {
        let line = json!(Message::decision(7, &game));
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(line.get(key), Some(value), "{key}"));
        assert_eq!((&line["event"], &line["game"]), (&json!("decision"), &json!(7)));
        assert_eq!(from_value::<View>(line.clone()).unwrap(), game.view());
        assert_eq!(from_value::<Message>(line).unwrap(), Message::decision(7, &game));
    }
}

#[test]
fn a_client_answers_a_decision_of_a_later_release_with_its_default() {
    let mut line = json!(Message::decision(0, &table(2).build().unwrap()));
    line["kind"] = json!("coin_toss");
    line["legal"] = json!(["pass", "heads", "call tails 3"]);
    line["default"] = json!("heads");
    let Ok(Message::Decision { view, .. }) = from_value(line) else { panic!("it is a decision") };
    let question = view.question.unwrap();
    assert_eq!(
        (question.decision, question.legal[0]),
        (monopoly_core::Decision::Unknown, Action::Pass)
    );
    assert_eq!((question.legal.len(), &*question.default), (1, "heads"));
}

#[test]
fn a_client_reads_past_an_event_or_an_ending_of_a_later_release() {
    let new_reason = json!({"event": "received", "player": 0, "amount": 5, "reason": "lottery"});
    for line in [json!({"event": "danced", "player": 0}), new_reason] {
        assert_eq!(from_value::<EventRecord>(line).unwrap().event(), None);
    }
    let over = json!({"event": "game_over", "game": 0, "player": 0, "winner": 1, "reason": "dusk"});
    let Ok(Message::GameOver { outcome, .. }) = from_value(over) else { panic!("it is an ending") };
    assert_eq!(outcome.winner, Some(B));
}

#[test]
fn every_line_that_a_front_end_gets_reads_as_a_message() {
    let play = "monopoly --json --board classic --seed 1 --players human,computer";
    let lines = crate::terminal::run::out(play, "dance\nroll\nresign");
    let read: Vec<Message> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let Some(Message::GameOver { outcome, game: None, .. }) = read.last() else {
        panic!("{lines}")
    };
    assert_eq!(outcome.winner, Some(B));
}

#[test]
fn a_view_holds_the_table_and_neither_the_board_nor_the_piles() {
    let view = json!(
        table(2).in_jail(B, 1).pawned(B, &[5]).built(A, &BROWN, &[5, 4]).play("roll").game.view()
    );
    let player = json!({"cash": 1500, "place": 10, "bankrupt": false, "resigned": false, "turns_to_wait": 0, "in_jail": true,
        "throws_in_jail": 1, "jail_cards": 0, "properties": [{"block": 5, "houses": 0, "mortgaged": true}]});
    let position = json!({"turns_played": 0, "turn_of": 0, "houses_left": 28, "hotels_left": 11, "pot": 0, "offers_left": 5,
        "last_throw": 0, "doubles": 0, "bidders": [], "to_auction": [], "offers_left_by_seat": [5, 5],
        "counter_offers_left": 0, "open_debt": null, "before_first_lap": [], "first_mover": null, "second_move": false,
        "players": [view["position"]["players"][0], player]});
    assert_eq!(view, json!({"legal": [], "position": position}));
}

#[test]
fn a_view_has_the_doubles_so_far_the_bidders_and_what_is_left_to_auction() {
    let position = table(3).play("2+2; 1+1; pass; pass").game.view().position;
    assert_eq!((position.doubles, position.last_throw, position.bidders), (2, 2, vec![A, C]));
    let estate = table(3).cash(A, 0).pawned(A, &[5, 6, 39]).play("1+3").game.view().position;
    assert_eq!(estate.to_auction, [BlockId(6), BlockId(39)]);
}

#[test]
fn every_event_of_whole_games_reads_back_from_its_line() {
    for (board, bot) in [(Board::classic(), Bot::Computer), (Board::course(), Bot::Greedy)] {
        let (mut game, mut events) = (Game::new(&board, 4).unwrap().bounded(), Vec::new());
        let outcome = (0..4)
            .fold(Driver::seeded(5), |it, _| it.seat(bot))
            .play(&mut game, &mut events)
            .unwrap();
        for event in events {
            let line = json!(event.record(&board));
            let record: EventRecord = from_value(line.clone()).unwrap();
            assert_eq!((json!(record), record.event()), (line, Some(event)));
        }
        assert_eq!(from_value::<Outcome>(json!(outcome)).unwrap(), outcome);
        assert_eq!(from_value::<View>(json!(game.view())).unwrap().outcome, Some(outcome));
    }
}

#[test]
fn classic_events_have_their_documented_fields() {
    let lines = |scene: Scene| {
        json!(
            scene.events.iter().map(|&event| event.record(scene.game.board())).collect::<Vec<_>>()
        )
    };
    assert_eq!(
        lines(table(2).at(A, 27).play("1+2")),
        json!([
            {"event": "thrown", "player": 0, "dice": [1, 2], "purpose": "move"},
            {"event": "moved", "player": 0, "from": 27, "to": 30, "steps": 3},
            {"event": "jailed", "player": 0, "reason": "block"},
        ])
    );
    assert_eq!(
        lines(table(2).play("3+4; Pardon")),
        json!([{"event": "card_drawn", "player": 0, "card": "Pardon", "index": 10}])
    );
    assert_eq!(
        lines(table(2).owns(B, &[5]).play("3+4; Pardon; trade 1 give card take 5; accept")),
        json!([
            {"event": "accepted", "player": 1},
            {"event": "transferred", "from": 1, "to": 0, "block": 5},
            {"event": "transferred", "from": 0, "to": 1, "index": 10},
        ])
    );
}

#[test]
fn refusals_and_hints_serialize() {
    let refusal = table(2).play("").refusal("mortgage 5");
    assert_eq!(json!(refusal), json!({"refusal": "not_owner", "block": 5}));
    assert_eq!(from_value::<Refusal>(json!(refusal)).unwrap(), refusal);
    let hint = json!(Hint::new(&scene(two().cash(A, 0).cash(B, 0)).game));
    assert!(
        hint["choices"][0]["action"] == "roll" && hint["choices"][0]["wins"]["share"].is_number()
    );
}

#[test]
fn a_name_is_found_without_its_accents_or_by_a_unique_beginning() {
    let sold = |name| Action::parse(&format!("sell {name}"), &Board::course());
    assert_eq!(
        ["sisli", "catalca", "beb", "CAR P"].map(sold),
        [13, 7, 23, 2].map(|id| Ok(Action::Sell(BlockId(id))))
    );
    assert_has(sold("be").unwrap_err(), &["Beykoz (8) or Beşiktaş (20) or Bebek (23)"]);
    assert!(sold("24").is_err() && sold("?").is_err() && Board::course().find("sisli").is_err());
}

#[test]
fn a_name_is_matched_by_its_words_and_letters_never_run_across_them() {
    let board = Board::classic();
    let found = |text| board.find_loosely(text).map(|id| id.0).ok();
    for text in ["b&o", "B&O Railroad", "b and o", "b. & o.", "b o", "b.o."] {
        assert_eq!(found(text), Some(25), "{text}");
    }
    assert_eq!(
        ["charles", "york", "penn rail", "bo", "park"].map(found),
        [11, 19, 15, 39, 37].map(Some)
    );
    assert_eq!(["b-oard", "b&oa", "harles", "and", "railroad", "north,c"].map(found), [None; 6]);
    let trade = |text| Action::parse(text, &board).unwrap().to_string();
    assert_eq!(trade("trade 1 give $700 take b&o"), "trade 1 give $700 take 25");

    let names =
        ["King's Cross", "Jean-Paul Street", "Rue, Haute"].map(monopoly_core::Block::parking);
    let board =
        names.into_iter().fold(board.edit(), |it, block| it.insert(1, block)).build().unwrap();
    let found = ["kings", "king's cr", "jeanp", "paul", "rue, h"]
        .map(|text| board.find_loosely(text).unwrap().0);
    assert_eq!(found, [3, 3, 2, 2, 1]);
}

#[test]
fn an_exact_name_wins_over_a_longer_or_a_plainer_one() {
    let names = ["Sisli", "Şişli", "Şişli Park", "Oil Well"].map(monopoly_core::Block::parking);
    let board = names
        .into_iter()
        .fold(Board::compact().edit(), |it, block| it.insert(1, block))
        .build()
        .unwrap();
    assert_eq!(
        ["sisli", "şişli p", "oil"]
            .map(|name| board.block(board.find_loosely(name).unwrap()).unwrap().name()),
        ["Sisli", "Şişli Park", "Oil"]
    );
}

#[test]
fn a_stored_dice_match_goes_on_as_the_unbroken_one_and_says_who_is_next() {
    let mut unbroken = Match::seeded(Rules::STANDARD.with_weights(1, 2, 3).unwrap(), 40, u64::MAX);
    let mut stored = json!(unbroken);
    for turn in &mut unbroken {
        let mut resumed: Match = from_value(stored).unwrap();
        assert_eq!((resumed.next_player(), resumed.next()), (Some(turn.player), Some(turn)));
        stored = json!(resumed);
    }
    assert_eq!((unbroken.next_player(), unbroken.rounds_left()), (None, 0));
    for (key, value) in [
        ("scores", json!([i64::MAX, 0])),
        ("weights", json!([0, 0, 0])),
        ("player", json!(3)),
        ("version", json!(2)),
    ] {
        let mut wrong = stored.clone();
        wrong[key] = value;
        assert!(from_value::<Match>(wrong).is_err(), "{key}");
    }
}
