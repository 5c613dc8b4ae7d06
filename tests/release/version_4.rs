//! The formats that came with version 4 of saves and boards.

use monopoly_core::{Board, Bot, Environment, Game, Preset, Report, Seat, Session, Undo};
use serde_json::{Value, json};

use super::{assert_keeps_lines, assert_opened_whole};
use crate::support::fixture;

fn released(name: &str) -> String {
    fixture(&format!("version-4/{name}"))
}

fn speed() -> Board {
    Board::classic().with_preset(Preset::Speed).unwrap()
}

#[test]
fn a_table_with_offers_orders_a_clock_and_a_vote_opens_whole() {
    let save = released("table.json");
    let mut session = Session::from_json(&save).unwrap();
    assert_opened_whole(&session, &save);
    let (old, new): (Value, _) = (serde_json::from_str(&save).unwrap(), json!(session));
    for key in ["names", "people", "offers", "clock", "coach", "paced"] {
        assert_eq!(new[key], old[key], "{key}");
    }
    // Cy has voted already.
    for voter in [Seat(0), Seat(1)] {
        session.act_line(voter, "vote undo off").unwrap();
    }
    assert_eq!(session.rules().undo, Undo::Off);
}

#[test]
fn a_board_with_the_speed_die_opens_whole() {
    let toml = released("speed.toml");
    let board = Board::from_toml(&toml).unwrap();
    assert_eq!(board, speed());
    assert_keeps_lines(&board, &toml);
}

#[test]
fn a_snapshot_of_an_episode_is_restored_whole() {
    let (stored, start) = (released("snapshot.json"), Game::new(&speed(), 2).unwrap());
    let mut environment = Environment::new(&start, &[None, Some(Bot::Computer)], 0).unwrap();
    environment.restore(&serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!(json!(environment.snapshot()), serde_json::from_str::<Value>(&stored).unwrap());
}

#[test]
fn a_report_with_the_revisions_of_its_bots_opens_whole() {
    let stored = released("report.json");
    let (old, new): (Value, _) =
        (serde_json::from_str(&stored).unwrap(), json!(Report::from_json(&stored).unwrap()));
    assert_eq!(new["players"][0]["revision"], 3);
    assert_eq!(new, old);
}
