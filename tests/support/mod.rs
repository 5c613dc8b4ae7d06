//! What the tests share.

pub mod classic;
pub mod generate;
pub mod scene;
mod sessions;
pub mod stats;
pub mod stored;

use std::path::PathBuf;

use serde_json::Value;

/// A path in the workspace.
pub fn path(relative: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

/// A text file of the workspace, with plain line ends however it was checked out.
pub fn read(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap().replace("\r\n", "\n")
}

pub fn fixture(name: &str) -> String {
    read(&format!("tests/fixtures/{name}"))
}

#[track_caller]
pub fn assert_has(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing from:\n{text}");
    }
}

/// Lines of JSON say all that the pinned ones do. An object may have gained keys.
#[track_caller]
pub fn assert_lines(found: impl AsRef<str>, pinned: impl AsRef<str>) {
    let (found, pinned) = (found.as_ref().lines(), pinned.as_ref().lines());
    assert_eq!(found.clone().count(), pinned.clone().count());
    for (found, pinned) in found.zip(pinned) {
        let [new, old] = [found, pinned].map(|line| serde_json::from_str(line).unwrap());
        assert!(includes(&new, &old), "found\n{found}\nin place of\n{pinned}");
    }
}

fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| includes(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        _ => new == old,
    }
}

#[allow(unused_imports, reason = "quick.rs uses only some")]
pub use sessions::{Sitting, advance_by, all_events, asked};
