//! Standing orders, plans, the clock and the rules of a table.

use monopoly_core::{Action, BlockId, Board, Chances, Game, Undo, Waiting, session::TableRule};

use crate::support::{Sitting, asked, assert_has, classic::*, scene::*};

/// Ada is offered Baltic Avenue.
fn offered(settings: &str) -> Sitting {
    Sitting::new(under(settings, 3).cash(C, 11).play("1+2").game, "HHH")
}

#[test]
fn a_limit_bids_the_least_raise_and_passes_beyond_itself_or_the_cash() {
    let mut table = offered("least_bid=10");
    assert_has(table.say(B, "bid up to 12"), &["No auction"]);
    assert_eq!(table.say(A, "bid up to 99"), "A passed; auction of 3");
    assert_eq!(table.say(C, "bid up to 500"), "");
    assert_eq!(
        table.say(B, "bid up to 13"),
        "B bid 10; C bid 11; A bid 12; B bid 13; C passed; A bid 14; B passed; A bought 3 for 14"
    );
    assert!([A, B, C].iter().all(|&seat| table.0.orders(seat).bid_up_to.is_none()));
}

#[test]
fn a_limit_of_0_stays_out_of_an_open_auction_until_it_is_changed() {
    let mut table = offered("open_auctions=true");
    table.say(A, "bid up to 0");
    table.say(C, "bid up to 0");
    assert_eq!(table.say(A, "bid up to 5") + &table.say(B, "bid 3"), "B bid 3; C passed; A bid 4");
    assert_eq!(table.say(B, "bid 8"), "B bid 8; C passed; A passed; B bought 3 for 8");
}

#[test]
fn no_view_event_or_debug_output_shows_an_order() {
    let mut table = offered("");
    table.say(A, "pass");
    let seen = |it: &Sitting| {
        format!("{:?} {:?} {:?} {:?}", it.0, it.0.game().view(), it.0.news_since(0), it.0.seats())
    };
    let before = seen(&table);
    assert_eq!(table.say(A, "bid up to 777") + &table.say(C, "auto end on"), "");
    assert_eq!((seen(&table), table.0.orders(A).bid_up_to), (before, Some(777)));
}

#[test]
fn auto_end_ends_a_turn_but_without_any_time_only_if_nothing_could_be_built() {
    let asked_after = |settings, owned: &[u8]| {
        let mut table = Sitting::new(under(settings, 2).owns(A, owned).play("1+2").game, "HH");
        table.say(A, "auto end on");
        table.say(A, "buy");
        asked(&table.0).unwrap()
    };
    assert_eq!(
        [asked_after("", &[]), asked_after("", &[1]), asked_after("any_time=true", &[1])],
        [B, A, B]
    );
}

#[test]
fn a_plan_is_one_line_that_is_previewed_done_whole_and_undone_as_one() {
    let start = table(2).cash(A, 700).owns(A, &[5]).built(A, &ORANGE, &[1, 0, 0]).build().unwrap();
    let mut table = Sitting::new(start.clone(), "HH");
    assert_has(table.say(A, "build orange to 3"), &["costs 100, and you have 0"]);
    let (narrator, line) = (table.0.narrator(), "mortgage reading; build orange 3 each");
    let preview =
        narrator.preview(&start, A, &narrator.read_line(&start, A, line).unwrap()).unwrap();
    assert_has(
        preview,
        &[
            "It costs 700 and leaves you 0, with Reading Railroad (mortgaged), St. James Place (3 houses)",
        ],
    );
    table.say(A, line);
    assert_eq!(ORANGE.map(|id| table.0.game().houses(BlockId(id))), [3; 3]);
    table.say(A, "undo");
    assert_eq!(table.0.game(), &start);
}

#[test]
fn each_line_of_a_hint_is_legal_begins_as_its_choice_and_builds_all_of_its_plan() {
    let short_of_cash = || table(2).cash(A, 150).owns(A, &[5, 15, 25]);
    let mut longest = 0;
    for game in [
        short_of_cash().owns(A, &ORANGE).play("4+6").game,
        short_of_cash().owns(A, &[37]).at(A, 36).play("1+2").game,
    ] {
        let session = Sitting::new(game, "HB").0;
        let hint = session.hint().unwrap();
        for (choice, line) in hint.choices().iter().zip(hint.lines()) {
            let events = session.clone().with_paced_bots().act_line(A, line).unwrap();
            if let monopoly_core::coach::Plan::Build { buildings, .. } = choice.plan {
                assert!(line.starts_with(&choice.action.to_string()));
                assert_eq!(
                    brief(&events).join(";").matches("A built").count(),
                    usize::from(buildings)
                );
            }
            longest = longest.max(line.split(';').count());
        }
    }
    assert!(longest > 1);
}

#[test]
fn a_time_out_pays_a_whole_debt_and_the_third_in_a_row_brings_a_stand_in() {
    let mut table = Sitting::new(table(2).cash(A, 0).owns(A, &[5, 15]).play("1+3").game, "HH");
    assert_has(table.say(B, "…"), &["Ada must decide first"]);
    assert_eq!(
        table.say(A, "…"),
        "A timed out; A mortgaged 5 for 100; A mortgaged 15 for 100; A paid bank 200 Tax"
    );
    table.say(A, "auto end off");
    while !table.0.seats()[0].is_away() {
        let (seat, before) = (asked(&table.0).unwrap(), table.0.seats()[0].timeouts);
        let line = if seat == A {
            "…".into()
        } else {
            table.0.game().default_action().unwrap().to_string()
        };
        assert_eq!(table.say(seat, &line).contains("for good"), seat == A && before == 2);
    }
    table.say(A, "auto end on");
    assert!(!table.0.seats()[0].is_away() && table.0.seats()[0].timeouts == 0);
}

#[test]
fn a_stand_in_makes_no_trade_and_accepts_none() {
    let start = table(2).owns(A, &[5, 19]).owns(B, &[16, 18]).build().unwrap();
    let offers = |who| {
        let mut table = Sitting::new(start.clone(), who);
        table.0.hand_over(B, monopoly_core::Controller::Bot(monopoly_core::Bot::Investor)).unwrap();
        let mut told = table.say(A, "trade 1 give 5");
        while table.0.game().turns_played() < 6 {
            told += &table.say(A, &table.0.game().default_action().unwrap().to_string());
        }
        (told.contains("B accepted"), told.contains("B offered"))
    };
    assert_eq!([offers("HH"), offers("HB")], [(false, false), (true, true)]);
}

#[test]
fn a_rule_of_the_table_changes_only_when_every_person_who_is_still_in_agrees() {
    let mut table = Sitting::new(table(4).build().unwrap(), "HHHB");
    table.0 = table.0.with_rule(TableRule::Coach(false)).with_paced_bots();
    assert_eq!(
        table.say(A, "vote coach on") + &table.say(B, "vote undo off"),
        "A voted coach on: falseB voted undo off: false"
    );
    table.say(C, "resign");
    assert!(table.0.hint().is_none() && table.say(C, "vote coach on").contains("still in"));
    assert_eq!(table.say(B, "vote coach on"), "B voted coach on: true");
    assert_eq!((table.0.rules().coach, table.0.rules().undo), (true, Undo::Fair));
    assert_has(table.say(A, "vote clock soon"), &["clock SECONDS or off"]);
}

#[test]
fn pacing_survives_a_save() {
    let mut table = Sitting::new(table(2).play("4+6").game, "HB");
    table.0 = table.0.with_paced_bots();
    table.say(A, "end");
    assert_eq!(
        monopoly_core::Session::from_json(table.0.to_json().unwrap()).unwrap().waiting_for(),
        Waiting::Bot(B)
    );
}

#[test]
fn one_who_has_resigned_has_no_chance_by_either_method() {
    for board in [Board::classic(), board_under("jail_fine=51 turn_limit=1 start_cash=0")] {
        let mut game = Game::builder(&board, 3).built(C, &ORANGE, &[4; 3]).build().unwrap();
        game.resign(C, &mut ()).unwrap();
        assert_eq!(Chances::new(&game).of(C), 0.0);
        game.act(Action::Roll, &mut ()).unwrap();
        assert_eq!(Chances::new(&game).of(C), 0.0);
    }
}
