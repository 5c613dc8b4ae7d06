//! What the tests share.

pub mod classic;
pub mod generate;
pub mod scene;
pub mod stats;

use std::path::PathBuf;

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
