//! The fortune cards.

use monopoly_core::{
    Action::{EndTurn, PlaceHouse, Sell},
    Block, BlockId, Board, ChanceOutcome, Dice, Game,
    board::{BoardBuilder, CardId},
    driver::Chance,
    game::Refusal,
};

use crate::support::{scene::*, stats::assert_uniform};

#[test]
fn each_draw_is_uniform_over_the_five_cards_and_independent_of_the_last() {
    let (board, mut dice) = (Board::course(), Dice::seeded(1));
    let mut pairs = [0; 25];
    for _ in 0..20_000 {
        let mut draw = || dice.draw(board.deck()).unwrap().index();
        pairs[5 * draw() + draw()] += 1;
    }
    assert_uniform(&pairs);
    let outcomes: Vec<_> = scene(two()).roll(3).game.chance_outcomes().collect();
    assert_eq!(outcomes, [0, 1, 2, 3, 4].map(|card| (ChanceOutcome::Card(CardId(card)), 1)));
}

#[test]
fn free_house_goes_on_any_property_with_room_that_the_player_picks() {
    let position = two().property(A, TUZLA, 3).property(A, SISLI, 2).property(A, BEBEK, 0);
    let scene = scene(position.property(B, BEYKOZ, 0)).roll(3).card("Free House");
    assert_eq!(scene.legal(), [PlaceHouse(SISLI), PlaceHouse(BEBEK)]);
    assert!(matches!(
        scene.game.check(PlaceHouse(TUZLA)),
        Err(Refusal::NoRoom { block: TUZLA, .. })
    ));
    assert_eq!(scene.game.check(EndTurn), Err(Refusal::FreeHouseFirst));
    let scene = scene.act(PlaceHouse(SISLI));
    assert_eq!(scene.told(), ["A built house 3 on 13 for 0"]);
    assert_eq!((scene.cash(A), scene.to_roll()), (100_000, Some(B)));
}

#[test]
fn free_house_does_nothing_with_no_property_or_with_all_full() {
    for position in [two(), two().property(A, TUZLA, 3)] {
        let scene = scene(position).roll(3).card("Free House");
        assert_eq!((scene.told(), scene.to_roll()), (vec!["A drew 0".into()], Some(B)));
    }
}

#[test]
fn a_free_house_sells_like_any_other() {
    let scene =
        scene(two().property(A, TUZLA, 0)).roll(3).card("Free House").act(PlaceHouse(TUZLA));
    assert_eq!(scene.roll(2).act(Sell(TUZLA)).cash(A), 100_000 + 14_250);
}

#[test]
fn time_travel_goes_forward_2_on_1_to_3_and_back_2_on_4_to_6() {
    let places =
        [1, 2, 3, 4, 5, 6].map(|face| scene(two()).roll(3).card("Time Travel").die(face).place(A));
    assert_eq!(places, [5, 5, 5, 1, 1, 1]);
}

#[test]
fn the_block_that_time_travel_reaches_acts() {
    let scene = scene(two().property(B, ESENYURT, 0)).roll(3).card("Time Travel").die(4);
    assert_eq!(scene.told(), ["A rolled 4 TimeTravel", "A moved 3 to 1", "A paid B 800 Rent"]);
}

fn travel(from: u8, face: u8) -> Scene {
    let mut blocks = vec![Block::fortune("F"); 6];
    blocks[0] = Block::start("S");
    let board = BoardBuilder::new(blocks).build().unwrap();
    scene(Game::builder(&board, 2).place(A, BlockId(from - 1)))
        .roll(1)
        .card("Time Travel")
        .die(face)
}

#[test]
fn time_travel_earns_salary_forward_and_neither_earns_nor_costs_it_backward() {
    let ends =
        [travel(4, 1), travel(5, 1), travel(2, 6), travel(1, 6)].map(|s| (s.place(A), s.cash(A)));
    assert_eq!(ends, [(0, 110_000), (1, 110_000), (0, 100_000), (5, 100_000)]);
}

#[test]
fn a_fortune_block_reached_by_a_card_draws_no_second_card() {
    assert_eq!(travel(1, 1).to_roll(), Some(B));
}

#[test]
fn garnishment_pays_the_bank_5_000() {
    let scene = scene(two()).roll(3).card("Garnishment");
    assert_eq!((scene.cash(A), scene.cash(B)), (95_000, 100_000));
}

#[test]
fn generosity_pays_10_000_to_the_next_player_who_is_still_in() {
    let told = |position| scene(position).roll(3).card("Generosity").told()[1].clone();
    assert_eq!(told(three()), "A paid B 10000 Card");
    assert_eq!(told(three().bankrupt(B)), "A paid C 10000 Card");
    assert_eq!(told(three().turn_of(C)), "C paid A 10000 Card");
    assert_eq!(told(three().turn_of(C).bankrupt(A)), "C paid B 10000 Card");
}

#[test]
fn treasure_hunter_takes_20_000_from_the_bank() {
    let scene = scene(two()).roll(3).card("Treasure Hunter");
    assert_eq!(scene.told(), ["A drew 4", "A got 20000 Card"]);
    assert_eq!((scene.cash(A), scene.cash(B)), (120_000, 100_000));
}
