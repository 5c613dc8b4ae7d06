//! Names and amounts mean the same wherever they are typed.

use monopoly_core::{Action, BlockId, Board, Game, Narrator, PositionFile, Trade};

use crate::support::{assert_has, classic::*, scene::*};

fn ids(board: &Board, text: &str) -> Vec<u8> {
    board.find_all(text).unwrap().iter().map(|id| id.0).collect()
}

#[test]
fn a_name_is_a_block_a_group_or_a_kind_and_may_be_abbreviated() {
    let board = Board::classic();
    for (text, blocks) in [
        ("Railroads", &[5, 15, 25, 35][..]),
        ("utilities", &[12, 28]),
        ("oranges", &[16, 18, 19]),
        ("light-blue", &[6, 8, 9]),
        ("Reading RR", &[5]),
        ("Pennsylvania R.R.", &[15]),
        ("Short Line RR", &[35]),
        ("marvin gdns", &[29]),
    ] {
        assert_eq!(ids(&board, text), blocks, "{text}");
    }
    assert_eq!(ids(&Board::london(), "stations"), [5, 15, 25, 35]);
    assert!(["Reading Ave", "rr", "orange x"].iter().all(|text| board.find_all(text).is_err()));
}

#[test]
fn a_group_and_a_player_fold_accents_as_a_block_does() {
    let board =
        Board::from_toml(Board::classic().to_toml().replace("\"green\"", "\"grün\"")).unwrap();
    assert_eq!(ids(&board, "GRUN"), [31, 32, 34]);
    let narrator = Narrator::new(&board, ["Zoë Ann", "Zoran"]);
    assert_eq!(
        ["zoe", "ann", "zo", "#1"].map(|text| narrator.find_player(text)),
        [Some(A), Some(A), None, Some(B)]
    );
}

#[test]
fn in_a_trade_a_group_is_what_its_giver_has_of_it() {
    let game = table(2).owns(A, &[16, 18]).owns(B, &[5, 19]).build().unwrap();
    let read = |line| Narrator::new(game.board(), ["Ada", "Bo"]).read_line(&game, A, line);
    let trade = Trade::with(B).give(BlockId(16)).give(BlockId(18)).take(BlockId(5));
    assert_eq!(read("trade Bo give orange take railroads"), Ok(vec![trade.into()]));
    assert_has(
        Narrator::new(game.board(), ["Ada", "Bo"])
            .refuse_line(&read("trade Bo give red").unwrap_err()),
        &["don't own Kentucky"],
    );
}

#[test]
fn an_amount_has_the_boards_sign_on_either_side_or_none() {
    let london = Board::london();
    for text in ["1500", "1,500", "£1,500", "1500£", "$ 1500"] {
        assert_eq!(
            Action::parse(&format!("bid {text}"), &london),
            Ok(Action::Bid(1_500)),
            "{text}"
        );
        assert_eq!(london.edit().rule("salary", text).build().unwrap().rules().salary(), 1_500);
        let toml = format!("[[players]]\nname = 'A'\ncash = '{text}'\n[[players]]\nname = 'B'");
        assert_eq!(PositionFile::from_toml(toml, &london).unwrap().game.players()[0].cash(), 1_500);
    }
    let offer = Trade::with(B).pay(100).take(BlockId(5));
    assert_eq!(Action::parse("trade 1 give 100€ take 5", &Board::classic()), Ok(offer.into()));
}

#[test]
fn an_amount_that_is_foreign_or_ambiguous_gets_its_own_message() {
    for (line, words) in [
        ("bid 100€", "this board's currency"),
        ("trade 1 give 100€ take 5", "this board's currency"),
        ("bid 1.500", "a whole sum"),
        ("bid 1,50", "a whole sum"),
        ("trade 1 give 1,500£ take 5", "the sign before"),
    ] {
        assert_has(Action::parse(line, &Board::london()).unwrap_err(), &[words]);
    }
}

#[test]
fn someone_at_the_jail_is_a_prisoner_or_a_visitor_only_if_the_file_says_so() {
    let read = |more| {
        let toml = format!("[[players]]\nname = 'A'\nat = 'jail'\n{more}\n[[players]]\nname = 'B'");
        PositionFile::from_toml(toml, &Board::classic()).map(|it| it.game)
    };
    assert_has(read("").unwrap_err(), &["line 3", "in_jail = true or in_jail = false"]);
    let state = |game: Game| (game.players()[0].place(), game.players()[0].is_in_jail());
    assert_eq!(read("in_jail = true").map(state).unwrap(), (BlockId(10), true));
    assert_eq!(read("in_jail = false").map(state).unwrap(), (BlockId(10), false));
}
