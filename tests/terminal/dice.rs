use serde_json::{Value, json};

use super::run::{Folder, out};
use crate::support::{assert_has, fixture, stats::assert_close};

/// The fixture was written by a separate model of the game.
#[test]
fn a_seed_means_the_same_transcript_for_ever() {
    assert_eq!(out("dice play --rounds 8 --seed 7", ""), fixture("dice-seed-7.txt"));
}

#[test]
fn a_wrong_number_of_rounds_gets_a_hint_and_the_end_of_input_quits() {
    let (prompt, hint) =
        ("Enter the number of rounds:\n", "Type a whole number from 1 up, or quit.\n");
    let expected = [prompt, hint, prompt, hint, prompt, &fixture("dice-seed-7.txt")].concat();
    assert_eq!(out("dice --seed 7", "0\nten\n 8 \r\n"), expected);
    assert_eq!(out("dice", ""), prompt);
}

#[test]
fn json_is_a_line_for_each_round_and_then_the_winner() {
    let text = out("dice --rounds 3 --seed 7 --json --weights 1,0,0 --bonus 200", "");
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let scores = [0, 1].map(|player| lines[2]["scores"][player].as_i64().unwrap());
    assert_eq!(
        (&lines[2]["round"], &lines[2]["type"], scores[0] % 200),
        (&json!(3), &json!("BONUS"), 0)
    );
    assert_eq!(lines[3..], [json!({ "winner": if scores[0] > scores[1] { 1 } else { 2 } })]);
}

#[test]
fn a_fresh_seed_is_shown_and_plays_the_game_again() {
    let run = Folder::new().run("dice --rounds 20", "");
    let seed: u64 = run.err.trim().strip_prefix("seed: ").unwrap().parse().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(out(&format!("dice --rounds 20 --seed {seed}"), ""), run.out);
}

#[test]
fn odds_are_shown_as_json_as_a_table_and_as_a_plot() {
    let folder = Folder::new();
    let odds = folder.json("dice odds --rounds 2");
    for (key, value) in [("rounds", 2.0), ("player1", 0.469), ("player2", 0.469), ("tie", 0.062)] {
        assert_close(odds[key].as_f64().unwrap(), value, 1e-12);
    }
    assert_has(
        folder.out("dice odds --rounds 1 --lead -200 --plot d.svg", ""),
        &["behind by 200", "99.0000%", "█"],
    );
    assert_has(folder.read("d.svg"), &["<svg", "Chance (%)", "Tie: 1.00%"]);
}
