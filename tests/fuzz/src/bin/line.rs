//! Whole lines as people type them, such as `build brown 4`, `counter $300` and `as Bo redeem all`.
#![no_main]

use std::sync::LazyLock;

use monopoly_core::{Board, Controller::Human, Game, PositionFile, Preset, Seat, Session};

const TABLE: &str = r#"players = [
    { name = "Ada", cash = 300, owns = ["brown", "orange", "Reading"], houses = { orange = 3 } },
    { name = "Bo give", owns = ["light blue", "Boardwalk"], mortgaged = ["Boardwalk"], jail_cards = 1 },
    { name = "Çağla", owns = ["pink", "red"], houses = { pink = 4, red = 3 } },
]"#;

static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
    let board = Board::classic()
        .with_preset(Preset::Official)
        .unwrap()
        .edit()
        .currency("kr")
        .build()
        .unwrap();
    [Game::new(&Board::course(), 3).unwrap(), PositionFile::from_toml(TABLE, &board).unwrap().game]
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in &*GAMES {
        let mut session = Session::new(game.clone(), &[Human; 3], 1).unwrap();
        session.set_names(["Ada", "Bo give", "Çağla"]).unwrap();
        for line in String::from_utf8_lossy(bytes).lines() {
            let (before, asked) = (
                session.game().clone(),
                session.game().view().question.map_or(Seat(0), |it| it.player),
            );
            let done = session.read_as(line).and_then(|other| {
                let (seat, line) = other.unwrap_or((asked, line));
                session.act_line(seat, line)
            });
            match done {
                Ok(_) => {
                    let mut undone = session.clone().with_rule(monopoly_core::Undo::Any);
                    undone.undo(asked).unwrap();
                    assert_eq!(undone.game(), &before, "a line is undone as one");
                }
                Err(error) => {
                    fuzz::check_error(session.narrator().refuse_line(&error));
                    assert_eq!(session.game(), &before, "a line that is refused changes nothing");
                }
            }
        }
        if session.game() != game {
            assert_eq!(Session::from_json(session.to_json().unwrap()).unwrap(), session);
        }
    }
});
