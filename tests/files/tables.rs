use monopoly_core::{Block, BlockId, Board, board::BoardBuilder, strategies::course_board};
use proptest::prelude::*;

use crate::support::{assert_has, generate::config};

fn clean() -> String {
    Board::course().to_csv().unwrap()
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    clean().lines().map(|line| change(line) + "\n").collect()
}

fn error(csv: impl AsRef<[u8]>) -> String {
    Board::from_csv(csv).unwrap_err().to_string()
}

fn tax(cell: &str) -> Option<i64> {
    let board =
        Board::from_csv(format!("Block Name;Block Type;Block Rent\nS;start;\nT;tax;{cell}"))
            .ok()?;
    board.block(BlockId(1))?.tax_amount()
}

#[test]
fn the_export_has_the_courses_columns_with_taxes_and_waits_under_rent() {
    let header = "Block ID,Block Name,Block Price,Block Rent,Block Rent with 1 House,\
                  Block Rent with 2 House,Block Rent with 3 House,Block House Price,Block Type\n0,Start";
    let rows = [
        "\n1,Esenyurt,16000,800,4000,9000,25000,10000,property\n",
        "\n2,Car Park,0,1500,0,0,0,0,tax\n",
    ];
    assert_has(clean(), &[header, rows[0], rows[1], "\n6,Wait 2 Turn,0,2,0,0,0,0,punish\n"]);
}

#[test]
fn a_table_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let mut sorted: Vec<_> = clean().lines().map(String::from).collect();
    sorted[1..].sort_by_key(|row| row.split_once(',').unwrap().1.to_owned());
    let texts = [
        format!("\u{feff}{}", clean()),
        clean().replace('\n', "\r\n"),
        clean().replace('\n', "\r").trim_end().into(),
        clean().replace(',', ";"),
        clean().replace(',', "\t"),
        format!("sep=,\n\"My board, by name and type\"\n\n{}", clean()),
        clean().replace('\n', "\n\n,,,\n  \n"),
        clean().replace(",0", ","),
        each_line(|line| format!("note,{line},Name")),
        each_line(|line| line.split(',').rev().collect::<Vec<_>>().join(",")),
        each_line(|line| line.split_once(',').unwrap().1.into()),
        each_line(|line| format!("\"{}\"", line.replace(',', "\", \""))),
        sorted.join("\n"),
        clean()
            .replace("Block", "BLOCK")
            .replace("property", "Property")
            .replace(" House,", " Houses,"),
        clean().replace(',', " , "),
        clean().replace('Ş', "S\u{327}").replace('ö', "o\u{308}"),
    ];
    let encoded = [
        utf16(format!("\u{feff}{}", clean()), u16::to_le_bytes),
        utf16(format!("\u{feff}{}", clean()), u16::to_be_bytes),
        utf16(clean(), u16::to_le_bytes),
    ];
    for (case, bytes) in texts.map(String::into_bytes).into_iter().chain(encoded).enumerate() {
        assert_eq!(
            Board::from_csv(bytes).map_err(|e| e.to_string()),
            Ok(Board::course()),
            "case {case}"
        );
    }
}

#[test]
fn amounts_are_read_as_people_write_them() {
    let spellings = "16000|16,000|16.000|16 000|16\u{a0}000|16'000|16000.0|16000,00|16,000.00|16.000,00|\
                     16000$|$ 16,000|16.000 TL|₺16000|1.6E+04|１６０００";
    for cell in spellings.split('|') {
        assert_eq!(tax(cell), Some(16_000), "{cell}");
    }
    assert_eq!(
        [tax("1.250.000"), tax(""), tax("-"), tax("0.000")],
        [Some(1_250_000), Some(0), Some(0), Some(0)]
    );
}

#[test]
fn an_amount_that_is_no_whole_number_is_never_guessed() {
    let wrong = "165.5|165,50|1,6000|16.00.0|1,000.000.0|0.500|1234,567|16k|1 6|12 34|-5|NaN|inf|n/a|$|50%|1.5e0|99999999999999999999";
    for cell in wrong.split('|') {
        assert_eq!(tax(cell), None, "{cell}");
    }
    let three_decimals = "Name;Type;Rent\nS;start;\nT;tax;16000.000\nT;tax;800.000";
    assert_has(error(three_decimals), &["row 4", "\"800.000\", which is ambiguous"]);
}

#[test]
fn a_legacy_encoding_is_refused_rather_than_garbled() {
    assert_has(error(b"Name,Type\r\nS,start\r\n\xdei\xfeli,fortune"), &["line 3", "UTF-8"]);
    assert_has(error("Name,Type\nS,start\n\u{fffd}i\u{fffd}li,fortune"), &["row 3", "garbled"]);
}

#[test]
fn every_defect_is_reported_at_once_with_its_row_and_column() {
    let broken = clean()
        .replace("Esenyurt,16000", "Esenyurt,lots")
        .replace("2,Car Park,0,1500", "2,Car Park,1500,0")
        .replace("4250", "-1")
        .replace("0,2,0,0,0,0,punish", "0,0,0,0,0,0,punish")
        .replace("13000,property\n8,", "13000,hotel\n\n7,")
        .replace("Oil", "O\u{1b}il");
    let error = Board::from_csv(broken).unwrap_err();
    assert_eq!(
        error.problems().iter().flat_map(|p| p.line).collect::<Vec<_>>(),
        [3, 4, 6, 8, 9, 11, 17]
    );
    assert_has(
        error,
        &[
            "row 3, column \"Block Price\": found \"lots\", expected a whole number",
            "row 4, column \"Block Price\": found \"1500\", expected 0 or a blank",
            "row 6, column \"Block Rent with 1 House\": found -1, expected 0 to 1,000,000,000",
            "row 8, column \"Block Rent\": found 0, expected 1 to 100",
            "row 9, column \"Block Type\": found \"hotel\", expected one of start, property",
            "row 11, column \"Block ID\": found 7, as on row 9",
            "row 17, column \"Block Name\": found \"O\\u{1b}il\"",
        ],
    );
}

#[test]
fn a_broken_structure_is_named_and_loses_no_row_silently() {
    let missing = Board::from_csv(clean().replace("Block House Price", "Colour")).unwrap_err();
    assert_eq!(
        missing.to_string(),
        "row 1, column \"Block House Price\": found no such column, expected it in the header"
    );
    assert_has(error(clean().replace("Block Price", "Block Rent")), &["this column twice"]);
    assert_has(
        error(clean().replace("16500", "16,500")),
        &["row 6: found more cells than the header"],
    );
    assert_has(
        error("Name,Type,Note\nS,start,\nF,fortune,\"oops\nG,fortune,"),
        &["row 3", "never closed"],
    );
    assert_has(error(clean().replace("\n5,", "\n,")), &["row 7", "an id, as other blocks have"]);
    assert_has(error("just words"), &["no header row"]);
    assert_has(error("Name,Type"), &["blocks: found 0, expected 2 to 64"]);
}

#[test]
fn a_table_past_the_limits_is_refused() {
    assert_has(error(clean() + &"\n".repeat(1 << 20)), &["1 MiB"]);
    assert_has(error(clean() + &"\n".repeat(10_000) + "x"), &["row 10026", "10000 rows"]);
    assert_has(error(clean() + &",".repeat(1_000) + "x"), &["1000 columns"]);
}

#[test]
fn an_exported_name_is_never_a_formula() {
    let names = ["=1+1", "+A1", "-x", "@SUM(A1)", "'=quoted", "a;=2"];
    let board = BoardBuilder::new([Block::start("S")].into_iter().chain(names.map(Block::fortune)))
        .build()
        .unwrap();
    assert_has(
        board.to_csv().unwrap(),
        &[",'=1+1,", ",'+A1,", ",'-x,", ",'@SUM(A1),", ",''=quoted,", ",\"a;=2\","],
    );
    assert_eq!(Board::from_csv(board.to_csv().unwrap()).unwrap(), board);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_exported_table_reads_back_with_equal_blocks(board in course_board()) {
        prop_assert!(Board::from_csv(board.to_csv().unwrap()).unwrap().blocks().eq(board.blocks()));
    }
}
