use monopoly_core::Board;

use super::workbook::{ods, ods_rows, rows, workbook, workbook_with};
use crate::support::assert_has;

fn standard() -> String {
    rows(&Board::course().to_csv().unwrap())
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
    assert_eq!(Board::from_xlsx(workbook(&[&notes, &standard(), ""])).unwrap(), Board::course());
    assert_has(
        error(&[&standard(), &standard()]),
        &["\"Sheet0\" and \"Sheet1\" both hold a board"],
    );
    assert_has(error(&[""]), &["no header row"]);
}

#[test]
fn a_numeric_cell_is_its_value_and_never_read_as_thousands() {
    let computed = with_price(r#"<c r="C3"><f>0.1*160000</f><v>16000.000000000002</v></c>"#);
    assert_eq!(Board::from_xlsx(workbook(&[&computed])).unwrap(), Board::course());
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

#[test]
fn a_scripts_stand_in_zero_is_no_rent_but_a_calculated_zero_is() {
    const RECALCULATE: &str = r#"<calcPr fullCalcOnLoad="1"/>"#;
    let zero = with_price(r#"<c r="C3"><f>A2*2</f><v>0</v></c>"#);
    let read = |sheet: &str, settings| Board::from_xlsx(workbook_with(&[sheet], settings, ""));
    assert_has(
        read(&zero, RECALCULATE).unwrap_err(),
        &["row 3, column \"Block Price\"", "recalculate all of it, and save it"],
    );
    assert!(read(&zero, "<calcPr fullCalcOnLoad = 'true' />").is_err(), "XML allows this spelling");
    assert!(read(&zero, r#"<!-- fullCalcOnLoad="1" -->"#).is_ok(), "a comment asks for nothing");
    let beside_a_result = zero.replace("<v>800</v>", "<f>8*100</f><v>800</v>");
    for board in [read(&zero, ""), read(&beside_a_result, RECALCULATE)] {
        assert_eq!(board.unwrap().deed(monopoly_core::BlockId(1)).unwrap().price(), 0);
    }
}

#[test]
fn a_merged_amount_holds_for_each_row_that_uses_its_column() {
    // Çatalca and Beykoz share a house price, and the merge runs on over two blocks with none.
    let emptied =
        ["H10\"><v>13000", "H11\"><v>0", "H12\"><v>0"].iter().fold(standard(), |sheet, cell| {
            assert_has(&sheet, &[cell]);
            sheet.replace(&format!("<c r=\"{cell}</v></c>"), "")
        });
    let merges = r#"<mergeCells><mergeCell ref="H9:H12"/></mergeCells>"#;
    assert_eq!(Board::from_xlsx(workbook_with(&[&emptied], "", merges)).unwrap(), Board::course());
}

#[test]
fn a_sheet_with_no_types_is_no_board_however_many_columns_it_has() {
    let sums = rows("ID,Name,Price,Rent,House Price,Rent with 1 House\n1,Esenyurt,1,2,3,4");
    assert_eq!(Board::from_xlsx(workbook(&[&standard(), &sums])).unwrap(), Board::course());
}

#[test]
fn both_kinds_of_board_read_from_xlsx_and_ods() {
    for board in [Board::course(), Board::classic()] {
        let csv = board.to_csv().unwrap().replace('&', "&amp;");
        assert_eq!(Board::from_xlsx(workbook(&[&rows(&csv)])).unwrap(), board);
        assert_eq!(Board::from_xlsx(ods(&ods_rows(&csv))).unwrap(), board);
    }
}

#[test]
fn ods_repeats_merges_comments_and_errors_are_understood() {
    let table = |amount: &str| {
        let tax = |amount| {
            format!(
                "<t:table-row><t:table-cell><o:annotation><x:p>Note</x:p></o:annotation><x:p>A<x:s/><x:span>B</x:span></x:p></t:table-cell><t:table-cell><x:p>tax</x:p></t:table-cell>{amount}</t:table-row>"
            )
        };
        let covered = tax("<t:covered-table-cell/>")
            .replace("<t:table-row>", r#"<t:table-row t:number-rows-repeated="2">"#);
        Board::from_xlsx(ods(&(ods_rows("Name,Type,Rent\nS,start") + &tax(amount) + &covered)))
    };
    let board =
        table(r#"<t:table-cell t:number-rows-spanned="3" o:value-type="currency" o:value="7"/>"#)
            .unwrap();
    assert!(board.blocks().skip(1).map(|(_, block)| (block.name(), block.tax_amount())).eq([(
        "A B",
        Some(7)
    );
        3]));
    let error = table(
        r#"<t:table-cell o:value-type="string" c:value-type="error"><x:p>#REF!</x:p></t:table-cell>"#,
    );
    assert_has(error.unwrap_err(), &["row 3", "#REF!"]);
    assert_has(table(r#"<t:table-cell t:formula="of:=1"/>"#).unwrap_err(), &["row 3", "formula"]);
}

#[test]
fn ods_repeats_past_the_limits_are_refused_in_little_memory() {
    let flood = r#"<t:table-row t:number-rows-repeated="999999999"><t:table-cell t:number-columns-repeated="900" o:value-type="float" o:value="1"/></t:table-row>"#;
    let book = ods(&(ods_rows("Name,Type\nS,start") + flood));
    let counted = allocation_counter::measure(|| {
        assert_has(Board::from_xlsx(&book).unwrap_err(), &["too large"])
    });
    assert!(counted.bytes_max < 32 << 20);
}

#[test]
fn an_ods_error_with_no_marker_is_an_error_and_a_formula_that_gives_no_text_is_a_blank() {
    let tax = |attributes: &str, shown: &str| {
        let cell = format!(
            r#"<t:table-cell t:formula="of:=X" {attributes}><x:p>{shown}</x:p></t:table-cell>"#
        );
        let row = ods_rows("Toll,tax")
            .replace("<t:table-cell t:number", &format!("{cell}<t:table-cell t:number"));
        let board = Board::from_xlsx(ods(&(ods_rows("Name,Type,Rent\nS,start") + &row)))?;
        Ok::<_, monopoly_core::files::FileError>(
            board.blocks().find_map(|(_, block)| block.tax_amount()),
        )
    };
    let (no_text, zero) =
        (r#"o:value-type="string" o:string-value="""#, r#"o:value-type="float" o:value="0""#);
    for (attributes, shown) in [(no_text, "#DIV/0!"), (no_text, "Err:502"), (zero, "#N/A")] {
        assert_has(tax(attributes, shown).unwrap_err(), &["row 3, column \"Block Rent\"", shown]);
    }
    for (attributes, shown) in [("", ""), (no_text, ""), (zero, "###")] {
        assert_eq!(tax(attributes, shown).unwrap(), Some(0));
    }
}

/// A sheet with these ranges merged.
fn merged(table: &str, ranges: &[&str]) -> Result<Board, monopoly_core::files::FileError> {
    let merges: String =
        ranges.iter().map(|range| format!(r#"<mergeCell ref="{range}"/>"#)).collect();
    Board::from_xlsx(workbook_with(
        &[&rows(table)],
        "",
        &format!("<mergeCells>{merges}</mergeCells>"),
    ))
}

#[test]
fn a_value_that_a_merged_cell_hides_is_not_read() {
    let board = merged("Name,Type,Rent\nGo,start\nA,tax,12\nB,tax,99", &["C3:C4"]).unwrap();
    assert!(board.blocks().filter_map(|(_, block)| block.tax_amount()).eq([12, 12]));
}

#[test]
fn a_merged_type_makes_the_last_row_a_block_and_a_row_of_only_merged_cells_is_never_guessed() {
    let blocks = |table, ranges: &[&str]| merged(table, ranges).map(|board| board.blocks().len());
    assert_eq!(blocks("Name,Type\nGo,start\nLuck,fortune\nLuck: more,", &["B3:B4"]).unwrap(), 3);
    assert_has(
        blocks("Name,Type\nGo,start\nLuck,fortune\n,\nRest,parking", &["A3:A4", "B3:B4"])
            .unwrap_err(),
        &["row 4", "merged"],
    );
    let all_tall =
        blocks("Name,Type\nGo,start\n,\nLuck,fortune\n,", &["A2:A3", "B2:B3", "A4:A5", "B4:B5"]);
    let one_id =
        blocks("Name,Type,ID\nGo,start,0\nLuck,fortune,1\n,,", &["A3:A4", "B3:B4", "C3:C4"]);
    assert_eq!((all_tall.unwrap(), one_id.unwrap()), (2, 2));
}
