//! Position files, on a board of each rule set.
#![no_main]

use std::sync::LazyLock;

use monopoly_core::{Board, Chances, PositionFile, Preset};

static BOARDS: LazyLock<[Board; 3]> = LazyLock::new(|| {
    let classic = |preset| Board::classic().with_preset(preset).unwrap();
    [Board::course(), classic(Preset::Short), classic(Preset::Family)]
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for board in &*BOARDS {
        match PositionFile::from_toml(bytes, board) {
            Ok(PositionFile { game, names, .. }) => {
                assert_eq!(names.len(), game.players().len());
                assert!(
                    (Chances::by_network(&game).shares().iter().sum::<f64>() - 1.0).abs() < 1e-9
                );
                fuzz::play_on(&game);
            }
            Err(error) => fuzz::check_error(error),
        }
    }
});
