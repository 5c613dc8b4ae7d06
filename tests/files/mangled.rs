//! Whatever a reader is fed, it gives an error or a valid value: never a panic or a hang.

use monopoly_core::{Action, Board, Session, files::FileError};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::workbook::{rows, workbook};
use crate::support::{fixture, generate::config};

const PIECES: &[&str] = &[
    "",
    "0",
    "9",
    "-",
    "99999999999999999999",
    "\"",
    "'",
    ",",
    ";",
    "\n",
    "[",
    "]",
    "{",
    "}",
    "<",
    ">",
    "=",
    ".",
    "null",
    "\u{1b}",
    "\0",
    "ş",
    "ZZZZZZZZ",
];

/// The text with a few stretches replaced by awkward pieces or by any byte.
fn mangled(text: String) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![4 => select(PIECES).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    vec((any::<Index>(), prop_oneof![4 => 0..3_usize, 1 => 0..80_usize], piece), 1..4).prop_map(
        move |edits| {
            let mut bytes = text.clone().into_bytes();
            for (at, length, piece) in edits {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + length), piece);
            }
            bytes
        },
    )
}

fn assert_printable(error: &FileError) {
    assert!(!error.problems().is_empty());
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'), "{error:?}");
}

fn assert_sound(result: Result<Board, FileError>) {
    match result {
        Ok(board) => assert_eq!(board.edit().build(), Ok(board)),
        Err(error) => assert_printable(&error),
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn mangled_toml(bytes in mangled(fixture("board-v1.toml"))) {
        assert_sound(Board::from_toml(bytes));
    }

    #[test]
    fn mangled_csv(bytes in mangled(Board::compact().to_csv().unwrap())) {
        assert_sound(Board::from_csv(bytes));
    }

    #[test]
    fn mangled_sheet(xml in mangled(rows("Name,Type,Rent\nS,start,0\nT,tax,5"))) {
        assert_sound(Board::from_xlsx(workbook(&[&String::from_utf8_lossy(&xml)])));
    }

    #[test]
    fn mangled_archive(at: Index, byte: u8) {
        let mut book = workbook(&[&rows("Name,Type\nS,start\nF,fortune")]);
        *at.get_mut(&mut book) = byte;
        assert_sound(Board::from_xlsx(book));
    }

    #[test]
    fn mangled_save(bytes in mangled(fixture("save-v1.json").split_whitespace().collect::<Vec<_>>().join(" "))) {
        match Session::from_json(bytes) {
            Ok(mut session) => {
                let _ = session.undo(monopoly_core::Seat(0));
                session.advance();
                prop_assert_eq!(Session::from_json(session.to_json().unwrap()).unwrap(), session);
            }
            Err(error) => assert_printable(&error),
        }
    }

    #[test]
    fn mangled_action(text in "(sell|place|end|SELL|İ)?[ \t]{0,2}(?s:.){0,6}") {
        let board = Board::compact();
        match Action::parse(&text, &board) {
            Ok(action) => prop_assert_eq!(Action::parse(&action.to_string(), &board), Ok(action)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
