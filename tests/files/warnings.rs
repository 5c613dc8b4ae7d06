//! Files that are read, but with a word about what is doubtful in them.

use monopoly_core::{Block, Board};

use super::workbook::{ods, ods_rows, rows, workbook};
use crate::support::assert_has;

fn warnings(board: &Board) -> Vec<String> {
    board.warnings().iter().map(ToString::to_string).collect()
}

/// The one warning about the classic table with a change.
#[track_caller]
fn classic_with(old: &str, new: &str) -> String {
    let csv = Board::classic().to_csv().unwrap();
    assert_has(&csv, &[old]);
    let [warning] =
        warnings(&Board::from_csv(csv.replacen(old, new, 1)).unwrap()).try_into().unwrap();
    warning
}

#[test]
fn the_built_in_boards_have_no_warning_in_any_format() {
    for board in [Board::course(), Board::compact(), Board::classic()] {
        for read in [Board::from_csv(board.to_csv().unwrap()), Board::from_toml(board.to_toml())] {
            assert_eq!(warnings(&read.unwrap()), [""; 0]);
        }
    }
}

#[test]
fn a_group_of_one_street_and_a_gap_in_any_list_of_rents_are_warned_of() {
    assert_has(
        classic_with("Tennessee Avenue,street,orange", "Tennessee Avenue,street,ornage"),
        &["block 18, group", "\"ornage\""],
    );
    assert_has(classic_with("200,25,50,", "200,25,,"), &["block 5, rents[1]: found 0", "25"]);
    assert_has(classic_with("150,4,10,", "150,4,1,"), &["block 12, multipliers[1]: found 1"]);
}

#[test]
fn cards_that_lose_their_destination_or_lead_to_another_type_are_named() {
    let longer = classic_with("39,Boardwalk", "40,Extra,parking\n39,Boardwalk");
    assert_has(
        longer,
        &[r#""Train Trip", "Old Friend", "Cross Town", "Sea Air", which are left out"#],
    );
    let moved = classic_with("Reading Railroad,railroad,,200,25,50,100,200", "Toll,tax,,0,9,0,0,0");
    assert_has(moved, &[r#""Train Trip" leads to "Toll", of type tax"#, "a railroad as block 5"]);

    let longer =
        Board::classic().edit().insert(40, Block::parking("Extra")).build().unwrap().to_toml();
    assert_eq!(warnings(&Board::from_toml(&longer).unwrap()), [""; 0], "it has a deck of its own");
    assert_eq!(
        warnings(&Board::from_toml(longer.split("[[deck]]").next().unwrap()).unwrap()).len(),
        1
    );
}

#[test]
fn a_named_row_that_is_left_out_is_pointed_out_unless_it_is_a_total() {
    let read = |last| {
        warnings(
            &Board::from_csv(format!("Name,Type,Rent\nGo,start,\nToll,tax,9\n{last}")).unwrap(),
        )
    };
    assert_has(&read("Pier: South,,")[0], &["row 4", "\"Pier: South\"", "left out"]);
    assert_eq!(read("Total,,9"), [""; 0]);
}

#[test]
fn formulas_that_all_give_0_are_warned_of_in_both_kinds_of_workbook() {
    let table = "Name,Type,Rent\nGo,start,\nToll,tax,0\nDues,tax,7";
    let xlsx = rows(table).replace("<v>0", "<f>C4*2</f><v>0");
    let sheet = ods_rows(table).replace(r#"o:value="0""#, r#"t:formula="of:=[.C4]*2" o:value="0""#);
    for book in [workbook(&[&xlsx]), ods(&sheet)] {
        assert_has(&warnings(&Board::from_xlsx(book).unwrap())[0], &["row 3", "recalculate"]);
    }
    let calculated = workbook(&[&xlsx.replace("<v>7", "<f>3+4</f><v>7")]);
    assert_eq!(warnings(&Board::from_xlsx(calculated).unwrap()), [""; 0]);
}
