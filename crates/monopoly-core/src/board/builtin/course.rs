//! The course game's boards and cards. Their figures come from Gebze Technical University's CSE 102
//! course (2019).

use alloc::{vec, vec::Vec};

use crate::board::{Block, BlockType, Board, BoardBuilder, Effect, FortuneCard};

impl Board {
    /// The course game's board: the 24 blocks of Istanbul, with its five fortune cards and its
    /// default rules.
    #[must_use]
    pub fn course() -> Self {
        BoardBuilder::new(course_blocks()).assemble()
    }

    /// The course board without its four fortune blocks.
    #[must_use]
    pub fn compact() -> Self {
        let blocks =
            course_blocks().into_iter().filter(|block| block.block_type() != BlockType::Fortune);
        BoardBuilder::new(blocks).assemble()
    }
}

fn course_blocks() -> [Block; 24] {
    [
        Block::start("Start"),
        Block::property("Esenyurt", 16_000, &[800, 4_000, 9_000, 25_000], 10_000),
        Block::tax("Car Park", 1_500),
        Block::fortune("Fortune Card"),
        Block::property("Tuzla", 16_500, &[850, 4_250, 9_500, 26_000], 12_000),
        Block::property("Arnavutköy", 17_000, &[875, 4_500, 10_000, 28_000], 12_000),
        Block::punish("Wait 2 Turn", 2),
        Block::property("Çatalca", 20_000, &[1_000, 5_000, 12_000, 30_000], 13_000),
        Block::property("Beykoz", 23_000, &[1_100, 5_500, 12_500, 33_000], 13_000),
        Block::fortune("Fortune Card"),
        Block::tax("Car Fix", 1_750),
        Block::property("Maltepe", 30_000, &[1_350, 7_000, 15_000, 40_000], 15_000),
        Block::tax("Bills", 2_000),
        Block::property("Şişli", 33_000, &[1_500, 8_000, 16_000, 42_000], 16_000),
        Block::tax("Oil", 2_250),
        Block::fortune("Fortune Card"),
        Block::property("Ataşehir", 35_000, &[1_600, 8_500, 17_000, 45_000], 17_000),
        Block::property("Sarıyer", 40_000, &[1_750, 9_500, 19_000, 48_000], 19_000),
        Block::punish("Wait 1 Turn", 1),
        Block::property("Kadıköy", 43_000, &[1_900, 11_000, 21_500, 55_000], 23_000),
        Block::property("Beşiktaş", 60_000, &[2_500, 15_000, 28_000, 60_000], 30_000),
        Block::fortune("Fortune Card"),
        Block::tax("Vocation", 5_000),
        Block::property("Bebek", 70_000, &[3_500, 20_000, 35_500, 65_000], 35_000),
    ]
}

pub fn deck() -> Vec<FortuneCard> {
    vec![
        FortuneCard::new("Free House", Effect::FreeHouse),
        FortuneCard::new("Time Travel", Effect::TimeTravel(2)),
        FortuneCard::new("Garnishment", Effect::PayBank(5_000)),
        FortuneCard::new("Generosity", Effect::PayOpponent(10_000)),
        FortuneCard::new("Treasure Hunter", Effect::Collect(20_000)),
    ]
}
