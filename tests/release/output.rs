//! Games, files and piped answers, byte for byte.

use monopoly_core::{Board, Report, Session};

use crate::{
    support::{as_released, fixture},
    terminal::run::{Folder, out},
};

fn released(name: &str) -> String {
    fixture(&format!("release/{name}"))
}

#[test]
fn greedy_and_random_play_the_same_whole_games() {
    let games = [("greedy", 2, 212), ("greedy", 5, 307), ("random", 2, 332), ("random", 5, 222)];
    for (bot, players, seed) in games {
        let list = vec![bot; players].join(",");
        let played = out(&format!("monopoly play --json --seed {seed} --players {list}"), "");
        assert_eq!(as_released(played), released(&format!("{bot}-{players}.jsonl")), "{list}");
    }
}

#[test]
fn piped_answers_that_buy_build_sell_and_undo_mean_the_same() {
    let folder = Folder::new();
    let play = "monopoly --seed 42 --players human,computer,random --save g.json";
    folder.out(play, &released("answers.txt"));
    assert_eq!(folder.out("monopoly replay g.json --json", ""), released("answers.jsonl"));
    assert_eq!(folder.read("g.json"), released("save.json"));
}

#[test]
fn a_mid_game_save_opens_and_is_written_again_with_the_same_bytes() {
    let save = released("save.json");
    assert_eq!(Session::from_json(&save).unwrap().to_json().unwrap(), save);
}

#[test]
fn a_toml_board_opens_and_is_written_again_with_the_same_bytes() {
    let board = released("board.toml");
    assert_eq!(Board::from_toml(&board).unwrap().to_toml(), board);
}

#[test]
fn a_simulation_gives_the_same_report_and_a_stored_one_opens() {
    let report = released("report.json");
    let run = "--seed 9 --games 60 --first-game 7 --players greedy,computer,random --json";
    assert_eq!(out(&format!("monopoly simulate {run}"), ""), report);
    let opened: Report = serde_json::from_str(&report).unwrap();
    assert_eq!(serde_json::to_string(&opened).unwrap() + "\n", report);
}
