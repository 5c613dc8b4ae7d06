//! The classic game through pipes: typed actions, and JSON.

use serde_json::{Value, json};

use super::run::{Folder, out};
use crate::support::{assert_has, classic::*, scene::*};

#[test]
fn the_classic_board_is_drawn_in_80_columns_with_groups_owners_buildings_mortgages_and_jail() {
    let folder = Folder::new();
    folder.save(
        "g.json",
        table(2).built(A, &DARK_BLUE, &[5, 4]).pawned(B, &[5]).in_jail(B, 0).build().unwrap(),
        "human,computer",
    );
    let text = folder.out("monopoly --resume g.json", "");
    assert_has(
        &text,
        &[
            "h 400   #0",
            "⌂H",
            "⌂4",
            "│M ",
            "!1",
            "── 39 ──",
            "│Connectic…│",
            "in jail",
            "sell-house  37 Park Place (+100)",
        ],
    );
    for text in [
        text,
        out("monopoly board --board classic", ""),
        out("monopoly analyze --board classic --jail stay", ""),
    ] {
        assert_eq!(
            text.lines().find(|line| line.chars().count() > 80 && !line.contains(": ")),
            None
        );
    }
}

#[test]
fn a_person_looks_builds_trades_and_is_told_which_rule_stands_in_the_way() {
    let folder = Folder::new();
    folder.save(
        "g.json",
        table(2).owns(A, &LIGHT_BLUE).owns(B, &[5]).build().unwrap(),
        "human,computer",
    );
    let lines = "build orien\nbuild 6\nbuild light blue 5\nundo\ndeeds 1\ndeed reading\ntrade\ntrade computer give $200 take reading\n";
    assert_has(
        folder.out("monopoly --resume g.json", lines),
        &[
            "Build on Vermont Avenue first: houses go up evenly.",
            "built house 2 on Oriental Avenue",
            "#1 Computer: 1,500 in cash\n  railroads (1 of 4): 5 Reading Railroad",
            "Rent with 4 owned",
            "For example: trade 1 give $200 take 5",
            "Computer accepted",
        ],
    );
    let saved: Value = serde_json::from_str(&folder.read("g.json")).unwrap();
    assert_eq!(saved["history"], json!(["build 6", "trade 1 give $200 take 5", "accept"]));
}

#[test]
fn house_rules_are_set_by_flags_that_beat_the_file() {
    let folder = Folder::new();
    folder.write(
        "b.toml",
        &folder.out(
            "monopoly board --board classic --rule houses=9 --rule auctions=false --format toml",
            "",
        ),
    );
    let rules = &folder.json("monopoly board --board b.toml --rule houses=7")["rules"];
    assert_eq!(
        (&rules["ruleset"], &rules["houses"], &rules["auctions"]),
        (&json!("classic"), &json!(7), &json!(false))
    );
}

#[test]
fn a_game_of_a_simulation_is_played_again_with_or_without_a_save() {
    let (folder, table) =
        (Folder::new(), "--board classic --seed 5 --players computer,investor,greedy");
    let played = folder.out(&format!("monopoly play {table} --game 4 --json"), "");
    assert_eq!(
        played,
        folder.out(&format!("monopoly play {table} --game 4 --json --save g.json"), "")
    );
    assert_eq!(played, folder.out("monopoly replay g.json --json", ""));
    let report = folder.json(&format!("monopoly simulate {table} --first-game 4 --games 1"));
    assert_eq!(report["turns"], played.matches("turn_started").count());
    assert_eq!(report["totals"]["auctions"], played.matches("auction_started").count());
    assert_has(
        folder.run("monopoly simulate --from g.json --games 5", "").err,
        &["this game is over"],
    );
}

#[test]
fn the_win_rates_of_a_full_table_are_in_the_last_24_rows() {
    let text = out(
        &format!(
            "monopoly simulate --board classic --games 20 --seed 1 --players {}",
            ["computer"; 8].join(",")
        ),
        "",
    );
    assert_has(
        text.lines().rev().take(23).collect::<String>(),
        &["computer #1", "seat 7", "20 games", "trades"],
    );
    assert_has(text, &["light blue", "its first owner then won"]);
}

#[test]
fn a_program_plays_a_human_seat_over_the_pipe_and_resumes() {
    let folder = Folder::new();
    let lines = |text: String| {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let first = lines(folder.out(
        "monopoly --json --seed 42 --players human,greedy --names Ada,Bo --no-undo --save g.json",
        "dance\nbuy\nroll\n",
    ));
    let kinds: Vec<_> = first.iter().map(|line| line["event"].as_str().unwrap()).collect();
    assert_eq!(
        kinds,
        [
            "board",
            "decision",
            "refused",
            "decision",
            "refused",
            "decision",
            "turn_started",
            "rolled",
            "moved",
            "decision"
        ]
    );
    assert_eq!(
        first[0]["players"],
        json!([{"name": "Ada", "token": "car"}, {"name": "Bo", "token": "cap"}])
    );
    assert_eq!((&first[4]["error"], &first[1]), (&json!("you must roll first"), &first[5]));

    assert_has(
        folder.out("monopoly --resume g.json", "undo\n"),
        &["Ada (car)", "played without undo"],
    );
    let second = lines(folder.out("monopoly --json --resume g.json", "resign\n"));
    assert_eq!(
        [&second[0], &second[1], &second[2]],
        [&first[0], &first[9], &json!({"event": "resigned", "player": 0})]
    );
}

#[test]
fn a_pipe_has_the_words_of_a_terminal_and_is_never_asked_to_confirm() {
    let folder = Folder::new();
    let shown = folder.out("monopoly --seed 42 --save g.json", "roll\n4\nsisli\nbuy\nresign\n");
    assert!(shown.contains("House price") && !shown.contains("Resign, and"));
    let save: serde_json::Value = serde_json::from_str(&folder.read("g.json")).unwrap();
    assert_eq!(save["history"], serde_json::json!(["roll", "die 1", "buy", "resign 0"]));
}

#[test]
fn a_missing_folder_is_reported_before_the_work_starts() {
    for args in [
        "monopoly --save no/g.json",
        "monopoly simulate --games 99999999999 --plot no/p.svg",
        "dice odds --rounds 1 --plot no/p.svg",
    ] {
        let run = Folder::new().run(args, "");
        assert_eq!((run.status, &*run.out), (1, ""));
        assert_has(run.err, &["folder is missing"]);
    }
}

#[test]
fn deed_shows_a_whole_group_and_deeds_goes_by_group() {
    let folder = Folder::new();
    let game = table(2).owns(A, &[12, 1, 9, 6]).pawned(A, &[5]).build().unwrap();
    folder.save("g.json", game, "human,computer");
    let text = folder.out("monopoly --resume g.json", "deed brown\ndeeds 0\n");
    assert_has(
        text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
        &[
            "brown 1 Mediterranean… 3 Baltic Avenue\nPrice 60 60\nRent 2 4\n",
            "Owner You for sale",
            "brown (1 of 2): 1 Mediterranean Avenue\n light blue (2 of 3): 6 Oriental Avenue, 9 Conn",
            "railroads (1 of 4): 5 Reading Railroad (mortgaged)\n utilities (1 of 2): 12 Electric",
        ],
    );
}
