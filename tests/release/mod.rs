//! What releases did, which every later one must still do. The fixtures are their own output: never make
//! them again.

mod classic;
mod learning;
mod output;
mod rulebook;
mod table;
mod version_4;

use monopoly_core::{Board, Session};
use serde_json::{Value, json};

use crate::support::assert_lines;

/// Written anew, a session has all that its old save had, and reads back.
#[track_caller]
fn assert_opened_whole(session: &Session, save: &str) {
    let (old, new): (Value, _) = (serde_json::from_str(save).unwrap(), json!(session));
    for key in ["board", "start", "position", "history", "bot_words", "step_budget"] {
        assert_lines(new[key].to_string(), old[key].to_string());
    }
    assert_eq!(new["seed"], old["seed"].to_string().trim_matches('"'));
    assert_eq!(&Session::from_json(session.to_json().unwrap()).unwrap(), session);
}

/// Written anew, a board has every line of its old file, in order.
#[track_caller]
fn assert_keeps_lines(board: &Board, toml: &str) {
    let new = board.to_toml();
    let mut new_lines = new.lines();
    for line in toml.lines().filter(|line| !line.starts_with('#') && !line.starts_with("version")) {
        assert!(new_lines.any(|it| it == line), "{line} is lost");
    }
}
