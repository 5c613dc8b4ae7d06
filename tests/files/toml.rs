use std::error::Error;

use monopoly_core::{BlockId, Board, Effect, strategies::course_board};
use proptest::prelude::*;

use crate::support::{assert_has, fixture, generate::config, path};

const TINY: &str =
    "[[blocks]]\nname = 'S'\ntype = 'start'\n[[blocks]]\nname = 'T'\ntype = 'tax'\namount = 5\n";

fn error(toml: impl AsRef<[u8]>) -> String {
    Board::from_toml(toml).unwrap_err().to_string()
}

/// The fixture must never be edited: users have files like it.
#[test]
fn a_version_1_board_opens_whole() {
    let board = Board::from_toml(fixture("board-v1.toml")).unwrap();
    let (rules, deed) = (board.rules(), board.deed(BlockId(11)).unwrap());
    assert_eq!((rules.start_cash(), rules.salary(), rules.turn_limit()), (500, 40, Some(300)));
    assert_eq!(
        (deed.price(), deed.rents(), deed.house_price()),
        (220, &[55, 120, 210, 340][..], 110)
    );
    let effects = [
        Effect::Collect(70),
        Effect::PayBank(30),
        Effect::PayOpponent(40),
        Effect::TimeTravel(3),
        Effect::FreeHouse,
    ];
    assert!(board.deck().iter().map(|card| card.effect()).eq(effects));
    assert_eq!(Board::load(path("examples/harbour.toml")).unwrap(), board);
}

#[test]
fn the_rules_and_the_deck_are_the_standard_ones_unless_given() {
    let (board, standard) = (Board::from_toml(format!("\u{feff}{TINY}")).unwrap(), Board::course());
    assert_eq!((board.rules(), board.deck()), (standard.rules(), standard.deck()));
    assert!(Board::from_toml(format!("deck = []\n{TINY}")).unwrap().deck().is_empty());
}

#[test]
fn ids_give_the_order() {
    let toml =
        "blocks = [{id = 20, name = 'F', type = 'fortune'}, {id = 10, name = 'S', type = 'Start'}]";
    assert_eq!(Board::from_toml(toml).unwrap().block(BlockId(1)).unwrap().name(), "F");
}

#[test]
fn every_defect_is_reported_at_once_with_its_line_and_key() {
    let toml = format!(
        "colour = 1\n{TINY}price = 3\n[[blocks]]\nname = 'P'\ntype = 'property'\nprice = 16.000\nrents = [1, -2, '3']\n\
         [[deck]]\nname = 'C'\neffect = 'time_travel'\nsteps = -1\n[rules]\nsalery = 5\nturn_limit = 0"
    );
    let error = Board::from_toml(toml).unwrap_err();
    assert_eq!(error.problems().len(), 10);
    assert_has(
        error,
        &[
            "line 1, key \"colour\": found an unknown key, expected one of blocks, colours, currency, deck, rules, title, version",
            "line 9, key \"price\": found an unknown key",
            "line 10, key house_price: found nothing",
            "line 13, key price: found \"16.000\", expected a whole number",
            "line 14, key rents: found 3 rents, expected 4",
            "line 14, key rents[1]: found -2",
            "line 14, key rents[2]: found the text \"3\"",
            "line 18, key steps: found -1, expected 1 to 64",
            "line 20, key \"salery\": found an unknown key, expected one of any_time, auctions,",
            "line 21, key turn_limit: found 0",
        ],
    );
}

#[test]
fn bad_syntax_a_newer_version_and_a_huge_file_are_refused() {
    assert_has(error(TINY.replace("= 5", "= 5 000")), &["line 7", "amount = 5 000"]);
    assert_has(error(format!("version = 5\n{TINY}")), &["version 5"]);
    assert_has(error(format!("blocks = [{}]", "{},".repeat(1_001))), &["found 1001 entries"]);
    assert_has(error("#".repeat((1 << 20) + 1)), &["1 MiB"]);
    assert_has(error(format!("a = {}", "[".repeat(100_000))), &["line 1"]);
}

#[test]
fn a_file_is_known_by_its_content_or_name_and_errors_name_it() {
    let folder = tempfile::tempdir().unwrap();
    let load = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        Board::load(folder.path().join(name))
    };
    let (board, csv) = (Board::compact(), Board::compact().to_csv().unwrap());
    assert_eq!(load("a.txt", board.to_toml().as_bytes()).unwrap(), board);
    assert_eq!(load("b.TSV", csv.as_bytes()).unwrap(), board);
    let book = super::workbook::workbook(&[&super::workbook::rows(&csv)]);
    assert_eq!(load("c", &book).unwrap(), board);
    assert_has(load("d.TOML", b"x = 1").unwrap_err(), &["d.TOML: line 1, key"]);
    assert_has(load("e.xls", b"\xd0\xcf\x11\xe0").unwrap_err(), &["old xls"]);
    assert!(Board::load(folder.path().join("none.csv")).unwrap_err().source().is_some());
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_exported_board_reads_back_equal(board in course_board()) {
        prop_assert_eq!(&Board::from_toml(board.to_toml()).unwrap(), &board);
        prop_assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(), board);
    }
}
