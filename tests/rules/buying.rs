//! Rules 6 to 8: buying, building and selling by choice.

use monopoly_core::{
    Action::{Build, Buy, EndTurn, PlaceHouse, Roll, Sell},
    Block, BlockId, Decision, Game, Status,
    board::BoardBuilder,
    game::Refusal,
};

use crate::support::scene::*;

#[test]
fn rule_6_an_unowned_property_is_offered_at_its_price() {
    let scene = scene(two()).roll(4);
    let status = scene.game.status();
    assert!(matches!(
        status,
        Status::Decision(A, Decision::Offer { block: TUZLA, price: 16_500, .. })
    ));
    assert_eq!(scene.legal(), [Buy, EndTurn]);
    let scene = scene.act(Buy);
    assert_eq!(scene.told(), ["A bought 4 for 16500"]);
    assert_eq!((scene.cash(A), scene.game.owner(TUZLA)), (83_500, Some(A)));
}

#[test]
fn rule_6_an_offer_may_be_declined() {
    let scene = scene(two()).roll(4).act(EndTurn);
    assert_eq!((scene.cash(A), scene.game.owner(TUZLA), scene.to_roll()), (100_000, None, Some(B)));
}

#[test]
fn rule_6_a_new_property_takes_three_houses_at_once_each_charged_once_and_no_fourth() {
    let mut scene = scene(two()).roll(4).act(Buy);
    for houses in 1..=3 {
        let status = scene.game.status();
        assert!(matches!(
            status,
            Status::Decision(A, Decision::JustBought { house_price: 12_000, .. })
        ));
        scene = scene.act(Build);
        assert_eq!(scene.told(), [format!("A built house {houses} on 4 for 12000")]);
    }
    assert_eq!((scene.cash(A), scene.game.houses(TUZLA), scene.to_roll()), (47_500, 3, Some(B)));
}

#[test]
fn rule_6_an_own_property_takes_one_house_a_visit() {
    let scene = scene(two().property(A, TUZLA, 1)).roll(4);
    let status = scene.game.status();
    assert!(matches!(
        status,
        Status::Decision(A, Decision::OwnProperty { house_price: 12_000, .. })
    ));
    let scene = scene.act(Build);
    assert_eq!((scene.cash(A), scene.game.houses(TUZLA), scene.to_roll()), (88_000, 2, Some(B)));
}

#[test]
fn rule_7_buying_and_building_need_the_cash_in_hand_and_exactly_enough_will_do() {
    let on_tuzla = |cash| scene(two().cash(A, cash).property(A, BEBEK, 0)).roll(4);
    let short = on_tuzla(16_499).game.check(Buy);
    assert!(matches!(short, Err(Refusal::NotEnoughCash { price: 16_500, cash: 16_499, .. })));
    assert_eq!(on_tuzla(16_500).act(Buy).cash(A), 0);
    assert_eq!(on_tuzla(28_499).act(Buy).legal(), [EndTurn, Sell(BEBEK)]);
    assert_eq!(on_tuzla(28_500).act(Buy).act(Build).cash(A), 0);
}

#[test]
fn rule_7_other_properties_may_be_sold_to_pay_but_not_the_one_just_reached() {
    let scene = scene(two().cash(A, 0).property(A, BEBEK, 0)).roll(4).act(Sell(BEBEK)).act(Buy);
    assert_eq!((scene.cash(A), scene.legal()), (18_500, vec![Build, EndTurn]));
    assert_eq!(scene.game.check(Sell(TUZLA)), Err(Refusal::JustReached));
}

#[test]
fn rule_7_a_turn_that_offers_no_choice_ends_by_itself() {
    let over = |scene: Scene| scene.to_roll() == Some(B);
    assert!(over(scene(two().cash(A, 16_499)).roll(4)));
    assert!(!over(scene(two().cash(A, 16_500)).roll(4)));
    assert!(over(scene(two().cash(A, 28_499)).roll(4).act(Buy)));
    assert!(over(scene(two().cash(A, 11_999).property(A, TUZLA, 0)).roll(4)));
    assert!(!over(scene(two().cash(A, 12_000).property(A, TUZLA, 0)).roll(4)));
    assert!(over(scene(two().property(A, TUZLA, 3).property(A, BEBEK, 0)).roll(4)));
    assert!(over(scene(two().cash(A, 0).property(A, ESENYURT, 0)).roll(4).act(Sell(ESENYURT))));
}

#[test]
fn rule_7_each_refusal_on_a_property_says_why() {
    let offered = scene(two().property(A, BEBEK, 0)).roll(4);
    assert_eq!(offered.game.check(Build), Err(Refusal::BuyFirst));
    assert_eq!(offered.game.check(Roll), Err(Refusal::AlreadyRolled));
    assert_eq!(offered.game.check(PlaceHouse(BEBEK)), Err(Refusal::NoFreeHouse));
    assert_eq!(offered.act(Buy).game.check(Buy), Err(Refusal::AlreadyOwned));
}

#[test]
fn rule_8_the_bank_pays_half_of_price_and_houses_rounded_down() {
    assert_eq!(scene(two().property(A, TUZLA, 2)).act(Sell(TUZLA)).cash(A), 100_000 + 20_250);
    let odd = [Block::start("S"), Block::property("P", 101, &[0; 4], 3)];
    let board = BoardBuilder::new(odd).start_cash(0).build().unwrap();
    let sold = |houses| {
        scene(Game::builder(&board, 2).property(A, BlockId(1), houses)).act(Sell(BlockId(1)))
    };
    assert_eq!([0, 1, 2].map(|houses| sold(houses).cash(A)), [50, 52, 53]);
}

#[test]
fn rule_8_a_sold_property_loses_its_houses_and_is_for_sale_again() {
    let scene = scene(two().property(A, TUZLA, 3)).act(Sell(TUZLA));
    assert_eq!((scene.game.owner(TUZLA), scene.game.houses(TUZLA)), (None, 0));
    assert_eq!(scene.roll(4).act(Buy).legal(), [Build, EndTurn]);
}

#[test]
fn rule_8_only_the_owner_can_sell_and_only_once() {
    let scene = scene(two().property(A, TUZLA, 0).property(A, ESENYURT, 0).property(B, BEBEK, 0))
        .act(Sell(TUZLA));
    for block in [TUZLA, BEBEK, CAR_PARK, BlockId(65), BlockId(255)] {
        assert!(matches!(scene.game.check(Sell(block)), Err(Refusal::NotOwner { .. })));
    }
}
