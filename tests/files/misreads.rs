//! Tables that look sound to a careless reader, and sound ones that look wrong to it.

use monopoly_core::{BlockId, Board};

use crate::support::assert_has;

const HEADER: &str =
    "Name,Type,Price,Rent,Rent with 1 House,Rent with 2 House,Rent with 3 House,House Price";
const BLOCKS: &str =
    "Go,start,,,,,,\nPier,property,90,9,20,40,80,30\nQuay,property,110,11,25,50,99,30";

fn read(rows: &str) -> Result<Board, String> {
    Board::from_csv(format!("{HEADER}\n{rows}")).map_err(|error| error.to_string())
}

fn tax(row: &str) -> Result<i64, String> {
    Ok(read(&format!("Go,start\n{row}"))?.block(BlockId(1)).unwrap().tax_amount().unwrap())
}

#[test]
fn any_decimal_point_in_the_table_makes_a_mark_before_three_digits_doubtful() {
    for other in ["0.000", "0.0"] {
        assert_has(
            read(&format!("Go,start,{other}\nToll,tax,,70.000")).unwrap_err(),
            &["row 3", "ambiguous", "fraction"],
        );
    }
    assert_eq!(tax("Toll,tax,0.0,\"70,000\""), Ok(70_000));
}

#[test]
fn a_row_may_leave_out_only_the_cells_that_its_type_does_not_use() {
    assert_eq!(tax("Toll,tax,,70"), Ok(70));
    assert_has(tax("Toll,tax,").unwrap_err(), &["row 3", "ends after 3 cells"]);
    assert_has(
        read(BLOCKS.trim_end_matches(",30")).unwrap_err(),
        &["row 4, column \"Block House Price\"", "cut"],
    );
}

#[test]
fn an_unquoted_thousands_mark_is_an_error_but_a_trailing_separator_is_not() {
    for row in ["Toll,tax,,2,000,,,,", "Toll,tax,,2,000,,,"] {
        assert_has(tax(row).unwrap_err(), &["row 3"]);
    }
    assert_has(
        Board::from_csv("Name,Type,Rent,Notes\nGo,start,,\nToll,tax,2,500,").unwrap_err(),
        &["row 3", "more cells"],
    );
    assert_eq!(
        read(&BLOCKS.lines().map(|row| format!("{row},\n")).collect::<String>()),
        read(BLOCKS)
    );
    assert_eq!(tax("Toll,tax,,70,,,,,,"), Ok(70));
}

#[test]
fn amounts_may_have_indian_groups_any_currency_and_a_space_before_their_quotes() {
    let spellings = [
        "1,25,000",
        "125 000,00 zł",
        "CHF 125'000.–",
        "R$ 125.000,00",
        "125.000 kr.",
        "₹1,25,000",
        "Rs. 1,25,000",
        "US$125,000",
        "125.000,-",
    ];
    for amount in spellings {
        assert_eq!(tax(&format!("Toll, \"tax\" , , \"{amount}\"")), Ok(125_000), "{amount}");
    }
    for amount in ["1,25,00", "125,00,000", "125 k€", "125 mil", "1 lakh", "-$5"] {
        assert!(tax(&format!("Toll,tax,,\"{amount}\"")).is_err(), "{amount}");
    }
}

#[test]
fn a_total_or_a_footnote_is_no_block() {
    let footers = [
        "Total,,200,20",
        "TOTAL:,,1",
        "Together,,200,20,,,,60",
        ",,200",
        "* prices of 2019",
        "Source: the box",
        "\nBy Ada",
        "Total,,200\n\nAll prices are in Turkish lira.",
    ];
    for footer in footers {
        assert_eq!(read(&format!("{BLOCKS}\n{footer}")), read(BLOCKS), "{footer}");
    }
    assert_eq!(
        Board::from_csv("Type,Name\nstart,Go\nfortune,Luck\nTotal,").unwrap().blocks().len(),
        2
    );
}

#[test]
fn a_row_that_only_lacks_its_type_stays_an_error() {
    for rows in [
        "Dock,,120,12,30,60,99,30",
        "Free Rest,",
        "Total Oil,,,70",
        "\nDock,,120,12",
        "Total,,200\nToll,tax,,1",
        "Dock,harbour",
    ] {
        assert_has(read(&format!("{BLOCKS}\n{rows}")).unwrap_err(), &["column \"Block Type\""]);
    }
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    assert_has(
        Board::from_csv("Name,Type,Note\nGo,start,\"a\n\nb\"\n\nOops,toll,").unwrap_err(),
        &["row 4,"],
    );
}

#[test]
fn a_toml_float_is_taken_if_it_is_whole_and_cannot_mean_thousands() {
    let tax = |amount| {
        let board = Board::from_toml(format!(
            "blocks = [{{ name = 'S', type = 'start' }}, {{ name = 'T', type = 'tax', amount = {amount} }}]"
        ));
        board.ok()?.block(BlockId(1))?.tax_amount()
    };
    assert_eq!(["2e3", "2000.00", "2_000.0", "2000.000", "0.2e4"].map(tax), [Some(2_000); 5]);
    assert_eq!(["2.000", "165.5", "nan", "inf", "1e30"].map(tax), [None; 5]);
}

#[test]
fn a_rent_that_falls_is_legal_but_warned_of() {
    let warnings = read(&BLOCKS.replace("40,80", "40,8")).unwrap().warnings();
    assert_eq!(
        warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["block 1, rents[3]: found 8, expected at least the 40 of one house less"]
    );
    assert!([Board::course(), Board::classic()].iter().all(|board| board.warnings().is_empty()));
}
