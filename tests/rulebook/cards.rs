use monopoly_core::{
    Action, Analysis, Block, BlockId, Board, Effect, FortuneCard, Pile, game::PositionBuilder,
};

use crate::support::{assert_has, classic::*, scene::*};

/// A table whose chest has just one card, and whose chance pile has `Gift` and `Back`.
fn with_chest(effect: Effect) -> PositionBuilder {
    let deck = [
        (Pile::Chest, "Card", effect),
        (Pile::Chance, "Gift", Effect::Collect(7)),
        (Pile::Chance, "Back", Effect::BackTo(BlockId(2))),
    ];
    table_with(2, |board| {
        board
            .parking_pot(true)
            .deck(deck.map(|(pile, name, effect)| FortuneCard::in_pile(pile, name, effect)))
    })
}

#[test]
fn back_to_moves_backward_past_the_start_with_no_salary_and_the_block_acts() {
    with_chest(Effect::BackTo(BlockId(38)))
        .play("1+1; Card")
        .assert_told("A drew 0; A moved 2 to 38; A paid bank 100 Tax");
    assert_eq!(with_chest(Effect::BackTo(BlockId::START)).play("1+1; Card").cash(A), 1_500);
}

#[test]
fn back_to_takes_a_whole_lap_if_need_be() {
    let lapped = with_chest(Effect::BackTo(BlockId(2))).play("1+1; Card");
    assert!(matches!(lapped.events[..], [_, monopoly_core::Event::Moved { steps: -40, .. }]));
    assert_eq!(lapped.due(), "A roll");
}

#[test]
fn back_to_follows_its_block_through_edits() {
    let game = with_chest(Effect::BackTo(BlockId(38))).build().unwrap();
    let longer = game.board().edit().insert(5, Block::parking("Green")).build().unwrap();
    assert_eq!(longer.deck()[0].effect(), Effect::BackTo(BlockId(39)));
    assert_has(game.board().edit().remove(38).build().unwrap_err(), &["a block that was removed"]);
}

#[test]
fn pay_or_draw_is_paid_with_cash_in_hand_and_draws_by_default() {
    let asked =
        |cash| with_chest(Effect::PayOrDraw(10)).cash(A, cash).owns(A, &[5]).play("1+1; Card");
    assert_eq!((asked(10).listed(), asked(9).listed()), ("pay; draw".into(), "draw".into()));
    assert_eq!(asked(10).game.default_action(), Some(Action::Draw));
    asked(9).assert_refuses("pay", "costs 10, and you have 9");
    asked(9).assert_refuses("mortgage 5", "first pay or draw");
    let paid = asked(10).play("pay");
    assert_eq!((paid.cash(A), paid.game.pot(), paid.due()), (0, 10, "A roll".into()));
    asked(9).play("draw; Gift").assert_told("A drew 1; A got 7 Card");
}

#[test]
fn pay_or_draw_draws_nothing_from_a_pile_that_this_throw_has_drawn_from() {
    let drawn = with_chest(Effect::PayOrDraw(10)).play("3+4; Back; Card; draw");
    assert_eq!((drawn.due(), drawn.cash(A)), ("A end".into(), 1_500));
}

#[test]
fn exact_analysis_takes_a_player_to_pay_and_follows_back_to() {
    let landing = |effect| {
        let analysis = Analysis::new(with_chest(effect).build().unwrap().board());
        analysis.blocks.iter().map(|block| block.landing).collect::<Vec<_>>()
    };
    assert_eq!(landing(Effect::PayOrDraw(10)), landing(Effect::PayBank(10)));
    assert_eq!(landing(Effect::BackTo(BlockId(20))), landing(Effect::Advance(BlockId(20))));
}

#[test]
fn a_tax_with_a_percent_is_the_lower_of_its_amount_and_that_share_of_net_worth() {
    let taxed = |cash| {
        let table =
            table_with(2, |board| board.replace(4, Block::tax_or_percent("Tithe", 200, 10)));
        cash - table.cash(A, cash).pawned(A, &[39]).play("1+3").cash(A)
    };
    assert_eq!([taxed(1_799), taxed(1_800), taxed(9_000), taxed(109)], [199, 200, 200, 30]);
}

#[test]
fn a_percent_is_1_to_100_and_of_the_classic_game() {
    let error = |board: Board, percent| {
        board.edit().replace(4, Block::tax_or_percent("Tithe", 200, percent)).build().unwrap_err()
    };
    assert_has(error(Board::classic(), 0), &["percent: found 0, expected 1 to 100"]);
    assert_has(error(Board::classic(), 101), &["percent: found 101"]);
    assert_has(error(Board::course(), 10), &["of the classic rule set"]);
}
