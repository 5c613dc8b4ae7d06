//! Classic boards and games in TOML, JSON and saves.

use monopoly_core::{BlockId, Board, Controller, Effect, Game, Session, strategies::classic_board};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{assert_has, classic::*, generate::config, scene::*};

const SMALL: &str = r#"
rules = { ruleset = "classic", parking_pot = true }
blocks = [
    { name = "Go", type = "start" },
    { name = "Pier", type = "street", group = "teal", price = 60, rents = [2, 10, 30, 90, 160, 250], house_price = 50 },
    { name = "Luck", type = "fortune", pile = "chance" },
    { name = "Gas", type = "utility", price = 150, multipliers = [4] },
]
"#;

#[test]
fn a_small_toml_board_gets_the_default_settings_and_the_cards_that_fit() {
    let board = Board::from_toml(SMALL).unwrap();
    assert_eq!(
        (board.rules().salary(), board.rules().houses(), board.rules().parking_pot()),
        (200, 32, true)
    );
    // Less four cards to given blocks, two to a railroad and two to jail.
    assert_eq!(board.deck().len(), 32 - 8);
}

#[test]
fn a_card_leads_to_a_block_by_name_or_id() {
    let with = |to| {
        Board::from_toml(format!(
            "{SMALL}deck = [{{ name = 'C', pile = 'chance', effect = 'advance', to = {to} }}]"
        ))
    };
    for to in ["'gas'", "3"] {
        assert_eq!(with(to).unwrap().deck()[0].effect(), Effect::Advance(BlockId(3)));
    }
    assert_has(with("'Oil'").unwrap_err(), &["line 9, key to: found \"Oil\""]);
}

#[test]
fn every_defect_of_a_classic_toml_board_is_reported_with_its_line() {
    let wrong = SMALL
        .replace("true", "1")
        .replace("price = 60", "price = 1")
        .replace("\"chance\"", "'luck'")
        .replace("multipliers", "rents");
    assert_has(
        Board::from_toml(wrong).unwrap_err(),
        &[
            "line 2, key parking_pot",
            "line 5, key price: found 1",
            "line 6, key pile",
            "line 7, key multipliers: found nothing",
        ],
    );
    assert_has(
        Board::from_toml(SMALL.replace("ruleset = \"classic\",", "")).unwrap_err(),
        &["write ruleset = \"classic\""],
    );
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn any_classic_board_reads_back_equal_from_toml_and_json(board in classic_board()) {
        prop_assert_eq!(&Board::from_toml(board.to_toml()).unwrap(), &board);
        prop_assert_eq!(serde_json::from_value::<Board>(json!(board)).unwrap(), board);
    }
}

fn save(game: Game) -> Value {
    let seats = vec![Controller::Human; game.players().len()];
    json!(Session::new(game, &seats, u64::MAX).unwrap())
}

#[test]
fn every_save_has_its_seed_as_text() {
    for board in [Board::course(), Board::classic()] {
        assert_eq!(save(Game::new(&board, 2).unwrap())["seed"], "18446744073709551615");
    }
}

#[test]
fn a_game_is_saved_in_an_auction_a_trade_and_a_chain_of_bankruptcies() {
    let chain = || table(4).cash(A, 0).pawned(A, &[25, 35, 39]).cash(B, 0).owns(B, &[3]);
    let stops = [
        table(3).play("1+2; pass; bid 5"),
        chain().play("trade 2 give 25; pass; trade 3 give 39"),
        chain().play("1+2; bid 4"),
    ];
    for Scene { game, .. } in stops {
        assert_eq!(Session::from_json(save(game.clone()).to_string()).unwrap().game(), &game);
    }
}
