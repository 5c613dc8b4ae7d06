use std::fs;

use monopoly_core::{Action, Board, Controller, Decision, Game, SaveFile, Session, Status};
use serde_json::{Value, json};

use crate::support::{all_events, assert_has, fixture, scene::*};

fn save() -> Session {
    Session::from_json(fixture("save-v1.json")).unwrap()
}

fn changed(pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&fixture("save-v1.json")).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    Session::from_json(save.to_string()).unwrap_err().to_string()
}

/// The fixture must never be edited: users have files like it.
#[test]
fn a_version_1_save_opens_whole_in_the_middle_of_a_debt() {
    let (mut session, stored) =
        (save(), serde_json::from_str::<Value>(&fixture("save-v1.json")).unwrap());
    assert!(matches!(session.game().status(), Status::Decision(A, Decision::Debt { .. })));
    assert_eq!(session.game().board(), &Board::from_toml(fixture("board-v1.toml")).unwrap());
    for (seat, player) in session.game().players().iter().enumerate() {
        assert_eq!(stored["position"]["players"][seat]["cash"], player.cash());
    }
    let undone = std::iter::from_fn(|| session.undo(monopoly_core::Seat(0)).ok()).count();
    assert_eq!(undone, stored["bot_words_at_human_actions"].as_array().unwrap().len());
    assert_eq!(session.game().turns_played(), 0);
}

#[test]
fn loading_runs_no_bot_so_a_save_outlives_changes_to_them() {
    let replayed = |session: Session| {
        let mut events = Vec::new();
        events.extend(all_events(&session));
        events
    };
    let other_bots = fixture("save-v1.json")
        .replace("\"random\"", "\"expert\"")
        .replace("\"computer\"", "\"greedy\"");
    assert_eq!(replayed(Session::from_json(other_bots).unwrap()), replayed(save()));
}

#[test]
fn a_save_that_an_editor_rewrote_opens_the_same() {
    let text = format!("\u{feff}{}", fixture("save-v1.json").replace('\n', "\r\n"));
    assert_eq!(Session::from_json(text).unwrap(), save());
}

#[test]
fn a_cut_foreign_or_newer_file_gets_a_clear_error() {
    assert_has(Session::from_json(&fixture("save-v1.json")[..900]).unwrap_err(), &["cut short"]);
    assert_has(Session::from_json("{}").unwrap_err(), &["no saved game"]);
    assert_has(Session::from_json("hello").unwrap_err(), &["no saved game"]);
    let newer = r#"{"auctions": [], "format": "monopoly-save", "version": 5}"#;
    assert_has(Session::from_json(newer).unwrap_err(), &["version 5, from a newer release"]);
}

#[test]
fn an_inconsistent_save_is_refused_with_the_place_that_is_wrong() {
    let cases = [
        ("/position/players/1/cash", json!(123_456), "isn't where the history leads"),
        ("/start/players/0/cash", json!(-1), "start: seat 0, cash: found -1"),
        ("/board/blocks/1/price", json!(-1), "block 1, price: found -1"),
        ("/board/blocks/1/id", json!(7), "block 1 has the id 7"),
        ("/history/0", json!("buy"), "step 1 (\"buy\"): you must roll first"),
        ("/history/0", json!("die 3"), "a player must decide first"),
        ("/history/0", json!("bot-die 3"), "no bot is deciding"),
        ("/history/1", json!("die 9"), "\"die 9\" is no step"),
        ("/seed", json!(987), "the seed gives another"),
        ("/seats", json!(["human"]), "seats: found 1, expected 3"),
        ("/seats/1", json!("wizard"), "wizard"),
        ("/bot_words", json!(0), "bot_words"),
        ("/bot_words_at_human_actions", json!([]), "bot_words_at_human_actions"),
    ];
    for (pointer, value, message) in cases {
        assert_has(changed(pointer, value), &[message]);
    }
}

#[test]
fn a_stored_position_must_be_in_a_phase_that_play_can_reach() {
    let debt = |amount, creditor: Option<u8>, reason| json!({"debt": {"amount": amount, "creditor": creditor, "reason": reason}});
    let fits = |position: &monopoly_core::game::PositionBuilder, place: u8, phase: Value| {
        let game = position.clone().place(A, monopoly_core::BlockId(place)).build().unwrap();
        let mut stored = serde_json::to_value(game).unwrap();
        stored["position"]["phase"] = phase;
        serde_json::from_value::<Game>(stored).is_ok()
    };
    let broke = three().cash(A, 0);
    let owner = broke.clone().property(A, BEBEK, 2).property(B, TUZLA, 0);
    let (just_enough, full) = (owner.clone().cash(A, 1_500), broke.clone().property(A, BEBEK, 3));
    let builder = three().property(A, BEBEK, 0);
    let cases = [
        (&owner, 1, json!("offer"), true),
        (&owner, 2, json!("offer"), false),
        (&owner, 4, json!("offer"), false),
        (&broke, 1, json!("offer"), false),
        (&builder, 23, json!("own_property"), true),
        (&builder, 1, json!("just_bought"), false),
        (&full, 23, json!("own_property"), false),
        (&owner, 3, json!("card"), true),
        (&owner, 2, json!("card"), false),
        (&owner, 3, json!("free_house"), true),
        (&owner, 2, json!("free_house"), false),
        (&full, 3, json!("free_house"), false),
        (&owner, 3, json!({"travel_die": {"steps": 2}}), true),
        (&owner, 3, json!({"travel_die": {"steps": 3}}), false),
        (&owner, 2, debt(1_500, None, "tax"), true),
        (&owner, 2, debt(1_501, None, "tax"), false),
        (&just_enough, 2, debt(1_500, None, "tax"), false),
        (&broke, 2, debt(1_500, None, "tax"), false),
        (&owner, 4, debt(850, Some(1), "rent"), true),
        (&owner, 4, debt(850, Some(2), "rent"), false),
        (&owner, 4, debt(851, Some(1), "rent"), false),
        (&owner, 23, debt(35_500, Some(0), "rent"), false),
        (&owner, 3, debt(5_000, None, "card"), true),
        (&owner, 3, debt(10_000, None, "card"), false),
        (&owner, 3, debt(10_000, Some(1), "card"), true),
        (&owner, 3, debt(10_000, Some(2), "card"), false),
        (&owner, 3, debt(5_000, Some(1), "card"), false),
        (&owner, 2, debt(1_500, None, "salary"), false),
        (&owner, 0, json!("over"), false),
        (&two().bankrupt(B), 0, json!("over"), true),
        (&two().bankrupt(B), 0, json!("new_turn"), false),
    ];
    for (case, (position, place, phase, expected)) in cases.into_iter().enumerate() {
        assert_eq!(fits(position, place, phase), expected, "case {case}");
    }
    let mut waiting = serde_json::to_value(two().build().unwrap()).unwrap();
    waiting["position"]["players"][0]["turns_to_wait"] = json!(1);
    assert_has(serde_json::from_value::<Game>(waiting).unwrap_err(), &["phase"]);
}

#[test]
fn saving_replaces_the_file_whole_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut session) = (folder.path().join("game.json"), save());
    session.save(&file).unwrap();
    // A reader that has the old file open sees it whole: the new one isn't written over it.
    let old = folder.path().join("old");
    fs::hard_link(&file, &old).unwrap();
    let sale: Action = session.game().legal_actions().next().unwrap();
    session.act(A, sale).unwrap();
    session.save(&file).unwrap();
    assert_eq!((Session::load(&file).unwrap(), Session::load(&old).unwrap()), (session, save()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_failed_write_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    assert_has(
        save().save(folder.path().join("no/such.json")).unwrap_err(),
        &["such.json: can't write"],
    );
    assert_has(save().save(folder.path()).unwrap_err(), &["not a regular file"]);
}

#[test]
fn an_error_says_whether_a_limit_on_size_is_its_cause() {
    assert!(Session::from_json(vec![b' '; (16 << 20) + 1]).unwrap_err().is_too_large());
    assert!(!Session::from_json("{").unwrap_err().is_too_large());
    assert!(!Session::load("no such file").unwrap_err().is_too_large());
}

#[test]
fn a_save_that_loads_is_saved_again_as_one_that_loads_whatever_its_bots_have_drawn() {
    use monopoly_core::{Board, Bot, Controller, Game, Seat};
    let seats = [Controller::Human, Controller::Bot(Bot::Random)];
    let new = Session::new(Game::new(&Board::course(), 2).unwrap(), &seats, 1).unwrap();
    for words in [u64::MAX - 1, u64::MAX] {
        let mut save = serde_json::json!(new);
        save["bot_words"] = words.into();
        let mut session = Session::from_json(save.to_string()).unwrap();
        for _ in 0..9 {
            session.time_up(Seat(0)).unwrap();
        }
        assert_eq!(Session::from_json(session.to_json().unwrap()).unwrap().game(), session.game());
    }
}

#[test]
fn requests_that_update_one_file_at_once_lose_no_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let mut expected =
        Session::new(Game::new(&Board::classic(), 2).unwrap(), &[Controller::Human; 2], 1).unwrap();
    expected.save(&path).unwrap();
    let request = |session: &mut Session| {
        let question = session.game().view().question.unwrap();
        session.act_line(question.player, &question.default).unwrap();
    };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| SaveFile::update(&path, request).unwrap()));
        }
    });
    (0..40).for_each(|_| request(&mut expected));
    assert_eq!(Session::load(&path).unwrap(), expected);
}
