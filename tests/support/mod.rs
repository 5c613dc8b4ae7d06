//! What the tests share.

pub mod classic;
pub mod generate;
pub mod scene;
pub mod stats;
pub mod stored;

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

/// The first of the keys that each kind of line has gained since the fixtures were written.
const NEW_KEYS: [&str; 2] = ["last_throw", "debt"];

/// Lines of JSON without the keys that they have gained. All else keeps its bytes.
pub fn as_released(lines: impl AsRef<str>) -> String {
    let cut = |line: &str| {
        // New keys stand last in their object, and none of them holds an object.
        let start = NEW_KEYS.iter().find_map(|key| line.find(&format!(",\"{key}\":")));
        start.map_or(line.into(), |at| {
            [&line[..at], &line[at..][line[at..].find('}').unwrap()..]].concat()
        })
    };
    lines.as_ref().split_inclusive('\n').map(cut).collect()
}
