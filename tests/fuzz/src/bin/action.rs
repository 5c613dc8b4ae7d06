//! Lines that a person types or a bot answers, played one after the other.
#![no_main]

use std::sync::LazyLock;

use monopoly_core::{Action, BlockId, Board, Controller::Human, Game, Seat, Session};

static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
    let owned = |game: monopoly_core::game::PositionBuilder, (seat, id)| {
        game.property(Seat(seat), BlockId(id), 0)
    };
    let classic = [(0, 1), (0, 3), (0, 5), (1, 39)]
        .into_iter()
        .fold(Game::builder(&Board::classic(), 3), owned);
    [Game::new(&Board::course(), 3).unwrap(), classic.build().unwrap()]
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in &*GAMES {
        let mut session = Session::new(game.clone(), &[Human; 3], 1).unwrap();
        for line in String::from_utf8_lossy(bytes).lines() {
            let action = match Action::parse(line, game.board()) {
                Ok(action) => action,
                Err(error) => {
                    fuzz::check_error(error);
                    continue;
                }
            };
            match session
                .act(session.game().view().question.map_or(Seat(0), |it| it.player), action)
            {
                Ok(_) => assert_eq!(Action::parse(&action.to_string(), game.board()), Ok(action)),
                Err(refusal) => fuzz::check_error(session.narrator().refuse(refusal)),
            }
        }
    }
});
