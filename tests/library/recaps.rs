//! Turns told in a few sentences.

use monopoly_core::{
    Action, BlockId, Bot, Driver, Game, Narrator, News, Script, game::PositionBuilder,
};

use crate::support::{classic::*, scene::*};

fn told(before: &Game, events: Vec<monopoly_core::Event>, after: &Game) -> String {
    let turns =
        Narrator::new(before.board(), ["Ada", "Bo", "Cy"]).recap(&News::new(before, events, after));
    turns.into_iter().flat_map(|turn| turn.sentences).collect::<Vec<_>>().join(" ")
}

/// Plays steps as `Scene::play` does, and tells them all.
fn recap(position: PositionBuilder, steps: &str) -> String {
    let (mut scene, mut events) = (scene(position), Vec::new());
    let before = scene.game.clone();
    for step in steps.split("; ") {
        scene = scene.play(step);
        events.append(&mut scene.events);
    }
    told(&before, events, &scene.game)
}

#[test]
fn what_one_player_does_in_a_row_is_one_sentence() {
    assert_eq!(
        recap(table(2), "1+2; buy"),
        "Ada threw 1 and 2, moved to Baltic Avenue, bought it for 60."
    );
}

#[test]
fn an_auction_is_told_by_each_last_bid_and_a_trade_by_its_terms() {
    assert_eq!(
        recap(table(2), "1+2; pass; bid 5; bid 6; bid 7; pass"),
        "Ada threw 1 and 2, moved to Baltic Avenue, didn't buy it. Baltic Avenue is up for auction. Ada bid 6. Bo bid 7. \
         Ada dropped out. Bo bought Baltic Avenue for 7."
    );
    assert_eq!(
        recap(table(2).owns(A, &[5, 15, 25]), "trade 1 give 5,15,25 take $9; accept"),
        "Ada offered Bo Reading Railroad, Pennsylvania Railroad and B. & O. Railroad for 9 in cash. Bo accepted."
    );
}

#[test]
fn three_like_events_in_a_row_are_summed_up() {
    assert_eq!(
        recap(table(2).owns(A, &BROWN), "build 1; build 3; build 1"),
        "Ada built for 150 on Mediterranean Avenue (2 houses), Baltic Avenue (1 house)."
    );
}

#[test]
fn a_card_is_not_told_twice() {
    let chest = |card: &str| recap(table(2).at(A, 14), &format!("1+2; {card}"));
    assert!(chest("Refund").ends_with("drew Refund, took 20 from the bank."));
    assert!(chest("Alibi").ends_with("drew Alibi: keep this card to leave jail with."));
}

#[test]
fn a_property_is_too_dear_only_once_it_is_no_longer_on_offer() {
    let poor = || table(2).cash(A, 59);
    assert!(!recap(poor(), "1+2").contains("afford"));
    assert!(
        recap(poor(), "1+2; pass").contains("couldn't afford Baltic Avenue at 60, with 59 in cash")
    );
    assert!(
        !recap(table(2).cash(A, 0).at(A, 39), "1+3; pass").contains("afford"),
        "the salary counts"
    );

    for (owned, is_said) in [(&[][..], true), (&[4], false)] {
        let before = two().cash(A, 9).owns(A, owned).build().unwrap();
        let after = Scene { game: before.clone(), events: Vec::new() }.act(Action::Roll).die(1);
        assert_eq!(told(&before, after.events, &after.game).contains("couldn't afford"), is_said);
    }
}

#[test]
fn a_computer_that_rolls_and_then_does_nothing_says_so() {
    let turn = |position: PositionBuilder, face| {
        let before = position.at(A, 22).build().unwrap();
        let (mut after, mut events) = (before.clone(), Vec::new());
        let mut driver = Driver::new(Script::new().dice([1]).bot_dice([face]))
            .seat(Bot::Computer)
            .seat(Bot::Computer);
        driver.play_turn(&mut after, &mut events).unwrap();
        told(&before, events, &after)
    };
    assert!(turn(two(), 4).ends_with("Ada rolled the dice: 4 Ada didn't buy Bebek."));
    assert!(turn(two(), 3).ends_with("Ada rolled the dice: 3 Ada bought Bebek for 70,000."));
    assert!(turn(two().owns(A, &[1, 4, 5, 23]), 4).ends_with("4 Ada didn't build on Bebek."));
}

#[test]
fn the_debt_that_bankrupts_someone_is_told_even_if_they_pay_nothing() {
    for (cash, paid) in [(486, ", paid 486 in rent to Bo"), (0, "")] {
        let told = recap(table(3).cash(A, cash).at(A, 34).built(B, &DARK_BLUE, &[4, 4]), "1+2");
        assert!(
            told.ends_with(&format!("Park Place{paid}, went bankrupt on a debt of 1,300 to Bo.")),
            "{told}"
        );
    }
    let taxed = scene(two().cash(A, 9)).roll(2);
    let told = told(&two().cash(A, 9).build().unwrap(), taxed.events, &taxed.game);
    assert!(told.ends_with("Ada went bankrupt on a debt of 1,500 to the bank."), "{told}");
}

#[test]
fn a_log_has_a_line_for_each_event_and_merges_a_run_that_came_in_parts() {
    let mut game = table(2).owns(A, &ORANGE).build().unwrap();
    let narrator = Narrator::new(game.board(), ["Ada", "Bo"]);
    let mut build = |street| {
        let (before, mut events) = (game.clone(), Vec::new());
        game.act(Action::BuildOn(BlockId(street)), &mut events).unwrap();
        News::new(&before, events, &game)
    };
    let both = build(16).followed_by(&build(18));
    let line = "Ada built for 200 on St. James Place (1 house), Tennessee Avenue (1 house).";
    assert_eq!(narrator.log(&both)[0].sentences, [line]);

    let before = table(2).build().unwrap();
    let (mut after, mut events) = (before.clone(), Vec::new());
    let mut driver =
        Driver::new(Script::new().dice([1, 3, 4, 6])).seat(Bot::Computer).seat(Bot::Computer);
    (0..2).for_each(|_| _ = driver.play_turn(&mut after, &mut events).unwrap());
    let [last] = &narrator.log(&News::new(&before, events, &after).since_turn(u64::MAX))[..] else {
        panic!()
    };
    assert_eq!(
        (last.turn, &last.sentences[..]),
        (Some((2, B)), &["Bo threw 4 and 6.", "Bo moved to Jail."].map(String::from)[..])
    );
}
