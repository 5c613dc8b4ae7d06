//! Typed lines: what they mean, and that each is one move.

use monopoly_core::{BlockId, Bot, Controller, Controller::Human, Game, Session};
use serde_json::{Value, json};

use crate::support::{asked, assert_has, classic::*, scene::*};

const GREEN: [u8; 3] = [31, 32, 34];

fn session(game: Game) -> Session {
    let seats = vec![Human; game.players().len()];
    let mut session = Session::new(game, &seats, 1).unwrap();
    session.set_names(&["Ada", "Bo", "Bob Take"][..seats.len()]).unwrap();
    session
}

/// The actions of a line with `; ` between them, or the sentence that refuses it.
fn read(scene: &Scene, line: &str) -> String {
    let session = session(scene.game.clone());
    match session.narrator().read_line(session.game(), asked(&session).unwrap(), line) {
        Ok(actions) => actions.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
        Err(error) => session.narrator().refuse_line(&error),
    }
}

fn reloaded(session: &Session) -> Session {
    Session::from_json(session.to_json().unwrap()).unwrap()
}

#[test]
fn a_line_names_several_properties_by_ids_names_a_group_or_all() {
    let free = table(2).owns(A, &LIGHT_BLUE).owns(A, &[14]).pawned(A, &[5]).play("");
    let pawned = table(2).pawned(A, &[6, 9, 39]).owns(A, &[8]).play("");
    for (scene, line, meaning) in [
        (&free, "mortgage 8 9 14", "mortgage 8; mortgage 9; mortgage 14"),
        (&free, "Mortgage vermont, virginia", "mortgage 8; mortgage 14"),
        (&free, "mortgage all", "mortgage 6; mortgage 8; mortgage 9; mortgage 14"),
        (&free, "build b 4", "build 9; build 8; build 6; build 9"),
        (&free, "build 2 light blue", "build 9; build 8"),
        (&free, "build 6, 8", "build 6; build 8"),
        (&free, "redeem light blue", "You have nothing there to redeem."),
        (&free, "mortgage 8 5", "Reading Railroad is mortgaged already."),
        (&pawned, "redeem light blue", "redeem 6; redeem 9"),
        (&pawned, "redeem all", "redeem 6; redeem 9; redeem 39"),
    ] {
        assert_eq!(read(scene, line), meaning, "{line}");
    }
}

#[test]
fn short_answers_mean_what_the_open_question_asks() {
    let debt = table(2).cash(A, 0).built(A, &BROWN, &[4, 4]).play("1+3");
    for (scene, line, meaning) in [
        (&table(2).play("1+2"), "Y", "buy"),
        (&table(2).play("1+2"), "no", "pass"),
        (&table(2).play("1+2; pass"), "$1,200", "bid 1200"),
        (&table(2).pawned(A, &[5]).play("trade 1 give 5; accept"), "redeem", "redeem 5"),
        (&table(2).play(""), "yes", "Nothing is asked that yes would answer."),
        (&table(2).play(""), "raise", "You have no debt to raise cash for."),
        (&debt, "sell 3", "sell-house 3"),
        (&scene(two()).roll(1), "y", "buy"),
        (&scene(two()).roll(1), "n", "end"),
    ] {
        assert_eq!(read(scene, line), meaning, "{line}");
    }
    assert_eq!(read(&debt, "raise").matches("sell-house").count(), 200 / 25);
}

#[test]
fn a_trade_names_its_partner_and_a_bare_sum_is_pointed_to_its_sign() {
    let scene = table(3).owns(B, &[5]).owns(C, &[39]).play("");
    for (line, meaning) in [
        ("trade Bo give $200 take reading", "trade 1 give $200 take 5"),
        ("trade with bob take take 39", "trade 2 take 39"),
        ("trade #2 take 39", "trade 2 take 39"),
        ("trade b take 5", "\"b\" is no single player: they are Ada, Bo, Bob Take."),
        ("trade 1 give 200 take 5", "200 is no property's id: for cash, write $200."),
        ("trade 1 take 5 give 1,200", "1,200 is no property's id: for cash, write $1,200."),
        ("trade 1 give 20 take 5", "20 is no property's id: for cash, write $20."),
        ("give 200", "200 is no property's id: for cash, write $200."),
        ("trade 1 give $1,200 take 39", "Boardwalk doesn't belong to Bo."),
    ] {
        assert_eq!(read(&scene, line), meaning, "{line}");
    }
}

#[test]
fn a_line_is_done_whole_or_not_at_all() {
    let mut session = session(table(2).cash(A, 799).owns(A, &GREEN).build().unwrap());
    let before = session.clone();
    assert_has(session.act_line(A, "build green 4").unwrap_err(), &["costs 200, and you have 199"]);
    let past_the_dice = [monopoly_core::Action::Roll, monopoly_core::Action::EndTurn];
    assert_has(session.act_all(A, &past_the_dice).unwrap_err(), &["dice must be thrown"]);
    assert_has(session.act_line(B, "roll").unwrap_err(), &["seat 0 must decide first"]);
    assert_has(session.act_line(A, &"x".repeat(8_193)).unwrap_err(), &["8,192 bytes"]);
    assert_eq!(session, before);
}

#[test]
fn undo_takes_back_one_whole_line_also_after_a_resignation_and_a_save() {
    let mut session = session(table(3).owns(A, &GREEN).build().unwrap());
    let start = session.clone();
    session.act_line(A, "build green 4").unwrap();
    let built = session.clone();
    session.resign(A).unwrap();
    for mut session in [reloaded(&session), session] {
        session.undo(A).unwrap();
        assert_eq!(session.game(), built.game());
        session.undo(A).unwrap();
        assert_eq!(session.game(), start.game());
    }
}

#[test]
fn a_save_marks_the_actions_that_continue_a_line() {
    let mut session = session(table(2).owns(A, &GREEN).build().unwrap());
    session.act_line(A, "build green 2").unwrap();
    let mut save: Value = serde_json::from_str(&session.to_json().unwrap()).unwrap();
    assert_eq!(save["history"], json!(["build 34", "and build 32"]));
    save["history"] = json!(["and build 34", "build 32"]);
    assert_has(Session::from_json(save.to_string()).unwrap_err(), &["step 1", "doesn't follow"]);
}

#[test]
fn one_who_cannot_beat_the_high_bid_passes_unasked_and_undo_steps_over_that() {
    let game = table(2).cash(A, 0).play("1+2").game;
    let asked = Session::new(game, &[Human, Controller::Bot(Bot::Computer)], 1).unwrap();
    let (mut unasked, mut asked) = (asked.clone().with_automatic_passes(), asked);
    let start = unasked.clone();
    for session in [&mut asked, &mut unasked] {
        session.act_line(A, "pass").unwrap();
    }
    assert_eq!(
        (asked.game().owner(monopoly_core::BlockId(3)), asked.game().bidders().len()),
        (None, 2)
    );
    asked.act_line(A, "pass").unwrap();
    assert_eq!(reloaded(&unasked), asked);
    unasked.undo(A).unwrap();
    assert_eq!(unasked, start);
}

#[test]
fn undo_gets_past_the_resignation_of_a_program() {
    let mut session =
        Session::new(table(3).build().unwrap(), &[Human, Controller::Program, Human], 1).unwrap();
    let start = session.clone();
    session.act_line(A, "roll").unwrap();
    session.resign(B).unwrap();
    let mut session = reloaded(&session).with_rule(monopoly_core::Undo::Any);
    assert_eq!(session.check_undo(C), Ok(A));
    session.undo(C).unwrap();
    assert_eq!(session.into_parts(), start.into_parts());
}

#[test]
fn raise_pays_a_debt_of_the_course_game_too() {
    // Four steps from block 18 is a tax of 5,000, and Bebek sells for 35,000.
    let position = two().cash(A, 0).place(A, BlockId(18)).property(A, BEBEK, 0);
    let mut session = session(position.build().unwrap());
    for line in ["roll", "raise"] {
        session.act_line(A, line).unwrap();
    }
    assert_eq!((session.game().owner(BEBEK), session.game().players()[0].cash()), (None, 30_000));
}
