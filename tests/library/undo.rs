//! Who may take back what.

use monopoly_core::{
    Board, Bot,
    Controller::{self, Human},
    Event, Game, Session, Undo,
    game::Refusal,
};
use serde_json::{Value, json};

use crate::support::{all_events, classic::*, scene::*};

const GREEN: [u8; 3] = [31, 32, 34];
const BOT: Controller = Controller::Bot(Bot::Computer);

/// The first player can build, and the second can mortgage out of turn.
fn rivals(seats: &[Controller]) -> Session {
    let board = Board::classic().edit().any_time(true).build().unwrap();
    Session::new(
        Game::builder(&board, seats.len()).owns(A, &GREEN).owns(B, &[5]).build().unwrap(),
        seats,
        1,
    )
    .unwrap()
}

fn after(lines: &[(monopoly_core::Seat, &str)]) -> Session {
    let mut session = rivals(&[Human, Human, BOT]);
    lines.iter().for_each(|&(seat, line)| drop(session.act_line(seat, line).unwrap()));
    session
}

#[test]
fn the_default_is_any_for_one_person_and_fair_for_several() {
    assert_eq!(rivals(&[Human, BOT, Controller::Program]).rules().undo, Undo::Any);
    assert_eq!(rivals(&[Human, Human]).rules().undo, Undo::Fair);
    let mut joined = rivals(&[Human, BOT]);
    joined.hand_over(B, Human).unwrap();
    assert_eq!(joined.rules().undo, Undo::Fair);
}

#[test]
fn an_older_save_gets_the_default_unless_it_turns_undo_off() {
    let mut save: Value = serde_json::from_str(&after(&[]).to_json().unwrap()).unwrap();
    save["version"] = json!(3);
    for (stored, rule) in
        [(Value::Null, Undo::Fair), (json!(true), Undo::Fair), (json!(false), Undo::Off)]
    {
        save["undo"] = stored;
        assert_eq!(Session::from_json(save.to_string()).unwrap().rules().undo, rule);
    }
}

#[test]
fn under_fair_a_person_takes_back_their_own_whole_lines_and_everyone_is_told() {
    let mut session = after(&[(A, "build green 3"), (A, "build green 2")]);
    assert_eq!(session.undo(B), Err(Refusal::UnfairUndo));
    assert!(matches!(session.undo(A).unwrap()[..], [Event::Undone { player: A, .. }]));
    assert_eq!(session.game(), after(&[(A, "build green 3")]).game());
    session.undo(A).unwrap();
    assert_eq!(
        (session.game(), session.check_undo(A)),
        (after(&[]).game(), Err(Refusal::NothingToUndo))
    );

    let loaded = Session::from_json(session.to_json().unwrap()).unwrap();
    assert!(matches!(all_events(&loaded)[..], [Event::Undone { .. }, Event::Undone { .. }]));
}

#[test]
fn under_fair_nothing_is_taken_back_after_dice_or_after_anyone_else() {
    for lines in [
        &[(A, "roll")][..],
        &[(A, "build green 1"), (B, "mortgage 5")],
        &[(A, "trade 1 give $10 take 5"), (B, "pass")],
        &[(A, "trade 2 give 31 take $9")],
    ] {
        let mut session = after(lines);
        assert_eq!(
            (session.undo(A), session),
            (Err(Refusal::UnfairUndo), after(lines)),
            "{lines:?}"
        );
    }
    // What the other did has been seen, although they took it back.
    let mut session = after(&[(A, "build green 1"), (B, "mortgage 5")]);
    session.undo(B).unwrap();
    assert_eq!(session.undo(A), Err(Refusal::UnfairUndo));
}

#[test]
fn under_fair_a_game_that_is_over_stays_over_since_its_seed_is_no_secret() {
    let mut session = rivals(&[Human, Human]);
    session.resign(A).unwrap();
    assert_eq!(session.undo(A), Err(Refusal::GameOver));
}

#[test]
fn an_undo_never_changes_who_holds_a_seat() {
    let mut session = after(&[(A, "build green 1")]);
    session.hand_over(B, BOT).unwrap();
    session.undo(A).unwrap();
    let loaded = Session::from_json(session.to_json().unwrap()).unwrap();
    assert!(loaded == session && loaded.seats()[1].is_away() && loaded.game() == after(&[]).game());
}
