//! Cargo silently skips a file that nothing lists.

use std::{fs, path::Path};

use crate::support::{assert_has, path, read};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn every_example_is_listed_and_names_its_features() {
    let manifest = fs::read_to_string(path("crates/games-cli/Cargo.toml")).unwrap();
    for name in names(&path("examples")).iter().filter(|name| name.ends_with(".rs")) {
        assert_has(&manifest, &[&format!("../../examples/{name}")]);
        assert_has(
            fs::read_to_string(path("examples").join(name)).unwrap(),
            &["//! Features needed: "],
        );
    }
}

#[test]
fn every_test_file_is_a_module() {
    let modules = |folder: &Path| {
        let others = ["main.rs", "mod.rs", "quick.rs", "fixtures", "fuzz", "wasm"];
        names(folder).into_iter().filter(move |name| !others.contains(&name.as_str()))
    };
    for folder in modules(&path("tests")) {
        assert_has(read("tests/main.rs"), &[&format!("mod {folder};")]);
        for file in modules(&path("tests").join(&folder)) {
            assert_has(
                read(&format!("tests/{folder}/mod.rs")),
                &[&format!("mod {};", file.trim_end_matches(".rs"))],
            );
        }
    }
}

#[test]
fn each_crate_has_a_copy_of_the_licence() {
    for name in names(&path("crates")) {
        assert_eq!(read(&format!("crates/{name}/LICENSE")), read("LICENSE"), "{name}");
    }
}

#[test]
fn the_readmes_code_is_that_of_a_doctest() {
    let lines = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let readme = read("README.md");
    let code = readme.split_once("```rust\n").unwrap().1.split_once("```").unwrap().0;
    let body = lines(code)
        .replace("fn main() -> Result<(), Box<dyn std::error::Error>> {\n", "")
        .replace("Ok(())\n}", "");
    assert_has(lines(&read("crates/monopoly-core/README.md")), &[&body]);
}
