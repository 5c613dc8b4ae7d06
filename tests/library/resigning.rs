use monopoly_core::{
    Board, Bot, Controller, Driver, Game, Seat, Session, Simulation, from_fn,
    game::{EndReason, Refusal},
};

use crate::support::{all_events, classic::*, scene::*};

impl Scene {
    fn resign(mut self, player: Seat) -> Self {
        self.events.clear();
        self.game.resign(player, &mut self.events).unwrap();
        let stored = serde_json::to_string(&self.game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), self.game);
        self
    }
}

#[test]
fn if_one_other_is_left_that_one_wins_at_once_whatever_the_game_waits_for() {
    for before in [
        scene(two()),
        scene(two()).roll(1),
        table(2).play("roll"),
        table(2).play("1+2; pass; bid 5"),
    ] {
        before.resign(B).assert_told("B resigned; won by A LastSolvent");
    }
    table(3).play("").resign(B).resign(C).assert_told("C resigned; won by A LastSolvent");
}

#[test]
fn one_who_resigns_before_their_roll_goes_bankrupt_to_the_bank_there_and_then() {
    let course = scene(three().property(A, TUZLA, 0)).resign(A);
    course.assert_told(
        "A resigned; turn 1 A; A sold 4 for 8250; A paid bank 108250 Resignation; A bankrupt",
    );
    let classic =
        table_with(3, |it| it.parking_pot(true)).in_jail(A, 0).owns(A, &[5]).play("").resign(A);
    classic.assert_told("A resigned; turn 1 A; A paid bank 1500 Resignation; A gave bank 5; A bankrupt; auction of 5");
    assert_eq!((classic.game.pot(), classic.due()), (0, "B auction".into()));
}

#[test]
fn until_then_the_default_action_answers_for_them_and_they_still_collect_rent() {
    let waiting = table(3).owns(C, &[3]).play("").resign(C).play("1+2; trade 2 take 3");
    waiting.assert_told("A offered trade 2 take 3; C passed");
    assert_eq!(waiting.cash(C), 1_504);
    let auction = waiting.play("end; 1+4; pass");
    auction.assert_told("B passed; auction of 5; C passed");
    assert!(auction.play("pass; pass; end").told().contains(&"C bankrupt".into()));
    table(3).play("1+2").resign(A).assert_told("A resigned; A passed; auction of 3");
}

#[test]
fn one_who_has_resigned_never_wins_and_does_not_count_as_left() {
    let limited = table_with(3, |it| it.turn_limit(Some(1)))
        .cash(C, 9_000)
        .cash(B, 1)
        .play("")
        .resign(C)
        .play("4+6; end");
    assert_eq!(
        limited.game.outcome().map(|it| (it.winner, it.reason)),
        Some((Some(A), EndReason::TurnLimit))
    );
    assert_eq!(
        table(3).cash(A, 0).play("").resign(B).play("1+3").game.outcome().unwrap().winner,
        Some(C)
    );
}

#[test]
fn only_a_player_who_is_still_in_can_resign() {
    let mut game = table(4).bankrupt(B).play("").resign(C).game;
    for seat in [B, C, Seat(9)] {
        assert!(matches!(game.resign(seat, &mut ()), Err(Refusal::NotPlaying { .. })));
    }
    assert_eq!(table(2).play("").resign(A).game.resign(B, &mut ()), Err(Refusal::GameOver));
}

#[test]
fn a_driver_and_a_simulation_play_on_after_a_bot_resigns() {
    let quitter = || {
        from_fn(|cx| if cx.game().turns_played() > 5 { cx.resign() } else { cx.default_action() })
    };
    for board in [Board::course(), Board::classic()] {
        let mut game = Game::new(&board, 3).unwrap().bounded();
        Driver::seeded(1)
            .seat(quitter())
            .seat(Bot::Computer)
            .seat(Bot::Computer)
            .play(&mut game, &mut ())
            .unwrap();
        assert!(
            game.players()[0].has_resigned()
                && game.players()[0].is_bankrupt()
                && game.turns_played() > 20
        );
        let report =
            Simulation::new(&board).player("quitter", quitter).bot(Bot::Computer).run(10).unwrap();
        assert!(report.players().map(|(_, wins)| wins.count()).eq([0, 10]));
    }
}

#[test]
fn saves_replay_and_undo_cover_a_resignation() {
    for board in [Board::course(), Board::classic()] {
        let before =
            Session::new(Game::new(&board, 3).unwrap(), &[Controller::Human; 3], 1).unwrap();
        let mut session = before.clone();
        let (told, mut replayed) = (session.resign(C).unwrap(), Vec::new());
        let json = session.to_json().unwrap();
        let mut loaded = Session::from_json(&json).unwrap();
        replayed.extend(all_events(&loaded));
        assert!(loaded == session && replayed == told);
        assert_eq!((loaded.undo(C).is_ok(), loaded.game()), (true, before.game()));
    }
}
