//! Games, files and piped answers.

use monopoly_core::{Board, Report, Session};

use super::{assert_keeps_lines, assert_opened_whole};
use crate::{
    support::{assert_lines, fixture},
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
        assert_lines(played, released(&format!("{bot}-{players}.jsonl")));
    }
}

#[test]
fn piped_answers_that_buy_build_sell_and_undo_mean_the_same() {
    let folder = Folder::new();
    let play = "monopoly --seed 42 --players human,computer,random --save g.json";
    folder.out(play, &released("answers.txt"));
    assert_lines(folder.out("monopoly replay g.json --json", ""), released("answers.jsonl"));
    let [played, stored] = [folder.read("g.json"), released("save.json")].map(Session::from_json);
    assert_eq!(played.unwrap(), stored.unwrap());
}

#[test]
fn a_mid_game_save_opens_whole() {
    let save = released("save.json");
    assert_opened_whole(&Session::from_json(&save).unwrap(), &save);
}

#[test]
fn a_toml_board_opens_whole() {
    let board = released("board.toml");
    assert_keeps_lines(&Board::from_toml(&board).unwrap(), &board);
}

#[test]
fn a_simulation_gives_the_same_report_and_a_stored_one_opens() {
    let report = released("report.json");
    let run = "--seed 9 --games 60 --first-game 7 --players greedy,computer,random --json";
    assert_lines(out(&format!("monopoly simulate {run}"), ""), &report);
    let opened: Report = serde_json::from_str(&report).unwrap();
    assert_lines(serde_json::to_string(&opened).unwrap(), report);
}
