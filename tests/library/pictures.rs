//! A position as a picture, and in words.

use monopoly_core::{
    Block, Board, Game, Narrator, Seat,
    board::BoardBuilder,
    picture::{Picture, Shape},
};

use crate::support::classic::{DARK_BLUE, Setup, table};

fn position() -> Game {
    let (ada, bo) = (Seat(0), Seat(1));
    table(2)
        .cash(ada, 1_234)
        .at(ada, 24)
        .built(bo, &DARK_BLUE, &[4, 5])
        .pawned(ada, &[5])
        .build()
        .unwrap()
}

fn texts(picture: &Picture) -> Vec<(&str, (i32, i32))> {
    let text = |shape| {
        if let &Shape::Text { ref text, at, .. } = shape { Some((&**text, at)) } else { None }
    };
    picture.shapes.iter().filter_map(text).collect()
}

#[test]
fn a_position_in_words_has_everyones_cash_place_and_properties() {
    let game = position();
    assert_eq!(
        Narrator::new(game.board(), ["Ada", "Bo"]).position(&game),
        "Ada: 1,234 in cash, on Illinois Avenue\n   5 Reading Railroad (mortgaged)\n\
         Bo: 1,500 in cash, on Go\n  37 Park Place (4 houses)\n  39 Boardwalk (a hotel)\n\
         Turn 1. Waiting for Ada to roll."
    );
}

#[test]
fn a_picture_has_each_owner_and_token_on_its_tile() {
    let game = position();
    let picture = Picture::of_game(&game, &Narrator::new(game.board(), ["Ada", "Bo"]));
    let (texts, side) = (texts(&picture), picture.width / 11);
    let has =
        |text, tile| texts.iter().any(|&(it, (x, y))| it == text && (x / side, y / side) == tile);
    // The blocks run clockwise from the top left, with ten to a side.
    assert!(has("Boardwalk", (0, 1)) && has("1: a hotel", (0, 1)) && has("1: 4 houses", (0, 3)));
    assert!(has("0: mortgaged", (5, 0)) && has("0", (6, 10)) && has("1", (0, 0)));
    assert!(texts.iter().any(|it| it.0 == "1,234"));
}

#[test]
fn on_a_board_of_any_size_all_words_lie_within_the_picture_and_names_stay_text() {
    for length in [4, 5, 12, 23, 64] {
        let property = |index| {
            Block::property(&format!("<b>&{index} 一二三四五六七八九十"), 100, &[1, 2, 3, 4], 50)
        };
        let blocks = [Block::start("Go")].into_iter().chain((1..length).map(property));
        let game = Game::new(&BoardBuilder::new(blocks).build().unwrap(), 8).unwrap();
        let picture = Picture::of_game(&game, &Narrator::new(game.board(), ["</svg>"]));
        let is_within =
            |(x, y)| (0..picture.width).contains(&x) && (0..picture.height).contains(&y);
        assert!(texts(&picture).into_iter().all(|(_, at)| is_within(at)), "{length} blocks");
        let svg = picture.to_svg();
        assert!(svg.contains("&lt;b&gt;&amp;1") && !svg.contains("<b>"));
        assert_eq!(svg.matches("</svg>").count(), 1);
    }
    let map = Picture::of_board(&Board::course(), (0, 0), |_| ([0; 3], String::new()));
    assert!(map.width > 0);
}
