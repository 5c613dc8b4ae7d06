use monopoly_core::Board;

use super::workbook::archive;
use crate::support::{assert_has, path};

fn load(bytes: impl AsRef<[u8]>) -> Result<Board, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    std::fs::write(&path, bytes).unwrap();
    Board::load(path).map_err(|error| error.to_string())
}

#[test]
fn toml_of_inline_tables_is_known_by_its_content_in_any_encoding() {
    let toml = "\u{feff}  \"blocks\" = [\r\n{ name = 'S', type = 'start' }, { name = 'P', type = 'parking' }]";
    assert_eq!(load(toml).unwrap().blocks().len(), 2);
    assert_eq!(
        load(toml.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        load(toml)
    );
}

#[test]
fn another_format_is_named_with_what_to_save_it_as() {
    let files = [
        (b"\xd0\xcf\x11\xe0 and so on".to_vec(), "old xls"),
        (archive(vec![("xl/workbook.bin".into(), String::new())]), "xlsb"),
        (serde_json::to_vec_pretty(&Board::course()).unwrap(), "JSON"),
        (br#"[{"Name": "Go", "Type": "start"}]"#.to_vec(), "JSON"),
    ];
    for (bytes, format) in files {
        assert_has(load(bytes).unwrap_err(), &[format, "save", "CSV"]);
    }
}

#[test]
fn a_word_opens_the_built_in_board_of_that_name_or_a_file_and_a_typo_lists_the_names() {
    assert_eq!(Board::open("london").unwrap(), Board::london());
    assert_eq!(Board::open(path("examples/fjords.toml")).unwrap().title(), Some("The Fjords"));
    assert_has(Board::open("londn").unwrap_err(), &["course, compact, classic, london"]);
    assert_eq!(Board::open("londn.toml").unwrap_err().problems().len(), 1);
}
