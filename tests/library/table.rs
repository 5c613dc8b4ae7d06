//! Running a real table: names, tokens, stand-ins, undo and chores.

use monopoly_core::{
    Action, BlockId, Board, Bot,
    Controller::{self, Human},
    Event, Game,
    PlayerType::*,
    Seat, Session, Trade,
    driver::PlayError,
    from_fn,
    game::Purpose,
    game::Refusal,
};

use crate::support::{asked, assert_has, classic::*, scene::*};

const BOT: Controller = Controller::Bot(Bot::Computer);

fn session(board: &Board, seats: &[Controller]) -> Session {
    Session::new(Game::new(board, seats.len()).unwrap(), seats, 987_654_321).unwrap()
}

fn reloaded(session: &Session) -> Session {
    let loaded = Session::from_json(session.to_json().unwrap()).unwrap();
    assert_eq!(&loaded, session);
    loaded
}

#[test]
fn the_first_person_is_the_car_and_the_first_bot_the_cap_in_any_seats() {
    let tokens =
        |seats| Vec::from_iter(session(&Board::course(), seats).seats().iter().map(|it| it.token));
    assert_eq!(tokens(&[BOT, BOT, Human, Human]), [Cap, Dog, Car, Cat]);
    assert_eq!((tokens(&[Human, Human]), tokens(&[BOT, BOT])), (vec![Car, Cap], vec![Cap, Car]));
}

#[test]
fn a_save_keeps_names_tokens_programs_and_the_ban_on_undo() {
    let mut table = session(&Board::course(), &[Human, Controller::Program])
        .with_rule(monopoly_core::Undo::Off);
    table.set_names([" Ada ", "Bo"]).unwrap();
    table.set_tokens([Fox, Owl]).unwrap();
    table.set_program(B, "mine").unwrap();
    let mut loaded = reloaded(&table);
    let seats = loaded.seats().iter().map(|it| (&*it.name, it.token, it.program.as_deref()));
    assert!(seats.eq([("Ada", Fox, None), ("Bo", Owl, Some("mine"))]));
    loaded.act(A, Action::Roll).unwrap();
    let after = reloaded(&loaded);
    assert_eq!((loaded.undo(A), loaded), (Err(Refusal::UndoOff), after));
}

#[test]
fn names_and_tokens_are_one_each_and_names_are_safe_text() {
    let fresh = session(&Board::course(), &[Human, Human]);
    let mut table = fresh.clone();
    for (names, words) in [
        (&["Ada"][..], "found 1 name, expected 2"),
        (&["Ada", "ADA"], "that of seat 0"),
        (&["Ada", "\u{1b}[2J"], "control"),
    ] {
        assert_has(table.set_names(names).unwrap_err(), &[words]);
    }
    assert_has(table.set_tokens([Owl, Owl]).unwrap_err(), &["seat 1, token"]);
    assert_eq!(table, fresh);
}

#[test]
fn no_stand_in_changes_the_dice_to_come() {
    let throws = |step: &dyn Fn(&mut Session, monopoly_core::Seat)| {
        let (mut table, mut dice) = (session(&Board::compact(), &[Human, Human]), Vec::new());
        while table.game().turns_played() < 12
            && let Some(seat) = asked(&table)
        {
            step(&mut table, seat);
        }
        for event in crate::support::all_events(&reloaded(&table)) {
            if let Event::Rolled { value, purpose: Purpose::Move, .. } = event {
                dice.push(value)
            }
        }
        dice[..8].to_vec()
    };
    let plain = throws(&|table, seat| drop(table.time_up(seat).unwrap()));
    assert_eq!(plain, throws(&|table, seat| drop(table.act_with(seat, Bot::Computer).unwrap())));
    assert_eq!(
        plain,
        throws(&|table, seat| {
            table.hand_over(seat, BOT).unwrap();
            table.hand_over(seat, Human).unwrap();
        })
    );
}

#[test]
fn a_seat_that_is_handed_over_plays_by_itself_and_keeps_its_name() {
    let mut table = session(&Board::classic(), &[Human, Human]);
    assert!(!table.hand_over(A, BOT).unwrap().is_empty());
    assert_eq!(
        (asked(&table), table.check_undo(B).ok(), &*table.seats()[0].name),
        (Some(B), None, "Player 1")
    );
    assert!(table.time_up(A).is_err() && table.hand_over(C, BOT).is_err());
    assert!(
        reloaded(&table)
            .seats()
            .iter()
            .map(|it| (it.controller, it.is_away()))
            .eq([(BOT, true), (Human, false)])
    );
}

#[test]
fn the_game_waits_once_the_last_person_is_away() {
    let (bot, game) = (Controller::Bot(Bot::Computer), Game::new(&Board::classic(), 3).unwrap());
    let mut session = Session::new(game, &[Controller::Human, Controller::Human, bot], 1).unwrap();
    assert!(!session.hand_over(A, bot).unwrap().is_empty(), "the other person is still there");
    let position = session.game().clone();
    assert_eq!(session.hand_over(B, bot), Ok(Vec::new()));
    let mut session = reloaded(&session);
    assert_eq!((session.advance(), session.game(), asked(&session)), (vec![], &position, Some(B)));
    session.act(B, position.default_action().unwrap()).unwrap();
    assert!(session.seats()[0].is_away() && !session.seats()[1].is_away(), "acting is coming back");
}

#[test]
fn a_stand_in_that_fails_or_errs_changes_nothing() {
    let before = session(&Board::classic(), &[Human, Human]);
    let mut table = before.clone();
    assert_has(
        table.act_with(A, from_fn(|cx| cx.fail("no line"))).unwrap_err(),
        &["seat 0 failed: no line"],
    );
    assert!(matches!(
        table.act_with(A, from_fn(|_| Action::Buy)),
        Err(PlayError::IllegalAction { .. })
    ));
    assert_eq!(table, before);
}

#[test]
fn undo_passes_over_a_programs_actions_and_says_whose_it_would_take_back() {
    let mut table = session(&Board::classic(), &[Human, Controller::Program]);
    while table.game().turn_of() == A || asked(&table) == Some(A) {
        table.act(asked(&table).unwrap(), table.game().default_action().unwrap()).unwrap();
    }
    table.time_up(B).unwrap();
    assert_eq!((table.check_undo(A), table.undo(A).map(|_| asked(&table))), (Ok(A), Ok(Some(A))));
}

#[test]
fn debug_is_short_and_gives_no_secret_away() {
    let shown = format!("{:#?}", session(&Board::classic(), &[Human; 8]));
    assert!(shown.lines().count() < 30 && !shown.contains("987654321"), "{shown}");
    assert_has(
        format!("{:?}", table(2).built(A, &BROWN, &[1, 0]).pawned(A, &[5]).play("").game),
        &["1500 on 0, owns [1+1 3 5m]"],
    );
}

#[test]
fn a_plan_builds_evenly_or_says_why_it_cannot() {
    let game = table(2).cash(A, 400).built(A, &ORANGE, &[0, 0, 1]).play("").game;
    let plan = |count| {
        game.plan_building(A, &game.board().groups()[3], count)
            .map(|plan| plan.iter().map(Action::to_string).collect::<Vec<_>>())
    };
    assert_eq!(plan(4).unwrap(), ["build 18", "build 16", "build 19", "build 18"]);
    assert_has(plan(usize::MAX).unwrap_err(), &["costs 100, and you have 0"]);
}

#[test]
fn a_plan_raises_for_one_debt_and_no_further() {
    let game = table(3).cash(A, 0).owns(A, &[1, 3, 39]).play("3+4; Round of Drinks").game;
    assert_eq!(
        game.plan_raising().iter().map(Action::to_string).collect::<Vec<_>>(),
        ["mortgage 1", "mortgage 3"]
    );
    assert_eq!((game.raisable(A), table(2).play("").game.plan_raising()), (260, vec![]));
}

#[test]
fn a_rematch_has_the_start_the_people_and_the_agreed_rules_but_no_later_turn_limit() {
    let start = Game::new(&Board::classic(), 3).unwrap();
    let computer = Controller::Bot(Bot::Computer);
    let mut session = Session::new(start.clone(), &[Human, computer, computer], 1).unwrap();
    session.set_names(["Ada", "Bo", "Cy"]).unwrap();
    session.act_line(A, "vote coach off").unwrap();
    session.hand_over(A, computer).unwrap();
    session.resign(A).unwrap();
    let again = Session::from_json(session.rematch(2).to_json().unwrap()).unwrap();
    assert!(session.game().board().rules().turn_limit().is_some());
    assert_eq!((again.game(), again.rules().coach, again.seed().value()), (&start, false, 2));
    assert_eq!((again.seats()[0].controller, &*again.seats()[0].name), (Human, "Ada"));
}

#[test]
fn a_vote_carries_when_the_last_one_who_held_out_leaves() {
    let mut session =
        Session::new(Game::new(&Board::classic(), 3).unwrap(), &[Human; 3], 1).unwrap();
    for voter in [A, B] {
        session.act_line(voter, "vote coach off").unwrap();
    }
    assert!(session.rules().coach);
    let events = session.resign(Seat(2)).unwrap();
    assert!(matches!(events.last(), Some(Event::Voted { carried: true, .. })), "{events:?}");
    assert!(!Session::from_json(session.to_json().unwrap()).unwrap().rules().coach);
}

#[test]
fn the_text_of_a_trade_reaches_its_partner_whatever_the_players_are_called() {
    let start = Game::builder(&Board::classic(), 3).property(B, BlockId(1), 0);
    let mut session = Session::new(start.turn_of(B).build().unwrap(), &[Human; 3], 1).unwrap();
    session.set_names(["2", "7", "0"]).unwrap();
    let sale = Trade::with(Seat(2)).give(BlockId(1)).pay(-60);
    session.act_line(B, &sale.to_string()).unwrap();
    assert_eq!(session.game().open_offer(), Some((B, sale)));
    assert_eq!(session.narrator().find_player("7"), Some(B));
}
