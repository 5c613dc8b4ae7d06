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
