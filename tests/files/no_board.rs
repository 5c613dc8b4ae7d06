//! Files that are wrong as a whole, and get one message for it.

use monopoly_core::{Board, files::FileError};

use super::workbook::{rows, workbook};
use crate::support::assert_has;

#[track_caller]
fn assert_one_message(read: Result<Board, FileError>, words: &[&str]) {
    let error = read.unwrap_err();
    assert_eq!(error.problems().len(), 1, "{error}");
    assert_has(error, words);
}

#[test]
fn unknown_titles_are_listed_beside_all_those_that_are_needed() {
    let needed =
        ["Block Name", "Block Type", "Block House Price", "Block Rent with Hotel", "Block Group"];
    for (table, found) in [
        ("Feld,Art,Miete\nLos,Start,0", r#""Feld", "Art", "Miete""#),
        ("kind,name,rent\ngo,Gate,0\ntax,Dues,5", r#""kind", "name", "rent""#),
        ("type,name,cost\nstart,Gate,0\nproperty,Pier,5", r#""type", "name", "cost""#),
    ] {
        for read in
            [Board::from_csv(table.replace(',', ";")), Board::from_xlsx(workbook(&[&rows(table)]))]
        {
            assert_one_message(read, &[&needed[..], &[found]].concat());
        }
    }
}

#[test]
fn a_list_of_deeds_or_of_cards_is_no_board() {
    assert_one_message(
        Board::from_csv("name,space,rent\nPier,1,5\nQuay,3,6"),
        &["no column holds the blocks' types"],
    );
    assert_one_message(
        Board::from_csv("type,name\nChance,Gift\nChest,Bill"),
        &["doesn't look like a board", "TOML"],
    );
}

#[test]
fn a_classic_board_whose_rule_set_is_missing_or_misspelled_is_told_just_that() {
    for line in ["", "ruleset = \"clasic\"", "ruleset = 2", "rule_set = \"classic\""] {
        let toml = Board::classic().to_toml().replace("ruleset = \"classic\"", line);
        assert_one_message(Board::from_toml(toml), &["ruleset = \"classic\""]);
    }
}
