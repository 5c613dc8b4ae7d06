use monopoly_core::{
    Action, Board, Bot, Decision, Dice, Driver, Event, Game, Policy, Script, Seed,
    bots::{Computer, Greedy},
    driver::{ChanceError, PlayError},
    from_fn,
    game::{Draw, Purpose, Refusal},
};

use crate::support::{assert_has, scene::*};

fn first_turn(script: Script, bot: impl Policy) -> (Game, Result<(), PlayError>) {
    let mut game = two().build().unwrap();
    let result = Driver::new(script).seat(bot).seat(Computer).play_turn(&mut game, &mut ());
    (game, result.map(drop))
}

#[test]
fn a_script_that_runs_out_or_holds_nonsense_is_an_error() {
    let error = |script| first_turn(script, Computer).1.unwrap_err();
    assert_eq!(error(Script::default()), ChanceError::RanOut(Draw::Die(Purpose::Move)).into());
    assert_eq!(error(Script::new().dice([3])).to_string(), "ran out of cards");
    assert_has(error(Script::new().dice([7])), &["1 to 6, not 7"]);
    assert_has(error(Script::new().dice([3]).cards(["Joker"])), &["no card named \"Joker\""]);
    for script in [Script::new().dice([1]), Script::new().bot_dice([1]), Script::new().cards(["x"])]
    {
        assert!(!script.is_finished());
    }
}

#[test]
fn a_bots_die_that_is_missing_is_an_error_and_its_answer_is_dropped() {
    let until_six = from_fn(|cx| {
        while cx.decision() != Decision::Roll && cx.roll_die().value() != 6 {}
        if cx.is_legal(Action::Buy) { Action::Buy } else { cx.default_action() }
    });
    let (game, result) = first_turn(Script::new().dice([4]), until_six);
    assert_eq!(result, Err(ChanceError::RanOut(Draw::Die(Purpose::Decision)).into()));
    assert_eq!(game.owner(TUZLA), None);
}

#[test]
fn an_illegal_action_names_the_seat_the_action_and_the_reason() {
    let error = first_turn(Script::new(), from_fn(|_| Action::Build)).1.unwrap_err();
    assert!(matches!(
        error,
        PlayError::IllegalAction {
            seat: A,
            action: Action::Build,
            refusal: Refusal::RollFirst,
            ..
        }
    ));
}

#[test]
fn a_driver_needs_one_policy_for_each_player() {
    let result = Driver::seeded(1).seat(Computer).play(&mut two().build().unwrap(), &mut ());
    assert!(matches!(result, Err(PlayError::Seats { players: 2, policies: 1, .. })));
}

#[test]
fn a_bots_die_is_told_within_its_own_turn() {
    let mut events = Vec::new();
    let superstitious = from_fn(|cx| (cx.roll_die(), cx.default_action()).1);
    let mut driver =
        Driver::new(Script::new().bot_dice([5]).dice([2])).seat(superstitious).seat(Computer);
    driver.play_turn(&mut two().build().unwrap(), &mut events).unwrap();
    assert_eq!(brief(&events)[..3], ["turn 1 A", "A rolled 5 Decision", "A rolled 2 Move"]);
}

#[test]
fn what_a_bot_draws_never_disturbs_the_games_dice() {
    let moves = |draws: usize, own_generator: bool| {
        let bot = from_fn(|cx| {
            (0..draws).for_each(|_| _ = (cx.rng().next_u32(), cx.roll_die()));
            cx.default_action()
        });
        let dice =
            if own_generator { Dice::from_rng(Seed::new(4).rng(9)) } else { Dice::seeded(4) };
        let (mut game, mut events) = (two().build().unwrap().ending_within(60), Vec::new());
        Driver::new(dice).seat(bot).seat(Greedy).play(&mut game, &mut events).unwrap();
        events.retain(|event| matches!(event, Event::Moved { .. }));
        events
    };
    assert_eq!(moves(0, false), moves(3, false));
    assert_eq!(moves(0, true), moves(3, true));
    assert_ne!(moves(0, true), moves(0, false));
}

#[test]
fn a_turn_allocates_nothing() {
    let bots = [Bot::Computer, Bot::Random, Bot::Greedy, Bot::Investor];
    for (board, bot) in
        [Board::course(), Board::classic()].iter().flat_map(|board| bots.map(|bot| (board, bot)))
    {
        let mut game = Game::new(board, 8).unwrap().bounded();
        let mut driver = (0..8).fold(Driver::seeded(1), |driver, _| driver.seat(bot));
        let counted = allocation_counter::measure(|| _ = driver.play(&mut game, &mut ()).unwrap());
        assert_eq!(counted.count_total, 0);
        assert!(game.turns_played() > 100);
    }
}

#[test]
fn stepping_by_hand_plays_the_same_game_as_a_driver() {
    use monopoly_core::Dice;
    for (board, bot) in [(Board::course(), Bot::Computer), (Board::classic(), Bot::Random)] {
        let start = Game::new(&board, 2).unwrap().ending_within(60);
        let (mut driven, mut stepped, mut dice) = (start.clone(), start, Dice::seeded(9));
        Driver::seeded(9).seat(bot).seat(bot).play(&mut driven, &mut ()).unwrap();
        while stepped.outcome().is_none() {
            stepped.act(stepped.ask(bot, &mut dice).unwrap(), &mut ()).unwrap();
            stepped.resolve_from(&mut dice, &mut ()).unwrap();
        }
        assert_eq!(stepped, driven);
    }
}

#[test]
fn asking_says_why_there_is_no_answer() {
    let (mut game, mut script) = (Game::new(&Board::classic(), 2).unwrap(), Script::new());
    assert_has(game.ask(from_fn(|cx| cx.resign()), &mut script).unwrap_err(), &["seat 0 resigned"]);
    game.act(Action::Roll, &mut ()).unwrap();
    assert_has(game.ask(Bot::Computer, &mut script).unwrap_err(), &["two dice must be thrown"]);
    assert_has(game.resolve_from(&mut script, &mut ()).unwrap_err(), &["ran out of dice"]);
}

#[test]
fn bots_alone_end_a_game_that_no_one_can_lose_after_500_turns_each() {
    let board = Board::classic().edit().start_cash(1_000_000_000).build().unwrap();
    let mut game = Game::new(&board, 2).unwrap();
    let outcome = Driver::seeded(1).seat(Computer).seat(Computer).play(&mut game, &mut ()).unwrap();
    assert_eq!(
        (outcome.reason, game.turns_played()),
        (monopoly_core::game::EndReason::TurnLimit, 1_000)
    );
}
