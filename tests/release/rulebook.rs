//! Games under the presets, a save of version 3 and a themed board.

use monopoly_core::{Board, Decision, Seat, Session, Status};

use super::{assert_keeps_lines, assert_opened_whole};
use crate::{
    support::{assert_lines, fixture},
    terminal::run::{Folder, out},
};

fn released(name: &str) -> String {
    fixture(&format!("rulebook/{name}"))
}

#[test]
fn the_fixed_bots_play_the_same_whole_game_under_each_preset() {
    let games = [
        ("official", "--seed 11 --players computer,greedy,random,computer --turn-limit 90"),
        ("short", "--seed 113 --players computer,computer,greedy"),
        ("family", "--seed 4 --players computer,random,greedy --turn-limit 60"),
    ];
    for (preset, flags) in games {
        let lines = out(&format!("monopoly play --json --preset {preset} {flags}"), "");
        assert_lines(lines, released(&format!("{preset}.jsonl")));
    }
}

#[test]
fn a_save_in_mid_haggle_opens_whole() {
    let save = released("haggle.json");
    let session = Session::from_json(&save).unwrap();
    assert!(matches!(session.game().status(), Status::Decision(Seat(1), Decision::Trade { .. })));
    assert_opened_whole(&session, &save);
}

#[test]
fn that_save_plays_on_through_a_counter_offer_and_an_auction_of_the_last_house() {
    let folder = Folder::new();
    folder.write("g.json", &released("haggle.json"));
    let lines = folder.out("monopoly --resume g.json --json", &released("haggle-answers.txt"));
    assert_lines(lines, released("haggle.jsonl"));
}

#[test]
fn a_themed_board_opens_whole() {
    let toml = released("themed.toml");
    let board = Board::from_toml(&toml).unwrap();
    assert_eq!((board.title(), board.money(900).to_string()), (Some("The Fjords"), "kr900".into()));
    assert_keeps_lines(&board, &toml);
}

#[test]
fn that_board_gives_the_same_whole_game() {
    let folder = Folder::new();
    folder.write("themed.toml", &released("themed.toml"));
    let flags = "--seed 32 --players computer,computer,computer --turn-limit 40";
    let lines = folder.out(&format!("monopoly play --json --board themed.toml {flags}"), "");
    assert_lines(lines, released("themed.jsonl"));
}
