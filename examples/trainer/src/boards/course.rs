//! Made-up boards for the course game.

use monopoly_core::{
    Block, Board,
    board::{BoardBuilder, Effect, FortuneCard},
};
use rand::{Rng, RngExt};

use super::{amount, factor};

/// The rents of a typical property, as multiples of its bare rent.
const RENT_STEPS: [f64; 4] = [1.0, 5.2, 11.0, 28.0];

pub fn generated(rng: &mut impl Rng) -> Board {
    let count = (12.0 * factor(rng, 2.0)) as usize;
    let mut blocks = properties(count, rng);
    let (tax, others) = (2_500.0 * factor(rng, 3.0), rng.random_range(0..=count * 3 / 2));
    for _ in 0..others.min(63 - count) {
        let other = match rng.random_range(0..12) {
            0..5 => Block::tax("Tax", amount(tax * factor(rng, 1.5))),
            5..9 => Block::fortune("Card"),
            9..11 => Block::punish("Wait", rng.random_range(1..=3)),
            _ => Block::parking("Parking"),
        };
        blocks.insert(rng.random_range(0..=blocks.len()), other);
    }
    blocks.insert(0, Block::start("Start"));
    let salary = amount(10_000.0 * blocks.len() as f64 / 24.0 * factor(rng, 2.5));
    let builder = BoardBuilder::new(blocks).deck(deck(rng)).salary(salary);
    builder
        .start_cash(amount(100_000.0 * factor(rng, 2.5)))
        .build()
        .expect("all is within the limits")
}

fn properties(count: usize, rng: &mut impl Rng) -> Vec<Block> {
    let (rent, house, steepness) =
        (0.047 * factor(rng, 3.0), 0.55 * factor(rng, 2.5), factor(rng, 0.6).min(1.15));
    let (spread, unevenness) = (rng.random_range(0.2..1.2), rng.random_range(0.1..1.2));
    let property = |at: usize| {
        let rank = (2 * at + 1) as f64 / count as f64 - 1.0;
        let price = 31_000.0 * (spread * rank).exp2() * factor(rng, 0.3);
        let bare = price * rent * factor(rng, unevenness);
        let rents = RENT_STEPS.map(|times| amount(bare * times.powf(steepness)));
        Block::property(
            "Plot",
            amount(price),
            &rents,
            amount(price * house * factor(rng, unevenness)),
        )
    };
    (0..count).map(property).collect()
}

fn deck(rng: &mut impl Rng) -> Vec<FortuneCard> {
    let cards = rng.random_range(3..=8);
    let card = |_| {
        let sum = amount(10_000.0 * factor(rng, 2.0));
        let effects = [
            Effect::FreeHouse,
            Effect::TimeTravel(2),
            Effect::PayBank(sum / 2),
            Effect::PayOpponent(sum),
            Effect::Collect(2 * sum),
        ];
        FortuneCard::new("Card", effects[rng.random_range(0..effects.len())])
    };
    (0..cards).map(card).collect()
}
