//! What a report counts as a completed group, and which reports may be added up.

use monopoly_core::{
    Board, Bot, Driver, Event, Game, Policy, Report, Seed, Simulation,
    bots::{Expert, Investor},
    simulation::MergeError,
};
use serde_json::{from_value, json};

use crate::support::{classic::*, fixture, scene::*};

fn completions(report: &Report) -> Vec<u64> {
    report.groups().map(|group| group.completed.count()).collect()
}

#[test]
fn a_group_that_is_inherited_or_whole_from_the_start_is_not_counted() {
    // Every other block is a dear street of B's, so A goes bankrupt to B and leaves them a brown.
    let street =
        |name, group, rent| monopoly_core::Block::street(name, group, 10, &[rent; 6], 5_000);
    let blocks = [
        monopoly_core::Block::start("Go"),
        street("a", "brown", 900),
        street("b", "brown", 0),
        street("c", "red", 900),
    ];
    let board = monopoly_core::board::BoardBuilder::classic(blocks)
        .salary(0)
        .trade_offers(0)
        .build()
        .unwrap();
    let game = Game::builder(&board, 2).owns(B, &[1, 3]).owns(A, &[2]).build().unwrap();
    let report =
        Simulation::from_position(&game).bot(Bot::Computer).bot(Bot::Computer).run(20).unwrap();
    assert_eq!(report.seats().nth(1).unwrap().count(), 20);
    assert_eq!(completions(&report), [0, 0]);
}

#[test]
fn a_group_counts_if_it_first_becomes_whole_by_a_purchase_a_deal_or_a_trade() {
    let board = Board::classic().edit().dealt_deeds(4).build().unwrap();
    let (mut counted, mut inherited) = (vec![0; 8], 0);
    for number in 0..60 {
        let (mut game, mut dice) = (
            Game::new(&board, 3).unwrap().bounded(),
            monopoly_core::Dice::seeded(Seed::new(0).with_game(number)),
        );
        let mut seen = [false; 8];
        while game.outcome().is_none() {
            let mut events = Vec::new();
            match game.ask(Bot::Computer, &mut dice) {
                Ok(action) => game.act(action, &mut events).unwrap(),
                Err(_) => game.resolve_from(&mut dice, &mut events).unwrap(),
            }
            let is_estate = events.iter().any(|it| matches!(it, Event::Bankrupt { .. }));
            for (index, group) in board.groups().iter().enumerate() {
                if game.owner_of_group(group).is_some()
                    && !std::mem::replace(&mut seen[index], true)
                {
                    *(if is_estate { &mut inherited } else { &mut counted[index] }) += 1;
                }
            }
        }
    }
    let report =
        (0..3).fold(Simulation::new(&board), |it, _| it.bot(Bot::Computer)).run(60).unwrap();
    assert!(inherited > 10);
    assert_eq!(completions(&report), counted);
}

#[test]
fn reports_of_different_revisions_of_a_bot_are_not_merged() {
    let run = |first| {
        Simulation::new(&Board::classic())
            .bot(Bot::Greedy)
            .player("mine", || Investor)
            .first_game(first)
            .run(3)
            .unwrap()
    };
    let stored = json!(run(3));
    assert_eq!(stored["players"][1]["revision"], json!(Investor.revision()));
    assert_eq!(run(0).merge(&from_value(stored.clone()).unwrap()), Ok(()));
    for revision in [json!(null), json!(99)] {
        let (mut other, mut total) = (stored.clone(), run(0));
        other["players"][1]["revision"] = revision;
        let merged = total.merge(&from_value(other).unwrap());
        assert!(matches!(merged, Err(MergeError::DifferentRevisions { player: 1, .. })));
        assert_eq!(total, run(0));
    }
}

#[test]
fn an_older_report_keeps_its_groups_until_it_is_merged_with_a_newer_one() {
    let mut older = Report::from_json(fixture("classic/report.json")).unwrap();
    let stored = |report: &Report| from_value::<Report>(json!(report)).unwrap();
    assert!(stored(&older).counts_inherited_groups() && older.groups().len() == 8);

    let run = |first, games| {
        let bots = [Bot::Greedy, Bot::Computer, Bot::Computer].into_iter();
        bots.fold(Simulation::new(&Board::classic()), Simulation::bot)
            .seed(9)
            .first_game(first)
            .run(games)
            .unwrap()
    };
    older.merge(&run(0, 7)).unwrap();
    assert!(older.players().eq(run(0, 67).players()));
    assert_eq!((older.groups().len(), json!(older).get("groups")), (0, None));
    older.merge(&run(67, 1)).unwrap();
    assert_eq!((older.groups().len(), &stored(&older)), (0, &older));
}

/// If this fails because a bot was meant to change, raise its revision and pin the new figures.
#[test]
fn a_bot_plays_the_same_games_for_as_long_as_it_has_the_same_revision() {
    let events = |bot: Bot| {
        let official = Board::classic().with_preset(monopoly_core::Preset::Official).unwrap();
        [(official, 400), (Board::classic(), 400), (Board::course(), 16)].map(|(board, turns)| {
            let (mut game, mut events) =
                (Game::new(&board, 3).unwrap().ending_within(turns), Vec::new());
            Driver::seeded(3)
                .seat(bot)
                .seat(Investor)
                .seat(bot)
                .play(&mut game, &mut events)
                .unwrap();
            events.len()
        })
    };
    assert_eq!((Investor.revision(), events(Bot::Investor)), (Some(3), [785, 1206, 74]));
    assert_eq!((Expert.revision(), events(Bot::Expert)), (Some(5), [935, 956, 74]));
}
