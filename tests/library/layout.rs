//! Cargo silently skips a file that nothing lists.

use std::{fs, path::Path};

use crate::support::{assert_has, path};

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
    let check = |folder: &Path, index: &str| {
        let modules = fs::read_to_string(folder.join(index)).unwrap();
        for name in
            names(folder).iter().filter(|name| ![index, "fixtures"].contains(&name.as_str()))
        {
            assert_has(&modules, &[&format!("mod {};", name.trim_end_matches(".rs"))]);
        }
    };
    check(&path("tests"), "main.rs");
    for name in names(&path("tests"))
        .iter()
        .filter(|name| !["main.rs", "fixtures"].contains(&name.as_str()))
    {
        check(&path("tests").join(name), "mod.rs");
    }
}
