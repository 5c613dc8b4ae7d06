//! What release 51a4372 did at a table of people: typed lines, stand-ins and their saves.

use monopoly_core::{Board, Bot, Controller, Session};

use super::assert_opened_whole;
use crate::{
    support::{assert_lines, fixture},
    terminal::run::{Folder, out},
};

fn released(name: &str) -> String {
    fixture(&format!("classic/{name}"))
}

#[test]
fn piped_lines_of_a_classic_game_mean_the_same() {
    let folder = Folder::new();
    folder.write("g.json", &released("lines-start.json"));
    folder.out("monopoly --resume g.json", &released("lines.txt"));
    assert_lines(folder.out("monopoly replay g.json --json", ""), released("lines.jsonl"));
}

#[test]
fn a_save_with_a_program_a_stand_in_and_a_resignation_opens_whole() {
    let save = released("stand-ins.json");
    let session = Session::from_json(&save).unwrap();
    let seats = [Controller::Human, Controller::Bot(Bot::Greedy), Controller::Program];
    assert!(session.seats()[..3].iter().map(|it| it.controller).eq(seats));
    assert_eq!(session.seats()[2].program.as_deref(), Some("mine"));
    assert!(session.game().players()[3].has_resigned());
    assert_opened_whole(&session, &save);
}

#[test]
fn a_classic_table_opens_whole() {
    let csv = released("board.csv");
    assert_eq!(Board::from_csv(&csv).unwrap(), Board::classic());
    assert_eq!(out("monopoly board --board classic --format csv", ""), csv);
}

#[test]
fn a_classic_analysis_has_the_same_figures() {
    let analysis = out("monopoly analyze --board classic --jail stay --json", "");
    assert_eq!(analysis, released("analysis.json"));
}
