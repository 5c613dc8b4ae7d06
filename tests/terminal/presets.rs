//! Presets, London, and acting out of turn, through the binary.

use serde_json::{Value, json};

use super::run::{Folder, out};
use crate::support::{assert_has, classic::*, scene::*};

#[test]
fn a_preset_is_on_the_classic_board_unless_another_is_given_and_a_rule_beats_it() {
    let folder = Folder::new();
    let short = folder.json("monopoly board --preset short --rule dealt_deeds=2");
    assert_eq!(short["blocks"][39]["name"], "Boardwalk");
    assert_eq!(
        (&short["rules"]["hotel_after"], &short["rules"]["dealt_deeds"]),
        (&json!(3), &json!(2))
    );
    let london = folder.json("monopoly board --board london --preset family");
    assert_eq!((&london["currency"], &london["rules"]["pot_seed"]), (&json!("£"), &json!(500)));
    for (args, words) in
        [("--preset box", "official"), ("--preset short --board course", "classic rule set")]
    {
        let run = folder.run(&format!("monopoly {args}"), "");
        assert_eq!(run.status, 2, "{}", run.err);
        assert_has(run.err, &[words]);
    }
}

#[test]
fn a_short_game_in_london_is_told_in_pounds() {
    let args = "monopoly --board london --preset short --players investor,investor,greedy --seed 1";
    assert_has(out(args, ""), &["dealt", "£200", "net worth"]);
}

fn with_a_railroad(folder: &Folder) {
    let game = under("any_time=true counter_offers=2", 3).owns(B, &[5]).build().unwrap();
    folder.save("g.json", game, "human,human,computer");
}

#[test]
fn people_at_one_keyboard_act_out_of_turn_and_counter() {
    let folder = Folder::new();
    with_a_railroad(&folder);
    let lines =
        "as 2 mortgage 5\nas 1 roll\nas 1 trade 0 give reading take $300\ncounter $250\ny\n";
    assert_has(folder.out("monopoly --resume g.json", lines), &["isn't a person's", "accepted"]);
    let saved: Value = serde_json::from_str(&folder.read("g.json")).unwrap();
    assert_eq!(
        saved["history"],
        json!(["as 1 trade 0 give 5 take $300", "trade 1 give $250 take 5", "accept"])
    );
}

#[test]
fn a_front_end_acts_out_of_turn_with_as_and_is_refused_like_any_wrong_answer() {
    let folder = Folder::new();
    with_a_railroad(&folder);
    let text = folder.out("monopoly --resume g.json --json", "as 1 roll\nas 1 mortgage 5\n");
    let event = |line| serde_json::from_str::<Value>(line).unwrap()["event"].clone();
    assert_eq!(
        text.lines().map(event).collect::<Vec<_>>(),
        ["board", "decision", "refused", "decision", "turn_started", "mortgaged", "decision"]
    );
}
