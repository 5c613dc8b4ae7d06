//! The whole rulebook in sessions, for clients and in simulations.

use monopoly_core::{
    Action, Board, Bot,
    Controller::{self, Human},
    Driver, Event, EventRecord, Game, Preset, Report, Session, Simulation, View, from_fn,
};
use serde_json::{Value, from_value, json};

use crate::support::{all_events, asked, assert_has, classic::*, scene::*, stats::assert_uniform};

fn boards() -> impl Iterator<Item = Board> {
    Preset::ALL.iter().map(|&preset| Board::classic().with_preset(preset).unwrap())
}

fn people(game: Game) -> Session {
    let mut session = Session::new(game, &[Human; 3], 1).unwrap();
    session.set_names(["Ada", "Bo", "Cy Young"]).unwrap();
    session
}

fn reloaded(session: &Session) -> Session {
    let read = Session::from_json(session.to_json().unwrap()).unwrap();
    assert_eq!(&read, session);
    read
}

#[test]
fn a_line_out_of_turn_is_saved_replayed_and_undone_as_one_move() {
    let start = under("any_time=true", 3).owns(C, &BROWN).build().unwrap();
    let mut session = people(start.clone());
    let (seat, line) = session.read_as("as cy young build brown 3").unwrap().unwrap();
    let told = session.act_line(seat, line).unwrap();
    assert_eq!((seat, session.game().houses_left(), asked(&session)), (C, 29, Some(A)));

    let saved: Value = serde_json::from_str(&session.to_json().unwrap()).unwrap();
    assert_eq!(saved["history"], json!(["as 2 build 3", "and build 1", "and build 3"]));
    let (mut resumed, mut replayed) = (reloaded(&session), Vec::new());
    replayed.extend(all_events(&resumed));
    assert_eq!(replayed, told);
    assert_eq!((resumed.undo(C).is_ok(), resumed.game()), (true, &start));
}

#[test]
fn as_is_only_for_another_persons_seat_under_any_time() {
    let game = |settings| under(settings, 3).build().unwrap();
    let seats = [Human, Human, Controller::Bot(Bot::Computer)];
    let session = Session::new(game("any_time=true"), &seats, 1).unwrap();
    for (line, words) in [
        ("as 2 mortgage 5", "isn't a person's"),
        ("as 0 roll", "leave out `as`"),
        ("as Nobody mortgage 5", "as WHO ACTION"),
        ("as 1", "as WHO ACTION"),
    ] {
        assert_has(session.read_as(line).unwrap_err(), &[words]);
    }
    assert_eq!(session.read_as("ask 1"), Ok(None));
    assert_has(people(game("")).read_as("as 1 mortgage 5").unwrap_err(), &["any_time"]);
}

#[test]
fn a_counter_starts_from_the_offer_on_the_table() {
    let owners = under("counter_offers=1", 3).owns(A, &[5]).owns(B, &[39]);
    let mut session = people(owners.play("trade 1 give $300 take 39").game);
    for (line, meaning) in [
        ("counter $450", "trade 0 give 39 take $450"),
        ("counter 450", "trade 0 give 39 take $450"),
        ("counter take reading", "trade 0 give 39 take 5,$300"),
        ("counter give $10 take reading", "trade 0 give 39,$10 take 5"),
    ] {
        assert_eq!(
            session.narrator().read_line(session.game(), B, line).unwrap()[0].to_string(),
            meaning
        );
    }
    assert_has(session.read_line(B, "counter").unwrap_err(), &["trade 0 give 39 take $300"]);
    session.act_line(B, "counter 450").unwrap();
    assert_has(session.read_line(A, "counter 400").unwrap_err(), &["counter-offer"]);
}

#[test]
fn a_haggle_in_debt_is_saved_and_goes_on() {
    let owing =
        under("trade_in_debt=true counter_offers=4", 3).cash(A, 0).owns(A, &[5]).play("1+3");
    let mut session = people(owing.game);
    session.act_line(A, "trade Bo give reading take $400").unwrap();
    session.act_line(B, "counter $250").unwrap();
    let mut resumed = reloaded(&session);
    resumed.act_line(A, "yes").unwrap();
    assert_eq!(resumed.game().players()[0].cash(), 50);
    assert_eq!((resumed.undo(A).is_ok(), resumed.game()), (true, session.game()));
}

#[test]
fn an_auction_of_a_house_is_saved_and_goes_on() {
    let rivals = under("building_auctions=true houses=2", 3).owns(A, &BROWN).owns(B, &DARK_BLUE);
    let mut session = people(rivals.build().unwrap());
    session.act_line(A, "build brown 2").unwrap();
    for (seat, line) in [(B, "30"), (A, "pass"), (B, "build park place")] {
        session = reloaded(&session);
        session.act_line(seat, line).unwrap();
    }
    let game = session.game();
    assert_eq!((game.players()[1].cash(), game.houses_left()), (1_500 - 30 - 200, 0));
}

#[test]
fn a_hopeless_debtor_is_told_what_would_still_save_them() {
    let hopeless = under("trade_in_debt=true", 3).cash(A, 30).owns(A, &[5]).play("1+3");
    let session = people(hopeless.game);
    // They owe 200, and have 30 and a mortgage of 100.
    assert_has(
        session.narrator().brief(session.game()).join(" "),
        &["70 short", "Reading Railroad to Bo for 170"],
    );
}

#[test]
fn the_new_decisions_reach_clients_with_their_keys() {
    let asked = |scene: Scene| {
        let view = json!(scene.game.view());
        assert_eq!(from_value::<View>(view.clone()).unwrap(), scene.game.view());
        view
    };
    let rivals = || under("building_auctions=true houses=1", 2).owns(A, &BROWN).owns(B, &DARK_BLUE);
    let auction = asked(rivals().play("build 1"));
    assert_eq!(
        ["kind", "hotel", "high_bid", "high_bidder", "default"].map(|key| auction[key].clone()),
        [json!("building_auction"), json!(false), json!(0), json!(0), json!("pass")]
    );
    let site = asked(rivals().play("build 1; bid 5; pass"));
    assert_eq!((&site["kind"], &site["legal"]), (&json!("site"), &json!(["build 37", "build 39"])));

    let haggle = under("any_time=true counter_offers=2", 2).owns(B, &[5]);
    let position = &asked(haggle.play("as 1 trade 0 give 5; trade 1 give $9 take 5"))["position"];
    assert_eq!(
        ["offers_left", "offers_left_by_seat", "counter_offers_left"]
            .map(|key| position[key].clone()),
        [json!(5), json!([5, 4]), json!(1)]
    );
}

#[test]
fn every_event_under_the_presets_reads_back_from_its_line() {
    let mut lines = String::new();
    for (seed, board) in (0..9).zip(boards().collect::<Vec<_>>().iter().cycle()) {
        let board = board.edit().houses(6).snake_eyes(100).build().unwrap();
        let (mut game, mut events) = (Game::new(&board, 4).unwrap().bounded(), Vec::<Event>::new());
        let mut driver = (0..4).fold(Driver::seeded(seed), |it, _| it.seat(Bot::Investor));
        driver.play(&mut game, &mut events).unwrap();
        for event in events {
            let line = json!(event.record(&board));
            assert_eq!(json!(from_value::<EventRecord>(line.clone()).unwrap()), line);

            lines += &line.to_string();
        }
    }
    assert_has(
        lines,
        &[
            r#""purpose":"order""#,
            r#""event":"dealt""#,
            r#""counter":true"#,
            r#""event":"building_auction_started""#,
            r#""reason":"snake_eyes""#,
            r#""reason":"bankruptcies""#,
        ],
    );
}

#[test]
fn a_bot_that_falls_back_on_the_default_action_plays_every_preset() {
    let buyer =
        || from_fn(|cx| if cx.is_legal(Action::Buy) { Action::Buy } else { cx.default_action() });
    for board in boards() {
        let board = board.edit().houses(4).turn_limit(Some(301)).build().unwrap();
        let simulation = Simulation::new(&board).player("buyer", buyer).bot(Bot::Investor);
        let report = simulation.bot(Bot::Computer).bot(Bot::Random).run(24).unwrap();
        let stored = serde_json::to_string(&report).unwrap();
        assert_eq!((report.games(), Report::from_json(stored).unwrap()), (24, report));
    }
}

#[test]
fn under_official_every_seat_wins_as_often() {
    let board = Board::classic().with_preset(Preset::Official).unwrap();
    let table = (0..4).fold(Simulation::new(&board).seed(35), |it, _| it.bot(Bot::Computer));
    let wins: Vec<_> = table.run(6_000).unwrap().seats().map(|wins| wins.count()).collect();
    assert_uniform(&wins);
}

#[test]
fn a_turn_under_a_preset_allocates_nothing() {
    for (board, bot) in boards().zip([Bot::Computer, Bot::Investor, Bot::Investor]) {
        let mut game = Game::new(&board, 4).unwrap().bounded();
        let mut driver = (0..4).fold(Driver::seeded(1), |driver, _| driver.seat(bot));
        let counted = allocation_counter::measure(|| _ = driver.play(&mut game, &mut ()).unwrap());
        assert_eq!(counted.count_total, 0);
        assert!(game.turns_played() > 30);
    }
}
