//! Position files.

use monopoly_core::{Board, GameFile, Pile, PositionFile};

use crate::support::{assert_has, classic::*, fixture, path, scene::*};

fn read(text: &str) -> Result<PositionFile, Vec<String>> {
    let problems = |error: monopoly_core::files::FileError| {
        error.problems().iter().map(ToString::to_string).collect()
    };
    PositionFile::from_toml(text, &Board::classic()).map_err(problems)
}

/// Ada with these lines, which begin on line 3, and then Bo.
fn ada(lines: &str) -> String {
    format!("[[players]]\nname = 'Ada'\n{lines}\n[[players]]\nname = 'Bo'\nowns = ['Water Works']")
}

#[test]
fn a_file_of_version_1_gives_the_position_that_it_describes() {
    let expected =
        table(3).turn_of(B).cash(A, 420).at(A, 24).built(A, &ORANGE, &[2, 2, 3]).pawned(A, &[5]);
    let expected = expected
        .cash(B, 1_100)
        .in_jail(B, 0)
        .jail_card(B, Pile::Chance)
        .built(B, &DARK_BLUE, &[1, 1])
        .owns(B, &[24]);
    let position = read(&fixture("position-v1.toml")).unwrap();
    assert_eq!(position.game, expected.owns(C, &[21, 23, 25, 6]).at(C, 39).build().unwrap());
    assert_eq!(position.names, ["Ada", "Bo", "Çağla"]);
    assert_eq!(position.game.houses_left(), 32 - 9);
}

#[test]
fn a_street_that_is_named_departs_from_its_group_in_either_order() {
    for houses in ["orange = 4, 19 = 'Hotel'", "'new york' = 5, orange = 4"] {
        let game = read(&ada(&format!("owns = ['orange']\nhouses = {{ {houses} }}"))).unwrap().game;
        assert_eq!(game, table(2).built(A, &ORANGE, &[4, 4, 5]).owns(B, &[28]).build().unwrap());
    }
}

#[test]
fn each_defect_is_named_with_its_line() {
    let cases = [
        ("cash = -5", "line 3, key cash: found -5"),
        ("cash = 1.500", "line 3, key cash: found"),
        ("money = 5", "line 3, key \"money\": found an unknown key"),
        ("at = 'Chance'", "which could be Chance (7) or Chance (22) or Chance (36)"),
        ("at = 'Go To Jail'", "in_jail = true"),
        ("at = 40", "line 3, key at: found \"40\""),
        ("at = 'Boardwalk'\nin_jail = true", "line 4, key in_jail: found a prisoner on block 39"),
        ("owns = 'Boardwalk'", "expected a list in square brackets"),
        ("owns = [\n'Go']", "line 4, key owns: found \"Go\", expected a property"),
        ("owns = ['water']", "line 6, key owns: found \"Water Works\", which another player owns"),
        ("mortgaged = ['Water Works']", "only what this player's list `owns` has"),
        (
            "owns = [39]\nhouses = { 39 = 1 }",
            "line 4, key houses, Boardwalk: found 1, expected none: its group isn't complete",
        ),
        ("owns = ['brown']\nhouses = { 1 = 3 }", "at most one more than"),
        ("owns = ['brown']\nhouses = { brown = 'lots' }", "a number of houses, or \"hotel\""),
        ("owns = ['brown']\nhouses = { 3 = 1, baltic = 0 }", "expected one number"),
        (
            "owns = ['red', 'orange', 'green']\nhouses = { red = 4, orange = 4, green = 4 }",
            "houses in all: found 36, expected 0 to 32",
        ),
        ("jail_cards = 3", "line 3, key jail_cards"),
        ("throws_in_jail = 1", "in_jail = true beside it"),
    ];
    for (lines, expected) in cases {
        let problems = read(&ada(lines)).unwrap_err();
        assert!(problems.len() == 1 && problems[0].contains(expected), "{lines}: {problems:?}");
    }
}

#[test]
fn all_defects_are_reported_at_once_in_the_order_of_the_file() {
    let text = format!(
        "turn_of = 'Cy'\n{}\n[[players]]\nname = 'ADA'",
        ada("cash = 'much'\nowns = ['Mayfair', 'Strand']")
    );
    let problems = read(&text).unwrap_err();
    let lines: Vec<_> = problems.iter().map(|problem| problem.split(',').next().unwrap()).collect();
    assert_eq!(lines, ["line 1", "line 4", "line 5", "line 5", "line 10"], "{problems:?}");
}

#[test]
fn a_position_has_two_to_eight_players_and_a_known_version() {
    let players = |count: usize| {
        (0..count).map(|seat| format!("[[players]]\nname = 'P{seat}'\n")).collect::<String>()
    };
    assert_eq!([1, 2, 8, 9].map(|count| read(&players(count)).is_ok()), [false, true, true, false]);
    assert_has(&read(&format!("version = 2\n{}", players(2))).unwrap_err()[0], &["version 2"]);
}

#[test]
fn a_position_can_be_on_the_course_board() {
    let text =
        "players = [{ name = 'A', owns = ['bebek'], houses = { bebek = 2 } }, { name = 'B' }]";
    assert_eq!(
        PositionFile::from_toml(text, &Board::course()).unwrap().game,
        two().property(A, BEBEK, 2).build().unwrap()
    );
}

#[test]
fn a_save_is_told_from_a_position() {
    let is_save = |name| {
        matches!(
            GameFile::load(path(&format!("tests/fixtures/{name}")), &Board::classic()).unwrap(),
            GameFile::Save(_)
        )
    };
    assert_eq!(["save-v1.json", "position-v1.toml"].map(is_save), [true, false]);
}
