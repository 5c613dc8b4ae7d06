use monopoly_core::{
    Action, Board, Bot, Controller, Effect, Narrator, Seat, Status, game::ParseActionError,
    narration::Grouped,
};

use crate::support::{assert_has, classic::*, scene::*};

fn narrator() -> Narrator {
    Narrator::new(&Board::course(), ["Computer", "You"])
}

fn sentences(scene: &Scene) -> Vec<String> {
    scene.events.iter().map(|&event| narrator().tell(event)).collect()
}

#[test]
fn events_are_told_in_plain_sentences() {
    let lost =
        scene(two().place(A, BEBEK).cash(A, 0).property(A, ESENYURT, 0).property(B, TUZLA, 3))
            .roll(5);
    let expected = [
        "Computer rolled the dice: 5",
        "Computer moved to Tuzla.",
        "Computer collected a salary of 10,000 at Start.",
        "Computer sold Esenyurt to the bank for 8,000.",
        "Computer paid 18,000 in rent to you.",
        "Computer went bankrupt on a debt of 26,000 to you.",
        "Game over. You won, as the last player left.",
    ];
    assert_eq!(sentences(&lost), expected);
    let drawn = scene(two()).roll(3).card("Garnishment");
    assert_eq!(
        sentences(&drawn),
        ["Computer drew Garnishment: pay the bank 5,000.", "Computer paid 5,000 to the bank."]
    );
    assert_eq!(sentences(&scene(two()).roll(6))[2], "Computer must wait 2 turns.");
}

#[test]
fn decisions_are_put_as_questions() {
    let question = |scene: Scene| match scene.game.status() {
        Status::Decision(_, decision) => narrator().ask(decision),
        other => panic!("{other:?}"),
    };
    assert_eq!(question(scene(two()).roll(4)), "Buy Tuzla for 16,500?");
    assert_eq!(
        question(scene(two()).roll(4).act(Action::Buy)),
        "Build a house on Tuzla for 12,000?"
    );
    assert_has(
        question(scene(two().cash(A, 0).property(A, BEBEK, 0)).roll(2)),
        &["You owe the bank 1,500."],
    );
    assert_has(Effect::TimeTravel(7), &["forward 7"]);
}

#[test]
fn a_players_name_stays_text() {
    let narrator = Narrator::new(&Board::course(), ["\u{1b}[2J"]);
    assert_eq!([narrator.name(A), narrator.name(Seat(5))], ["\\u{1b}[2J", "Seat 5"]);
}

#[test]
fn thousands_are_grouped() {
    let shown = [0, 999, 1_000, -16_000, 123_456_789].map(|number| Grouped(number).to_string());
    assert_eq!(shown, ["0", "999", "1,000", "-16,000", "123,456,789"]);
}

#[test]
fn an_action_reads_back_from_its_text_and_from_how_people_type_it() {
    let parse = |text: &str| Action::parse(text, &Board::course());
    for action in [
        Action::Roll,
        Action::Buy,
        Action::Build,
        Action::EndTurn,
        Action::Sell(BEBEK),
        Action::PlaceHouse(TUZLA),
    ] {
        assert_eq!(parse(&action.to_string()), Ok(action));
    }
    assert_eq!(
        (parse("  SELL \t şişli "), parse("End  Turn")),
        (Ok(Action::Sell(SISLI)), Ok(Action::EndTurn))
    );
    for text in ["", "sell", "place ", "roll 6", "buy it", "dance"] {
        assert!(matches!(parse(text), Err(ParseActionError::Unknown { .. })), "{text}");
    }
    assert!(matches!(parse("sell 99"), Err(ParseActionError::Block(_))));
}

#[test]
fn bots_and_controllers_read_back_from_their_names() {
    let names: Vec<_> = Bot::ALL.iter().map(|&bot| Controller::Bot(bot).to_string()).collect();
    assert_eq!(names, ["computer", "random", "greedy", "investor", "expert"]);
    assert!(
        names
            .iter()
            .map(|name| name.to_uppercase().parse::<Bot>().unwrap())
            .eq(Bot::ALL.iter().copied())
    );
    assert_eq!(" Human".parse(), Ok(Controller::Human));
    assert_has("robot".parse::<Bot>().unwrap_err(), &["\"robot\"", "computer, random"]);
}

#[test]
fn a_deed_shows_the_rent_that_would_be_charged_now() {
    let game = table(2).owns(B, &ORANGE).owns(B, &[12, 21]).pawned(B, &[5]).build().unwrap();
    let now = |block| {
        let rows =
            Narrator::new(game.board(), ["Ada", "Bo"]).deed(&game, monopoly_core::BlockId(block));
        rows.into_iter().find(|row| row.0 == "Rent now").unwrap().1
    };
    assert_eq!([16, 21, 12, 5, 39].map(now), ["28", "18", "4 × the throw", "none", "none"]);
}

#[test]
fn a_recap_says_what_a_pass_turned_down_and_merges_the_houses_of_either_game() {
    let recap = |game: monopoly_core::Game, lines: &[(monopoly_core::Seat, &str)]| {
        let mut table = crate::support::Sitting::new(game, "HH");
        lines.iter().for_each(|&(seat, line)| drop(table.say(seat, line)));
        table.0.narrator().recap(&table.0.last_round())[0].sentences.join(" ")
    };
    let told = recap(
        table(2).owns(B, &[39]).build().unwrap(),
        &[(A, "trade 1 take 39"), (B, "no"), (A, "roll"), (A, "no"), (B, "no"), (A, "1")],
    );
    assert_has(&told, &["Bo refused.", "didn't buy it.", "Bo dropped out."]);
    assert!(!told.contains("passed"));
    let houses =
        recap(scene(two()).roll(1).game, &[(A, "buy"), (A, "build"), (A, "build"), (A, "build")]);
    assert_eq!(
        (houses.matches("built").count(), houses.contains("Esenyurt (3 houses)")),
        (1, true)
    );
}

#[test]
fn no_sentence_gives_you_the_verb_of_a_third_person() {
    let game = monopoly_core::Game::new(
        &monopoly_core::Board::classic().with_preset(monopoly_core::Preset::Speed).unwrap(),
        3,
    )
    .unwrap();
    let mut session = monopoly_core::Session::new(
        game,
        &[monopoly_core::Controller::Bot(monopoly_core::Bot::Investor); 3],
        1,
    )
    .unwrap()
    .with_paced_bots();
    let (narrator, mut said) =
        (Narrator::new(session.game().board(), ["You", "You", "You"]), Vec::new());
    while session.game().outcome().is_none() {
        said.extend(session.advance().into_iter().map(|event| narrator.tell(event)));
        let game = session.game();
        said.extend(
            narrator
                .brief(game)
                .into_iter()
                .chain(game.view().question.map(|it| narrator.ask(it.decision))),
        );
        said.extend(
            [A, B]
                .into_iter()
                .flat_map(|seat| game.menu(seat))
                .filter_map(|it| Some(narrator.refuse(it.refusal?))),
        );
    }
    said.retain(|line| {
        ["you is ", "you has ", "you was ", "you does", "you's", "you owns"]
            .iter()
            .any(|it| line.to_lowercase().contains(it))
    });
    assert_eq!(said, [""; 0]);
}
