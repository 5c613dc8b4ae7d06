//! Strategies for your own property tests. They need the `proptest` feature, and shrink to small cases.
//!
//! ```
//! use monopoly_core::strategies::{board, position};
//! use proptest::prelude::*;
//!
//! proptest!(ProptestConfig::with_cases(8), |(game in position(board()))| {
//!     prop_assert!(game.default_action().is_none_or(|action| game.check(action).is_ok()));
//! });
//! ```
//!
//! The boards are meant to be awkward: their names need quoting, and their amounts reach the limits.

#![allow(
    clippy::missing_panics_doc,
    reason = "only a fault of this crate could make a value invalid"
)]

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::ops::RangeInclusive;

use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    board::{Block, BlockId, BlockType, Board, BoardBuilder, Effect, FortuneCard, Pile, Setting},
    bots::Bot,
    driver::{Dice, next_outcome},
    game::{Game, Status},
    money::{MAX_AMOUNT, Money},
    ruleset::Ruleset,
    seat::{MAX_PLAYERS, MIN_PLAYERS},
};

const VALID: &str = "a strategy makes only valid boards and moves";

/// Mostly small multiples of 5, so that cash often exactly meets a price or a debt.
fn amount() -> impl Strategy<Value = Money> {
    prop_oneof![2 => Just(0), 24 => (1..30_i64).prop_map(|n| n * 5), 3 => 0..1_000_i64, 1 => Just(MAX_AMOUNT)]
}

fn name() -> impl Strategy<Value = String> {
    "[a-zŞı中=+@'\"<&,;|#\\\\-][a-z0-9ö 語'\",;<>=]{0,12}"
}

fn course_block() -> impl Strategy<Value = Block> {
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

/// Any valid course board, from 2 blocks to 64, with any deck and rules, or a built-in one.
pub fn course_board() -> impl Strategy<Value = Board> {
    let blocks = prop_oneof![3 => vec(course_block(), 1..6), 5 => vec(course_block(), 6..24), 1 => vec(course_block(), 60..64)];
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
                .expect(VALID)
        });
    prop_oneof![8 => custom, 1 => Just(Board::course()), 1 => Just(Board::compact())]
}

fn classic_block() -> impl Strategy<Value = Block> {
    let price = || amount().prop_map(|price| price.max(2));
    let pile = prop_oneof![Just(Pile::Chance), Just(Pile::Chest)];
    prop_oneof![
        10 => (name(), "[a-d]", price(), vec(amount(), 6), amount())
            .prop_map(|(name, group, price, rents, house)| Block::street(&name, &group, price, &rents, house / 5 + 1)),
        2 => (name(), price(), vec(amount(), 2..=6)).prop_map(|(name, price, rents)| Block::railroad(&name, price, &rents)),
        2 => (name(), price(), vec(0..12_i64, 2..=3)).prop_map(|(name, price, times)| Block::utility(&name, price, &times)),
        2 => (name(), amount()).prop_map(|(name, amount)| Block::tax(&name, amount)),
        5 => (name(), pile).prop_map(|(name, pile)| Block::fortune_from(&name, pile)),
        1 => (name(), amount(), 1..=100_u32).prop_map(|(name, amount, percent)| Block::tax_or_percent(&name, amount, percent)),
        1 => name().prop_map(|name| Block::parking(&name)),
        1 => name().prop_map(|name| Block::go_to_jail(&name)),
    ]
}

fn classic_effect() -> impl Strategy<Value = Effect> {
    prop_oneof![
        (0..64_u8).prop_map(|id| Effect::Advance(BlockId(id))),
        (1..4_u32).prop_map(Effect::NearestRailroad),
        (1..12_u32).prop_map(Effect::NearestUtility),
        prop_oneof![1..5_u32, 1..=64_u32].prop_map(Effect::Back),
        Just(Effect::GoToJail),
        (0..64_u8).prop_map(|id| Effect::BackTo(BlockId(id))),
        amount().prop_map(Effect::PayOrDraw),
        Just(Effect::JailFree),
        amount().prop_map(Effect::Collect),
        amount().prop_map(Effect::PayBank),
        amount().prop_map(Effect::PayEach),
        amount().prop_map(Effect::CollectEach),
        (amount(), amount()).prop_map(|(house, hotel)| Effect::Repairs { house, hotel }),
    ]
}

/// Puts in the jail, or takes out what leads there, and keeps the groups to 8 streets.
fn classic_ring(blocks: Vec<Block>, jail: Option<Index>) -> Vec<Block> {
    let mut ring = vec![Block::start("Go")];
    for block in blocks {
        let kin =
            ring.iter().filter(|other| block.group().is_some() && other.group() == block.group());
        let misfit =
            kin.count() == 8 || (jail.is_none() && block.block_type() == BlockType::GoToJail);
        ring.push(if misfit { Block::parking(block.name()) } else { block });
    }
    jail.into_iter().for_each(|at| ring.insert(1 + at.index(ring.len()), Block::jail("Jail")));
    ring
}

/// The cards, dealt to the piles in turn. One with nowhere to lead pays nothing instead.
#[expect(clippy::wildcard_enum_match_arm, reason = "any other effect fits any board")]
fn classic_deck(ring: &[Block], effects: Vec<Effect>) -> Vec<FortuneCard> {
    let has = |wanted| ring.iter().any(|block| block.block_type() == wanted);
    let fitted = effects.into_iter().map(|effect| match effect {
        Effect::Advance(to) => Effect::Advance(BlockId(to.0 % ring.len() as u8)),
        Effect::BackTo(to) => Effect::BackTo(BlockId(to.0 % ring.len() as u8)),
        Effect::NearestRailroad(_) if !has(BlockType::Railroad) => Effect::Collect(0),
        Effect::NearestUtility(_) if !has(BlockType::Utility) => Effect::Collect(0),
        Effect::GoToJail if !has(BlockType::Jail) => Effect::Collect(0),
        other => other,
    });
    let piles = [Pile::Chance, Pile::Chest].into_iter().cycle();
    fitted.zip(piles).map(|(effect, pile)| FortuneCard::in_pile(pile, "Card", effect)).collect()
}

/// Any valid classic board, from 4 blocks to 64, with any deck and house rules, or the built-in
/// one.
pub fn classic_board() -> impl Strategy<Value = Board> {
    let blocks = prop_oneof![4 => vec(classic_block(), 3..9), 4 => vec(classic_block(), 9..24), 1 => vec(classic_block(), 60..63)];
    let pieces =
        (blocks, proptest::option::weighted(0.8, any::<Index>()), vec(classic_effect(), 2..9));
    let custom = pieces.prop_map(|(blocks, jail, effects)| {
        let ring = classic_ring(blocks, jail);
        BoardBuilder::classic(ring.clone()).deck(classic_deck(&ring, effects))
    });
    let boards = prop_oneof![9 => custom, 1 => Just(Board::classic().edit())];
    (boards, settings()).prop_map(|(board, settings)| {
        let board = settings.iter().fold(board, |board, (key, value)| board.rule(key, value));
        board.build().expect(VALID)
    })
}

/// Any mix of the classic game's settings, as keys and values for [`BoardBuilder::rule`]. Each is
/// left out now and then, and all of them as it shrinks.
pub fn settings() -> impl Strategy<Value = Vec<(&'static str, String)>> {
    let number = |range: RangeInclusive<Money>| range.prop_map(|it| it.to_string()).boxed();
    let setting = |key| {
        let (odds, value) = match key {
            "start_cash" => (0.9, (0..200_i64).prop_map(|it| (5 * it).to_string()).boxed()),
            "salary" | "jail_fine" => (0.9, amount().prop_map(|it| it.to_string()).boxed()),
            "turn_limit" => (0.3, number(1..=150)),
            "houses" => (0.9, number(0..=13)),
            "hotels" => (0.9, number(0..=3)),
            "trade_offers" => (0.9, number(0..=5)),
            "dealt_deeds" => (0.9, number(0..=8)),
            "counter_offers" => (0.9, number(0..=10)),
            "least_bid" => (0.9, number(1..=20)),
            "bankruptcies_to_end" => (0.9, number(0..=7)),
            "hotel_after" => (0.9, number(3..=4)),
            "jail_throws" => (0.9, number(1..=3)),
            "snake_eyes" | "pot_seed" => (0.9, number(0..=50)),
            "lap_before_buying" | "speed_die" => (0.3, Just("true".into()).boxed()),
            _ => (0.9, proptest::bool::weighted(0.7).prop_map(|on| on.to_string()).boxed()),
        };
        proptest::option::weighted(odds, value.prop_map(move |value| (key, value)))
    };
    let each: Vec<_> = Setting::of(Ruleset::Classic).map(|it| setting(it.key())).collect();
    each.prop_map(|settings| settings.into_iter().flatten().collect())
}

/// A board of either rule set.
pub fn board() -> impl Strategy<Value = Board> {
    prop_oneof![course_board(), classic_board()]
}

/// Any position that play can reach on one of these boards, with 2 to 8 players: at a decision, before
/// dice or a card, or at the end. It shrinks to fewer steps and players, and then to a smaller board.
pub fn position(boards: impl Strategy<Value = Board>) -> impl Strategy<Value = Game> {
    let steps = prop_oneof![0..30_u32, 0..1_500_u32];
    (steps, MIN_PLAYERS..=MAX_PLAYERS, boards, any::<u64>()).prop_map(
        |(steps, players, board, seed)| {
            let (mut game, mut dice) =
                (Game::new(&board, players).expect(VALID), Dice::seeded(seed));
            for _ in 0..steps {
                match game.status() {
                    Status::Over(_) => break,
                    Status::Chance(draw) => {
                        let outcome = next_outcome(&mut dice, &game, draw).expect(VALID);
                        game.resolve(outcome, &mut ()).expect(VALID);
                    }
                    // The investor builds and trades, and the other does what no one would.
                    Status::Decision(seat, _) => {
                        let bot = if seat.0 % 3 == 2 { Bot::Random } else { Bot::Investor };
                        let action = game.ask(bot, &mut dice).expect(VALID);
                        game.act(action, &mut ()).expect(VALID);
                    }
                }
            }
            game
        },
    )
}
