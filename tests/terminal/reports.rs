use serde_json::{Value, json};

use super::run::Folder;
use crate::support::{assert_has, stats::assert_close};

#[test]
fn simulate_prints_its_counts_under_their_fixed_names() {
    let report = Folder::new().json("monopoly simulate --games 200 --seed 9");
    let fields = ["games", "seed", "turns", "mean_turns", "at_turn_limit", "draws", "seat_wins"];
    assert_eq!(
        json!(fields.map(|key| &report[key])),
        json!([200, 9, 49_881, 249.405, 0, 0, [109, 91]])
    );
    let player = &report["players"][1];
    assert_eq!(player["policy"], "computer");
    assert_eq!(player["win_rate"], player["wins"].as_f64().unwrap() / 200.0);
    assert!(player["ci95"][0].as_f64() < player["win_rate"].as_f64());
}

#[test]
fn play_with_game_i_is_game_i_of_the_simulation() {
    let (folder, flags) = (Folder::new(), "--seed 3 --players random,greedy,investor");
    for game in [0, 4, 11] {
        let report =
            folder.json(&format!("monopoly simulate {flags} --games 1 --first-game {game}"));
        let text = folder.out(&format!("monopoly play {flags} --game {game} --json"), "");
        let end: Value = serde_json::from_str(text.lines().last().unwrap()).unwrap();
        assert_eq!(report["turns"], text.matches("turn_started").count());
        assert_eq!(
            report["players"][(end["winner"].as_u64().unwrap() as usize + game) % 3]["wins"],
            1
        );
    }
}

#[test]
fn merged_parts_equal_the_whole_run() {
    let folder = Folder::new();
    let part = |flags: &str| folder.out(&format!("monopoly simulate --seed 2 --json {flags}"), "");
    folder.write("a.json", &part("--games 30 --threads 1"));
    folder.write("b.json", &part("--games 20 --first-game 30"));
    assert_eq!(folder.out("monopoly merge b.json a.json --json", ""), part("--games 50"));
    assert_has(folder.run("monopoly merge a.json a.json", "").err, &["both reports hold game 0"]);
}

#[test]
fn analyze_and_board_print_their_blocks_under_their_fixed_names() {
    let folder = Folder::new();
    let (odds, board) = (folder.json("monopoly analyze"), folder.json("monopoly board"));
    assert_eq!(
        (&odds["blocks"][1]["id"], odds["blocks"][0].get("rent_per_roll")),
        (&json!(1), None)
    );
    assert_close(
        odds["blocks"][1]["rent_per_roll"][3].as_f64().unwrap(),
        25_000.0 * 11.0 / 240.0,
        1e-9,
    );
    assert_close(
        odds["blocks"][1]["payback_rolls"][0].as_f64().unwrap(),
        20.0 * 240.0 / 11.0,
        1e-9,
    );
    let expected = json!([
        {"id": 1, "name": "Esenyurt", "type": "property", "price": 16000, "rents": [800, 4000, 9000, 25000], "house_price": 10000},
        {"id": 2, "name": "Car Park", "type": "tax", "amount": 1500},
        {"id": 6, "name": "Wait 2 Turn", "type": "punish", "turns": 2},
    ]);
    assert_eq!(json!([1, 2, 6].map(|id| &board["blocks"][id])), expected);
}

#[test]
fn a_printed_board_loads_back_and_a_flag_beats_the_file() {
    let folder = Folder::new();
    folder.write("b.csv", &folder.out("monopoly board --board compact --format csv", ""));
    assert_eq!(
        folder.json("monopoly board --board b.csv"),
        folder.json("monopoly board --board compact")
    );
    folder
        .write("b.toml", &folder.out("monopoly board --format toml --salary 1 --turn-limit 2", ""));
    let rules = json!({"ruleset": "course", "start_cash": 100_000, "salary": 3, "turn_limit": 2});
    assert_eq!(folder.json("monopoly board --board b.toml --salary 3")["rules"], rules);
}

#[test]
fn plots_have_titles_and_axes_and_names_stay_text() {
    let folder = Folder::new();
    folder.write("b.csv", "Name,Type\n<b>&,start\nT,fortune");
    assert_has(folder.out("monopoly analyze --board b.csv --plot a.svg", ""), &["<b>&", "50.00%"]);
    assert_has(folder.read("a.svg"), &["&lt;b&gt;&amp;", "Where a roll ends", "50.00"]);
    let table = folder.out("monopoly simulate --games 200 --seed 9 --plot s.svg", "");
    assert_has(
        table,
        &["seat 0", "54.50%", "47.58% to 61.25%", "249.4", "Bebek", "Won outright: 200."],
    );
    assert_has(folder.read("s.svg"), &["Win rates", "Games won (%)", "Game lengths", "Turns"]);
}

#[test]
fn rows_list_every_game_and_replace_only_other_rows() {
    let folder = Folder::new();
    let run = "monopoly simulate --seed 1 --players greedy,computer --turn-limit 150 --rows";
    folder.json(&format!("{run} rows.csv --games 3"));
    let report = folder.json(&format!("{run} rows.csv --games 50 --first-game 5"));
    let csv = folder.read("rows.csv");
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let count = |column: usize, text| rows.iter().filter(|row| row[column] == text).count();
    assert_eq!(
        (&rows[0][..], rows[1][0], rows[50][0]),
        (&["game", "winner", "turns", "reason"][..], "5", "54")
    );
    assert_eq!(report["players"][1]["wins"], count(1, "1"));
    assert_eq!(report["at_turn_limit"], count(3, "turn_limit"));
    assert_eq!(
        report["turns"],
        rows[1..].iter().map(|row| row[2].parse::<u64>().unwrap()).sum::<u64>()
    );

    folder.write("board.csv", "Name,Type");
    assert_has(
        folder.run(&format!("{run} board.csv --games 1"), "").err,
        &["holds something else"],
    );
    assert_eq!(folder.read("board.csv"), "Name,Type");
}
