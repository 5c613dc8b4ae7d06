use monopoly_core::Board;

use super::workbook::{rows, workbook};
use crate::support::assert_has;

fn standard() -> String {
    rows(&Board::standard().to_csv())
}

fn error(sheets: &[&str]) -> String {
    Board::from_xlsx(workbook(sheets)).unwrap_err().to_string()
}

/// The standard sheet with Esenyurt's price cell replaced.
fn with_price(cell: &str) -> String {
    standard().replace(r#"<c r="C3"><v>16000</v></c>"#, cell)
}

#[test]
fn the_sheet_with_the_board_is_found_among_others() {
    let notes = rows("Name,Type\nAda,author");
    assert_eq!(Board::from_xlsx(workbook(&[&notes, &standard(), ""])).unwrap(), Board::standard());
    assert_has(
        error(&[&standard(), &standard()]),
        &["\"Sheet0\" and \"Sheet1\" both hold a board"],
    );
    assert_has(error(&[""]), &["no header row"]);
}

#[test]
fn a_numeric_cell_is_its_value_and_never_read_as_thousands() {
    let computed = with_price(r#"<c r="C3"><f>0.1*160000</f><v>16000.000000000002</v></c>"#);
    assert_eq!(Board::from_xlsx(workbook(&[&computed])).unwrap(), Board::standard());
    let fraction = with_price(r#"<c r="C3"><v>16.125</v></c>"#);
    assert_has(error(&[&fraction]), &["row 3, column \"Block Price\": found \"16.125\""]);
}

#[test]
fn an_error_or_an_uncalculated_formula_is_no_zero() {
    assert_has(error(&[&with_price(r#"<c r="C3" t="e"><v>#REF!</v></c>"#)]), &["row 3", "#REF!"]);
    assert_has(error(&[&with_price(r#"<c r="C3"><f>A1*2</f></c>"#)]), &["row 3", "formula"]);
}

#[test]
fn a_stray_cell_a_million_rows_down_is_refused_in_little_memory() {
    let book =
        workbook(&[&(standard() + r#"<row r="1000000"><c r="ZZ1000000"><v>1</v></c></row>"#)]);
    let counted = allocation_counter::measure(|| {
        assert_has(Board::from_xlsx(&book).unwrap_err(), &["row 1000000", "10000 rows"]);
    });
    assert!(counted.bytes_max < 2 << 20);
}

#[test]
fn a_workbook_that_inflates_past_the_limit_is_refused_in_little_memory() {
    let book = workbook(&[&(standard() + &" ".repeat(48 << 20))]);
    let counted = allocation_counter::measure(|| {
        assert_has(Board::from_xlsx(&book).unwrap_err(), &["8 MiB once inflated"]);
    });
    assert!(counted.bytes_max < 32 << 20);
}

#[test]
fn what_is_no_workbook_gets_a_message() {
    let book = workbook(&[&standard()]);
    assert_has(Board::from_xlsx(&book[..book.len() / 2]).unwrap_err(), &["damaged"]);
    assert_has(Board::from_xlsx([]).unwrap_err(), &["empty"]);
}
