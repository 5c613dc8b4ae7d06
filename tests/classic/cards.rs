use monopoly_core::{
    Block, ChanceOutcome, Effect, FortuneCard, Pile, board::CardId, game::PositionBuilder,
};

use crate::support::{classic::*, scene::*};

fn next_cards(scene: &Scene) -> Vec<u8> {
    let id = |outcome| if let (ChanceOutcome::Card(card), 1) = outcome { card.0 } else { panic!() };
    scene.game.chance_outcomes().map(id).collect()
}

/// A board on which each 1 and 2 reaches Chance, which holds these cards, named `C0`, `C1`, ….
fn drawing(effects: &[Effect]) -> PositionBuilder {
    let deck = (0..)
        .zip(effects)
        .map(|(n, &effect)| FortuneCard::in_pile(Pile::Chance, &format!("C{n}"), effect));
    let blocks = (1..30).map(|id| {
        if id == 1 { Block::jail("Jail") } else { Block::fortune_from("Chance", Pile::Chance) }
    });
    let board =
        monopoly_core::board::BoardBuilder::classic([Block::start("Go")].into_iter().chain(blocks));
    monopoly_core::Game::builder(&board.deck(deck).build().unwrap(), 2)
}

#[test]
fn rule_10_a_draw_is_uniform_over_the_unseen_cards_of_its_pile() {
    assert_eq!(next_cards(&table(2).play("3+4")), Vec::from_iter(0..16));
    assert_eq!(next_cards(&table(2).play("1+1")), Vec::from_iter(16..32));
    let mut second = table(2).play("3+4; Dividend; end; 3+4");
    assert_eq!(next_cards(&second), Vec::from_iter((0..16).filter(|&id| id != 11)));
    for card in [11, 16, 32] {
        assert!(second.game.resolve(ChanceOutcome::Card(CardId(card)), &mut ()).is_err());
    }
}

#[test]
fn rule_10_the_cards_come_again_in_the_order_that_they_went_back() {
    let mut played =
        drawing(&[Effect::Collect(1); 3]).play("1+2; C2; end; 1+2; C0; end; 1+2; C1; end");
    for card in [2, 0, 1, 2] {
        played = played.play("1+2");
        assert_eq!(next_cards(&played), [card]);
        played = played.play(&format!("C{card}; end"));
    }
}

#[test]
fn rule_10_a_jail_card_goes_back_only_when_it_is_used() {
    let held =
        drawing(&[Effect::JailFree, Effect::GoToJail]).play("1+2; C0; end; 1+2; C1; end; 1+2");
    assert_eq!(next_cards(&held), [1]);
    let used = held.play("C1; end; 1+2; end; card; 1+2; C1; end; pay; 1+2");
    assert_eq!(next_cards(&used), [0]);
}

#[test]
fn rule_10_an_empty_pile_gives_nothing() {
    assert_eq!(drawing(&[Effect::JailFree]).play("1+2; C0; end; 1+2").due(), "B end");
}

#[test]
fn rule_11_the_block_that_a_card_leads_to_acts() {
    let charged = table(2).at(A, 33).owns(B, &[24]).play("1+2; Cross Town");
    charged.assert_told("A drew 3; A moved 36 to 24; A got 200 Salary; A paid B 20 Rent");
    assert_eq!(table(2).play("3+4; Sea Air").due(), "A offer");
}

#[test]
fn rule_11_going_back_pays_no_salary_and_may_draw_from_the_other_pile() {
    table(2).play("3+4; Wrong Turn").assert_told("A drew 8; A moved 7 to 4; A paid bank 200 Tax");
    assert_eq!(table(2).at(A, 33).play("1+2; Wrong Turn; Refund").cash(A), 1_520);
    drawing(&[Effect::Back(3)]).play("1+2; C0").assert_told("A drew 0; A moved 3 to 0");
}

#[test]
fn rule_11_one_throw_draws_from_a_pile_once_and_the_next_throw_may_again() {
    let back = drawing(&[Effect::Back(1)]).play("2+2; C0");
    assert_eq!((back.place(A), back.due()), (3, "A roll".into()));
    assert_eq!(next_cards(&back.play("1+2")), [0]);
}

#[test]
fn rule_11_a_forward_card_goes_a_whole_lap_if_need_be() {
    let lap = drawing(&[Effect::Advance(monopoly_core::BlockId(3))]).play("1+2; C0");
    lap.assert_told("A drew 0; A moved 3 to 3; A got 200 Salary");
    assert!(matches!(lap.events[1], monopoly_core::Event::Moved { steps: 30, .. }));
}

#[test]
fn rule_11_the_next_railroad_charges_twice() {
    let charged = table(2).at(A, 33).owns(B, &[5, 15]).play("1+2; Express");
    charged.assert_told("A drew 5; A moved 36 to 5; A got 200 Salary; A paid B 100 Rent");
}

#[test]
fn rule_11_the_next_utility_takes_a_new_throw_only_if_rent_is_owed_and_it_is_no_double() {
    let charged = table(2).owns(B, &[12]).play("3+4; Meter Reading; 6+6");
    charged.assert_told("A threw 6 6 Rent; A paid B 120 Rent");
    assert_eq!(charged.due(), "A end");
    assert_eq!(table(2).pawned(B, &[12]).play("3+4; Meter Reading").due(), "A end");
    assert_eq!(table(2).at(A, 19).play("1+2; Meter Reading; buy").owner(28), Some(A));
}

#[test]
fn rule_12_each_other_player_who_is_still_in_is_a_separate_debt() {
    let paid = table(4).bankrupt(C).turn_of(B).play("3+4; Round of Drinks");
    paid.assert_told("B drew 14; B paid D 50 Card; B paid A 50 Card");
    let owing = table(3).cash(B, 9).owns(B, &[1]).play("1+1; Birthday");
    assert_eq!(owing.due(), "B debt");
    let settled = owing.play("mortgage 1");
    settled.assert_told("B mortgaged 1 for 30; B paid A 10 Card; C paid A 10 Card");
    assert_eq!(settled.due(), "A roll");
}

#[test]
fn rule_12_once_the_mover_is_bankrupt_the_rest_lapse() {
    let out = table(4).cash(A, 70).play("3+4; Round of Drinks");
    out.assert_told("A drew 14; A paid B 50 Card; A paid C 20 Card; A bankrupt");
}

#[test]
fn rule_12_repairs_count_a_hotel_as_a_hotel_and_no_houses() {
    let built = || table(2).built(A, &BROWN, &[4, 5]).built(B, &DARK_BLUE, &[1, 1]);
    assert_eq!(built().play("3+4; Upkeep").cash(A), 1_500 - 4 * 25 - 100);
    assert_eq!(built().play("1+1; Roadworks").cash(A), 1_500 - 4 * 40 - 115);
}
