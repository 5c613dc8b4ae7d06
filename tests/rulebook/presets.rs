use monopoly_core::{
    Board, Dice, Preset, Ruleset,
    board::Setting,
    bots::{Computer, Greedy},
};

use crate::support::{assert_has, classic::*, scene::*};

/// The settings that differ from the classic defaults.
fn changes(preset: Preset) -> String {
    let rules = Board::classic().with_preset(preset).unwrap().rules();
    let changed = Setting::of(Ruleset::Classic)
        .filter(|it| it.value(rules) != it.default_in(Ruleset::Classic));
    changed.map(|it| format!("{}={}", it.key(), it.value(rules))).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_preset_changes_just_its_own_settings() {
    assert_eq!(
        changes(Preset::Official),
        "opening_throw=true any_time=true counter_offers=4 trade_in_debt=true open_auctions=true least_bid=10 building_auctions=true equal_turns=true"
    );
    assert_eq!(
        changes(Preset::Short),
        "opening_throw=true dealt_deeds=3 any_time=true counter_offers=4 trade_in_debt=true open_auctions=true least_bid=10 building_auctions=true equal_turns=true bankruptcies_to_end=1 hotel_after=3 jail_throws=1"
    );
    assert_eq!(
        changes(Preset::Family),
        "auctions=false parking_pot=true double_salary=true opening_throw=true any_time=true counter_offers=4 trade_in_debt=true equal_turns=true pot_seed=500"
    );
}

#[test]
fn a_preset_keeps_the_boards_other_values_and_needs_a_classic_board() {
    let family =
        board_under("least_bid=5 salary=300").with_preset("Family".parse().unwrap()).unwrap();
    assert_eq!((family.rules().least_bid(), family.rules().salary()), (5, 300));
    assert_has(
        Board::course().with_preset(Preset::Short).unwrap_err(),
        &["preset", "classic rule set"],
    );
    assert_has("box".parse::<Preset>().unwrap_err(), &["official, short, family or speed"]);
}

fn computers_answer(scene: &Scene) -> String {
    scene.game.ask(Computer, &mut Dice::seeded(0)).unwrap().to_string()
}

#[test]
fn rule_29_the_computer_bids_at_least_the_least_bid_and_passes_if_that_is_past_its_limit() {
    let bid =
        |settings, cash| computers_answer(&under(settings, 2).cash(B, cash).play("1+2; pass"));
    assert_eq!([bid("least_bid=10", 210), bid("least_bid=10", 209)], ["bid 10", "pass"]);
    assert_eq!([bid("least_bid=60", 1_500), bid("least_bid=61", 1_500)], ["bid 60", "pass"]);
}

#[test]
fn rule_34_the_computer_judges_by_the_proposer_and_never_counters() {
    let answer = |cash: i64| {
        let held = under("any_time=true counter_offers=4", 3).owns(B, &[39]).owns(C, &[37]);
        computers_answer(&held.play(&format!("as 2 trade 1 give ${cash} take 39")))
    };
    assert_eq!([answer(799), answer(800)], ["pass", "accept"]);
}

#[test]
fn the_yardstick_bots_give_the_default_action_in_debt_and_for_the_last_house() {
    assert_eq!(
        computers_answer(&under("trade_in_debt=true", 2).cash(A, 0).owns(A, &[5]).play("1+3")),
        "bankrupt"
    );
    let auction = under("building_auctions=true houses=1", 2)
        .owns(A, &BROWN)
        .owns(B, &DARK_BLUE)
        .play("build 1");
    assert_eq!(computers_answer(&auction), "pass");
    assert_eq!(computers_answer(&auction.play("bid 1; pass")), "build 39");
}

#[test]
fn the_yardstick_bots_pay_in_place_of_drawing_if_that_fits() {
    use monopoly_core::{Action, Effect, FortuneCard, Pile};
    let deck = [Pile::Chest, Pile::Chance]
        .map(|pile| FortuneCard::in_pile(pile, "Card", Effect::PayOrDraw(10)));
    let asked =
        |cash| table_with(2, |board| board.deck(deck.clone())).cash(A, cash).play("1+1; Card");
    assert_eq!([computers_answer(&asked(210)), computers_answer(&asked(209))], ["pay", "draw"]);
    assert_eq!(asked(10).game.ask(Greedy, &mut Dice::seeded(0)), Ok(Action::PayFine));
}
