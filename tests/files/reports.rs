use monopoly_core::{Board, Bot, Report, Simulation};
use serde_json::json;

use crate::support::assert_has;

fn report() -> Report {
    Simulation::new(&Board::classic()).bot(Bot::Computer).bot(Bot::Computer).run(20).unwrap()
}

#[test]
fn a_report_reads_back_equal_also_from_utf_16() {
    let json = format!("\u{feff}{}\r\n", json!(report()));
    assert_eq!(Report::from_json(&json).unwrap(), report());
    assert_eq!(
        Report::from_json(json.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            .unwrap(),
        report()
    );
}

#[test]
fn a_report_whose_counts_disagree_is_refused_by_the_key() {
    let edits = [
        ("/draws", json!(1), "draws"),
        ("/seat_wins/0", json!(0), "draws"),
        ("/at_turn_limit", json!(1), "at_turn_limit"),
        ("/turns", json!(5), "turns"),
        ("/turn_histogram/0/0", json!(999), "turn_histogram"),
        ("/properties/0/rent", json!(-1), "properties"),
        ("/groups/0/completed", json!(21), "groups"),
        ("/groups/0/first_owner_wins", json!(21), "groups"),
        ("/totals", json!(null), "totals"),
        ("/start/board/rules/turn_limit", json!(9), "turn_histogram"),
    ];
    let sound = json!(report());
    for (path, value, key) in edits {
        let mut edited = sound.clone();
        *edited.pointer_mut(path).unwrap() = value;
        assert_has(
            Report::from_json(edited.to_string()).unwrap_err(),
            &[&format!("{key} doesn't fit")],
        );
    }
}

#[test]
fn a_report_of_games_too_long_to_count_exactly_reads_back() {
    let board = Board::classic().edit().salary(5_000).turn_limit(Some(9_003)).build().unwrap();
    let long = Simulation::new(&board).bot(Bot::Greedy).bot(Bot::Greedy).run(3).unwrap();
    assert_eq!(
        (long.lengths().total(), Report::from_json(json!(long).to_string()).unwrap()),
        (27_009, long)
    );
}

/// JSON as a reader with only doubles writes it again.
fn through_doubles(value: serde_json::Value) -> serde_json::Value {
    use serde_json::Value;
    match value {
        Value::Array(items) => items.into_iter().map(through_doubles).collect(),
        Value::Object(map) => map.into_iter().map(|(key, it)| (key, through_doubles(it))).collect(),
        Value::Number(number) => {
            serde_json::from_str(&number.as_f64().unwrap().to_string()).unwrap()
        }
        other => other,
    }
}

#[test]
fn a_report_with_a_large_seed_or_game_survives_doubles_and_merges() {
    for (seed, first) in [
        ((1 << 53) + 1, 0),
        (u64::MAX, 0),
        (1, u64::MAX - 9),
        (12_345_678_901_234_567_891, 1 << 60),
    ] {
        let run = |from, games| {
            let table = Simulation::new(&Board::course()).bot(Bot::Computer).bot(Bot::Greedy);
            table.seed(seed).first_game(first + from).run(games).unwrap()
        };
        let mut json = through_doubles(serde_json::json!(run(0, 3)));
        let mut report = Report::from_json(json.to_string()).unwrap();
        report.merge(&run(3, 2)).unwrap();
        assert_eq!(report, run(0, 5));
        json["seed"] = 7.into();
        assert_has(Report::from_json(json.to_string()).unwrap_err(), &["seed doesn't fit"]);
    }
}
