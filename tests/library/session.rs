use std::num::NonZeroU32;

use monopoly_core::{
    Action, Block, Bot, Controller, Controller::Human, Event, Game, Seat, Session, Waiting,
    board::BoardBuilder, game::Refusal,
};

use crate::support::{asked, assert_has, scene::*};

const COMPUTER: Controller = Controller::Bot(Bot::Computer);

fn session(seats: &[Controller]) -> Session {
    Session::new(Game::new(&monopoly_core::Board::course(), seats.len()).unwrap(), seats, 42)
        .unwrap()
}

#[test]
fn a_session_can_be_shared_between_threads() {
    fn through_a_thread<T: Clone + Send + Sync + 'static>(value: &T) -> T {
        let copy = value.clone();
        std::thread::spawn(move || copy).join().unwrap()
    }
    let session = session(&[Human, COMPUTER]);
    assert_eq!(through_a_thread(&session), session);
}

#[test]
fn only_the_human_whose_decision_is_due_may_act_and_a_refusal_changes_nothing() {
    let mut session = session(&[Human, Human]);
    let before = session.clone();
    for seat in [B, Seat(9)] {
        assert!(matches!(session.act(seat, Action::Roll), Err(Refusal::NotYourDecision { .. })));
    }
    assert_eq!(session.act(A, Action::Buy), Err(Refusal::RollFirst));
    assert_eq!((session.advance(), session), (vec![], before));
}

#[test]
fn a_bots_decision_is_never_handed_to_a_human() {
    let mut session = session(&[COMPUTER, Human]);
    assert_eq!(session.waiting_for(), Waiting::Bot(A));
    assert!(matches!(session.act(A, Action::Roll), Err(Refusal::NotYourDecision { .. })));
    // Seed 42 begins with a 1.
    assert_eq!(
        brief(&session.advance()),
        ["turn 1 A", "A rolled 1 Move", "A moved 0 to 1", "A bought 1 for 16000"]
    );
    assert_eq!(asked(&session), Some(B));
}

#[test]
fn bots_play_no_more_steps_than_the_budget() {
    let mut session = session(&[COMPUTER; 2]).with_step_budget(NonZeroU32::new(2).unwrap());
    assert_eq!(brief(&session.advance()), ["turn 1 A", "A rolled 1 Move", "A moved 0 to 1"]);
    assert_eq!(brief(&session.advance()), ["A bought 1 for 16000"]);
}

#[test]
fn bots_finish_the_game_within_a_bound_once_the_last_person_is_out() {
    // No one can ever lose here.
    let board =
        BoardBuilder::new([Block::start("S"), Block::tax("T", 0)]).salary(0).build().unwrap();
    let game = Game::builder(&board, 3).cash(C, 999_999).build().unwrap();
    let mut session = Session::new(game, &[Human, COMPUTER, COMPUTER], 42).unwrap();
    assert!(matches!(session.resign(A).unwrap().last(), Some(Event::GameOver { .. })));
    assert!(matches!(session.waiting_for(), Waiting::Over(outcome) if outcome.winner == Some(C)));
    assert_eq!(session.game().turns_played(), 1 + 3 * 500, "they resigned in the first turn");

    let mut loaded = Session::from_json(session.to_json().unwrap()).unwrap();
    assert_eq!(loaded, session);
    loaded.undo(A).unwrap();
    assert_eq!(loaded.game().board().rules().turn_limit(), None);
}

#[test]
fn a_session_needs_one_controller_for_each_player() {
    assert_has(
        Session::new(three().build().unwrap(), &[Human; 2], 1).unwrap_err(),
        &["found 2, expected 3"],
    );
}

#[test]
fn a_lone_bot_is_computer_and_several_are_numbered_in_seat_order() {
    let names = |seats: &[Controller]| {
        let narrator = session(seats).narrator();
        (0..seats.len() as u8).map(|seat| narrator.name(Seat(seat))).collect::<Vec<_>>()
    };
    assert_eq!(names(&[Controller::Bot(Bot::Greedy), Human]), ["Computer", "You"]);
    assert_eq!(
        names(&[Human, COMPUTER, Human, COMPUTER]),
        ["Player 1", "Computer 1", "Player 2", "Computer 2"]
    );
}
