//! A session whose every seat is played from outside.

use monopoly_core::{Action, Board, Bot, Controller, Driver, Game, Preset, Session};

#[test]
fn asking_bots_and_acting_by_hand_gives_the_drivers_game_and_a_save_that_opens() {
    let bots = [Bot::Computer, Bot::Random, Bot::Investor];
    for board in [Board::course(), Board::classic().with_preset(Preset::Short).unwrap()] {
        let start = Game::new(&board, 3).unwrap().ending_within(90);
        let mut driven = start.clone();
        bots.into_iter().fold(Driver::seeded(5), Driver::seat).play(&mut driven, &mut ()).unwrap();

        let seats = [Controller::Human, Controller::Bot(Bot::Greedy), Controller::Program];
        let mut session = Session::new(start, &seats, 5).unwrap();
        session.throw_by_hand();
        while let Some(question) = session.game().view().question {
            let action = session.ask(bots[question.player.index()]).unwrap();
            session.act_by_hand(action).unwrap();
        }
        assert_eq!(session.game(), &driven);
        assert_eq!(Session::from_json(session.to_json().unwrap()).unwrap(), session);
    }
}

#[test]
fn an_illegal_action_by_hand_changes_nothing() {
    let game = Game::new(&Board::classic(), 2).unwrap();
    let mut session = Session::new(game, &[Controller::Human; 2], 1).unwrap();
    let before = session.clone();
    assert!(session.act_by_hand(Action::Buy).is_err());
    assert_eq!(session, before);
}
