use monopoly_core::{
    Action, BlockId, ChanceOutcome, Game, Script, Status,
    game::{Draw, Purpose, Refusal},
};

use crate::support::{classic::*, scene::*};

#[test]
fn rule_35_everyone_throws_in_seat_order_and_the_highest_sum_moves_first() {
    let waiting = new_game("opening_throw=true", 3);
    assert_eq!(waiting.game.status(), Status::Chance(Draw::Dice(Purpose::Order)));
    assert_eq!(waiting.game.check(Action::Roll), Err(Refusal::AwaitingDice));
    let thrown = waiting.play("1+2; 6+5; 4+6");
    thrown.assert_told("C threw 4 6 Order");
    assert_eq!((thrown.due(), thrown.game.turns_played()), ("B roll".into(), 0));
    assert_eq!(thrown.play("4+6; end").due(), "C roll");
}

#[test]
fn rule_35_only_those_who_share_the_highest_sum_throw_again() {
    let again = new_game("opening_throw=true", 4).play("3+3; 1+1; 2+4; 5+1; 2+2; 1+2");
    again.assert_told("C threw 1 2 Order");
    assert_eq!(again.play("1+3; 1+1; 1+2").due(), "D roll");
}

#[test]
fn rule_35_an_opening_throw_is_no_double_and_earns_nothing() {
    let begun = new_game("opening_throw=true snake_eyes=100", 2).play("6+6; 1+1");
    assert_eq!((begun.purses(), begun.game.view().position.doubles), (vec![1_500; 2], 0));
}

#[test]
fn rule_36_the_bank_deals_whole_rounds_for_free_from_the_first_mover_on() {
    let dealing = new_game("opening_throw=true dealt_deeds=2", 3).play("1+2; 1+3; 1+4; deal 39");
    dealing.assert_told("C dealt 39");
    let dealt = dealing.play("deal 1; deal 5; deal 37; deal 12; deal 6");
    assert_eq!([1, 5, 37, 12, 6].map(|block| dealt.owner(block).unwrap()), [A, B, C, A, B]);
    assert_eq!((dealt.due(), dealt.purses()), ("C roll".into(), vec![1_500; 3]));
    assert_eq!(dealt.game.rent(BlockId(39), 7), 100);
}

#[test]
fn rule_36_each_unsold_property_is_as_likely_and_no_other_block_is_dealt() {
    let mut game = new_game("dealt_deeds=1", 2).play("deal 39").game;
    let unsold = game.board().properties().take(27).map(|block| (ChanceOutcome::Deed(block), 1));
    assert!(game.chance_outcomes().eq(unsold));
    for block in [39, 4, 64 + 1] {
        let refusal = game.resolve(ChanceOutcome::Deed(BlockId(block)), &mut ());
        assert!(matches!(refusal, Err(Refusal::NotUnsold { .. })));
    }
    assert_eq!(game.check(Action::Roll), Err(Refusal::AwaitingDeed));
}

#[test]
fn rule_36_dealing_stops_before_a_round_that_it_cannot_finish() {
    let mut game = new_game("dealt_deeds=8", 5).game;
    game.resolve_from(&mut monopoly_core::Dice::seeded(1), &mut ()).unwrap();
    assert!(game.players().iter().all(|player| player.properties().len() == 28 / 5));
}

#[test]
fn a_script_deals_properties_by_their_names() {
    let mut game = new_game("dealt_deeds=1", 2).game;
    game.resolve_from(&mut Script::new().cards(["Boardwalk", "Short Line"]), &mut ()).unwrap();
    assert_eq!([39, 35].map(|block| game.owner(BlockId(block))), [Some(A), Some(B)]);
}

#[test]
fn a_built_position_begins_where_it_stands() {
    let board = board_under("opening_throw=true dealt_deeds=3 lap_before_buying=true");
    let built = Game::builder(&board, 2).turn_of(B).play("");
    assert_eq!((built.due(), built.play("1+2").due()), ("B roll".into(), "B offer".into()));
}
