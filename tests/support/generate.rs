//! Random boards, and the settings of every property test.

use monopoly_core::{Block, Board, BoardBuilder, Effect, FortuneCard, MAX_AMOUNT, Money};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// A fixed seed, and `cases` times the environment's `PROPTEST_SCALE`.
pub fn config(cases: u32) -> Config {
    let scale = std::env::var("PROPTEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let rng_seed = RngSeed::Fixed(2019);
    Config { cases: cases * scale, rng_seed, failure_persistence: None, ..Config::default() }
}

/// Mostly small multiples of 5, so that cash often exactly meets a price or a debt.
pub fn amount() -> impl Strategy<Value = Money> {
    prop_oneof![2 => Just(0), 24 => (1..30_i64).prop_map(|n| n * 5), 3 => 0..1_000_i64, 1 => Just(MAX_AMOUNT)]
}

fn name() -> impl Strategy<Value = String> {
    "[a-zŞı中=+@'\"<&,;|#\\\\-][a-z0-9ö 語'\",;<>=]{0,12}"
}

pub fn block() -> impl Strategy<Value = Block> {
    prop_oneof![
        6 => (name(), amount(), vec(amount(), 4), amount())
            .prop_map(|(name, price, rents, house)| Block::property(&name, price, &rents, house)),
        2 => (name(), amount()).prop_map(|(name, amount)| Block::tax(&name, amount)),
        1 => (name(), prop_oneof![9 => 1..4_u32, 1 => Just(100)])
            .prop_map(|(name, turns)| Block::punish(&name, turns)),
        3 => name().prop_map(|name| Block::fortune(&name)),
    ]
}

fn card() -> impl Strategy<Value = FortuneCard> {
    let effect = prop_oneof![
        Just(Effect::FreeHouse),
        prop_oneof![1..5_u32, 1..=64_u32].prop_map(Effect::TimeTravel),
        amount().prop_map(Effect::PayBank),
        amount().prop_map(Effect::PayOpponent),
        amount().prop_map(Effect::Collect),
    ];
    (name(), effect).prop_map(|(name, effect)| FortuneCard::new(&name, effect))
}

/// Any valid board, from 2 blocks to 64, with any deck and rules, or a built-in one.
pub fn board() -> impl Strategy<Value = Board> {
    let blocks =
        prop_oneof![3 => vec(block(), 1..6), 5 => vec(block(), 6..24), 1 => vec(block(), 60..64)];
    let rules = (0..120_i64, amount(), proptest::option::of(1..150_u64));
    let custom =
        (blocks, vec(card(), 1..7), rules).prop_map(|(blocks, deck, (cash, salary, limit))| {
            let builder = BoardBuilder::new([Block::start("Start")].into_iter().chain(blocks));
            builder
                .deck(deck)
                .start_cash(cash * 5)
                .salary(salary)
                .turn_limit(limit)
                .build()
                .unwrap()
        });
    prop_oneof![8 => custom, 1 => Just(Board::standard()), 1 => Just(Board::compact())]
}
