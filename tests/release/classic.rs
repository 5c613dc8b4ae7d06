//! Classic games, files and the protocol.

use dice_core::{Match, Rules};
use monopoly_core::{Board, Decision, Report, Seat, Session, Status};
use serde_json::{Value, json};

use super::assert_opened_whole;
use crate::{
    support::{assert_lines, fixture},
    terminal::run::{Folder, out},
};

/// The game that `answers.txt` plays, with a bid, a trade, a debt and a mortgage.
const GAME: &str =
    "monopoly play --json --board classic --seed 192 --start-cash 500 --turn-limit 14";

fn released(name: &str) -> String {
    fixture(&format!("classic/{name}"))
}

#[test]
fn the_fixed_bots_play_the_same_whole_classic_games() {
    let house_rules = "--rule parking_pot=true --rule double_salary=true --turn-limit 40";
    let games = [
        ("computers.jsonl", "--seed 84 --players computer,computer,computer".into()),
        ("house-rules.jsonl", format!("--seed 78 --players greedy,random,computer {house_rules}")),
    ];
    for (name, flags) in games {
        assert_lines(
            out(&format!("monopoly play --json --board classic {flags}"), ""),
            released(name),
        );
    }
}

#[test]
fn a_front_end_gets_the_same_lines_for_the_same_answers() {
    let lines = out(&format!("{GAME} --players human,computer"), &released("answers.txt"));
    assert_lines(lines, released("front-end.jsonl"));
}

#[cfg(unix)]
#[test]
fn a_bot_gets_the_same_lines_for_the_same_answers() {
    let folder = Folder::new();
    folder.write("answers.txt", &released("answers.txt"));
    let bot = r#"--bot "mine=sh -c 'cat answers.txt; cat >got.jsonl'""#;
    folder.out(&format!("{GAME} --players mine,computer {bot}"), "");
    assert_lines(folder.read("got.jsonl"), released("bot.jsonl"));
}

#[test]
fn a_save_in_mid_auction_opens_whole() {
    let save = released("auction.json");
    let session = Session::from_json(&save).unwrap();
    assert!(matches!(session.game().status(), Status::Decision(Seat(0), Decision::Auction { .. })));
    assert_eq!(
        (Vec::from_iter(session.seats().iter().map(|it| &*it.name)), session.rules().undo),
        (vec!["Ada", "Bo"], monopoly_core::Undo::Off)
    );
    assert_opened_whole(&session, &save);
}

#[test]
fn that_save_plays_on_to_the_end_of_the_unbroken_game() {
    let (folder, answers) = (Folder::new(), released("answers.txt"));
    folder.write("g.json", &released("auction.json"));
    let rest: Vec<_> = answers.lines().skip(5).collect();
    let lines = folder.out("monopoly --resume g.json --json", &rest.join("\n"));
    let (_board, lines) = lines.split_once('\n').unwrap();
    let whole = released("front-end.jsonl");
    let rest: Vec<_> = whole.lines().skip(whole.lines().count() - lines.lines().count()).collect();
    assert!(lines.contains("game_over"));
    assert_lines(lines, rest.join("\n"));
}

#[test]
fn a_classic_toml_board_opens_whole() {
    let (toml, edited) =
        (released("board.toml"), Board::classic().edit().parking_pot(true).houses(20));
    let board = Board::from_toml(&toml).unwrap();
    assert_eq!(board, edited.build().unwrap());
}

#[test]
fn a_classic_simulation_gives_the_same_report_and_a_stored_one_opens() {
    let report = released("report.json");
    let run = "--seed 9 --games 60 --first-game 7 --players greedy,computer,computer --json";
    assert_lines(json!(Report::from_json(&report).unwrap()).to_string(), &report);
    // That release counted the groups in another way.
    let mut pinned: Value = serde_json::from_str(&report).unwrap();
    pinned.as_object_mut().unwrap().remove("groups");
    assert_lines(out(&format!("monopoly simulate --board classic {run}"), ""), pinned.to_string());
}

#[test]
fn a_stored_dice_match_opens_as_the_game_of_its_seed() {
    let mut game = Match::seeded(Rules::STANDARD, 5, 42);
    game.nth(1);
    assert_eq!(serde_json::from_str::<Match>(&fixture("dice-match-v1.json")).unwrap(), game);
}
