//! Rules 12 to 16, and the two yardstick bots.

use monopoly_core::{
    Action, Block, BlockId, Board, Bot, Driver, Event, Game, Script, board::BoardBuilder,
    game::PositionBuilder,
};

use crate::support::{scene::*, stats::assert_uniform};

/// What a bot's turn tells after its move. The script must be used up exactly.
fn turn(bot: Bot, position: PositionBuilder, mut script: Script) -> Vec<String> {
    let mut events = Vec::new();
    let mut driver = Driver::new(&mut script).seat(bot).seat(bot);
    driver.play_turn(&mut position.build().unwrap(), &mut events).unwrap();
    drop(driver);
    assert!(script.is_finished());
    brief(&events[3..])
}

fn computer(position: PositionBuilder, face: u8, decisions: &[u8]) -> Vec<String> {
    turn(Bot::Computer, position, Script::new().dice([face]).bot_dice(decisions.to_vec()))
}

/// Properties of these prices from block 1, then a tax of 10 and a fortune block.
fn priced(prices: &[i64]) -> PositionBuilder {
    let properties = prices.iter().map(|&price| Block::property("P", price, &[0; 4], 1));
    let blocks = [Block::start("S")]
        .into_iter()
        .chain(properties)
        .chain([Block::tax("T", 10), Block::fortune("F")]);
    Game::builder(&BoardBuilder::new(blocks).build().unwrap(), 2)
}

fn owning(blocks: &[BlockId]) -> PositionBuilder {
    blocks.iter().fold(two(), |position, &block| position.property(A, block, 0))
}

const NOTHING: [&str; 0] = [];
const FOUR: [BlockId; 4] = [TUZLA, SISLI, BEYKOZ, BEBEK];

#[test]
fn rule_12_below_the_average_price_it_buys_without_a_die_and_builds_nothing() {
    assert_eq!(computer(two().place(A, BlockId(12)), 1, &[]), ["A bought 13 for 33000"]);
    assert_eq!(computer(owning(&FOUR), 1, &[]), ["A bought 1 for 16000"]);
}

#[test]
fn rule_12_above_the_average_it_buys_on_3_and_not_on_4() {
    let on_atasehir = |face| computer(two().place(A, BlockId(15)), 1, &[face]);
    assert_eq!(on_atasehir(3), ["A rolled 3 Decision", "A bought 16 for 35000"]);
    assert_eq!(on_atasehir(4), ["A rolled 4 Decision"]);
}

#[test]
fn rule_12_a_price_equal_to_the_average_takes_a_die_and_the_average_is_not_rounded() {
    assert_eq!(computer(priced(&[20, 10, 30]), 1, &[6]), ["A rolled 6 Decision"]);
    assert_eq!(computer(priced(&[20, 10, 31]), 1, &[]), ["A bought 1 for 20"]);
}

#[test]
fn rule_13_with_4_of_12_properties_it_builds_on_3_and_not_on_4() {
    assert_eq!(
        computer(owning(&FOUR), 4, &[3]),
        ["A rolled 3 Decision", "A built house 1 on 4 for 12000"]
    );
    assert_eq!(computer(owning(&FOUR), 4, &[4]), ["A rolled 4 Decision"]);
}

#[test]
fn rule_13_with_less_than_a_third_of_the_properties_it_does_nothing() {
    assert_eq!(computer(owning(&FOUR[..3]), 4, &[]), NOTHING);
    assert_eq!(computer(priced(&[1; 4]).property(A, BlockId(1), 0), 1, &[]), NOTHING);
    assert_eq!(
        computer(priced(&[1; 3]).property(A, BlockId(1), 0), 1, &[4]),
        ["A rolled 4 Decision"]
    );
}

#[test]
fn rule_14_without_the_cash_or_the_room_it_rolls_no_die_and_sells_nothing() {
    let before_atasehir = |cash| owning(&FOUR).place(A, BlockId(15)).cash(A, cash);
    assert_eq!(computer(before_atasehir(34_999), 1, &[]), NOTHING);
    assert_eq!(computer(before_atasehir(35_000), 1, &[1]).len(), 2);
    assert_eq!(computer(owning(&FOUR).cash(A, 11_999), 4, &[]), NOTHING);
    assert_eq!(computer(owning(&FOUR).cash(A, 12_000), 4, &[1]).len(), 2);
    assert_eq!(computer(owning(&FOUR).property(A, ESENYURT, 3), 1, &[]), NOTHING);
}

#[test]
fn rule_15_in_debt_it_sells_the_dearest_by_list_price_and_stops_once_covered() {
    let position =
        owning(&[CATALCA, BEYKOZ]).property(A, ESENYURT, 3).property(B, TUZLA, 3).cash(A, 4_500);
    assert_eq!(
        computer(position, 4, &[]),
        ["A sold 8 for 11500", "A sold 7 for 10000", "A paid B 26000 Rent"]
    );
}

#[test]
fn rule_15_between_equal_prices_the_higher_id_is_dearer() {
    let position = (1..=4).fold(priced(&[8, 9, 8, 2]), |p, id| p.property(A, BlockId(id), 0));
    assert_eq!(
        computer(position.cash(A, 0), 5, &[])[..3],
        ["A sold 2 for 4", "A sold 3 for 4", "A sold 1 for 4"]
    );
}

#[test]
fn rule_16_a_free_house_goes_on_the_dearest_with_room() {
    for bot in [Bot::Computer, Bot::Greedy] {
        let position = owning(&[TUZLA, SISLI]).property(A, BEBEK, 3);
        let told = turn(bot, position, Script::new().dice([3]).cards(["Free House"]));
        assert_eq!(told[1], "A built house 1 on 13 for 0");
    }
}

/// How many of 3,000 seeds have a bot's next turn tell an event of each kind.
fn count<const N: usize>(bot: Bot, game: &Game, kind: impl Fn(&[Event]) -> usize) -> [u64; N] {
    let mut counts = [0; N];
    for seed in 0..3_000 {
        let mut events = Vec::new();
        Driver::seeded(seed).seat(bot).seat(bot).play_turn(&mut game.clone(), &mut events).unwrap();
        counts[kind(&events)] += 1;
    }
    counts
}

#[test]
fn rules_12_and_13_come_out_as_fair_coin_flips() {
    let offered = scene(two().place(A, BlockId(15))).roll(1).game;
    for game in [offered, scene(owning(&FOUR)).roll(4).game] {
        assert_uniform(&count::<2>(Bot::Computer, &game, |events| events.len() - 1));
    }
}

#[test]
fn random_picks_uniformly_among_the_legal_actions() {
    let offered = scene(owning(&[SISLI, BEBEK])).roll(4);
    assert_eq!(
        offered.legal(),
        [Action::Buy, Action::EndTurn, Action::Sell(SISLI), Action::Sell(BEBEK)]
    );
    assert_uniform(&count::<4>(Bot::Random, &offered.game, |events| match events.first() {
        Some(Event::Bought { .. }) => 0,
        Some(Event::Sold { block, .. }) => 1 + usize::from(*block == BEBEK),
        _ => 3,
    }));
}

#[test]
fn greedy_buys_and_builds_all_that_its_cash_allows_and_never_sells_by_choice() {
    let greedy = |position| turn(Bot::Greedy, position, Script::new().dice([4])).len();
    let steps = [16_499, 16_500, 28_499, 28_500, 100_000]
        .map(|cash| greedy(owning(&[BEBEK]).cash(A, cash)));
    assert_eq!(steps, [0, 1, 1, 2, 4]);
    assert_eq!(greedy(owning(&[TUZLA])), 1);
}

#[test]
fn greedy_sells_its_cheapest_first_in_debt() {
    let position =
        Game::builder(&Board::course(), 2).cash(A, 0).property(A, TUZLA, 3).property(A, SISLI, 0);
    assert_eq!(turn(Bot::Greedy, position, Script::new().dice([2]))[0], "A sold 4 for 26250");
}
