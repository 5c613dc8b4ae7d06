use monopoly_core::{
    Analysis, Block, Board, Driver, Effect, Event, FortuneCard, Game,
    board::{BlockType, BoardBuilder},
    bots::Computer,
    strategies::course_board,
};
use proptest::prelude::*;

use crate::support::{generate::config, stats::assert_close};

fn property() -> Block {
    Block::property("P", 10, &[0, 1, 2, 3], 5)
}

#[test]
fn the_standard_board_has_its_known_landing_odds() {
    let board = Board::course();
    for ((id, block), &odds) in board.blocks().zip(board.landing_odds()) {
        let expected = match block.block_type() {
            BlockType::Fortune => 1.0 / 30.0,
            _ if id.0 % 2 == 0 => 1.0 / 24.0,
            _ => 11.0 / 240.0,
        };
        assert_close(odds, expected, 1e-14);
    }
}

#[test]
fn a_five_block_board_has_its_known_landing_odds() {
    let blocks =
        [Block::start("S"), property(), Block::tax("T", 1), Block::fortune("F"), property()];
    let board = BoardBuilder::new(blocks).build().unwrap();
    let known = [0.218_967_742, 0.223_225_806, 0.203_870_968, 0.160_516_129, 0.193_419_355];
    assert_eq!(board.landing_odds().len(), 5);
    board
        .landing_odds()
        .iter()
        .zip(known)
        .for_each(|(&odds, known)| assert_close(odds, known, 1e-9));
}

#[test]
fn a_long_ring_settles_to_the_last_digits_and_a_block_where_no_roll_ends_gets_zero() {
    let ring = BoardBuilder::new([Block::start("S")].into_iter().chain(vec![property(); 63]));
    ring.build()
        .unwrap()
        .landing_odds()
        .iter()
        .for_each(|&odds| assert_close(odds, 1.0 / 64.0, 1e-15));
    let only_travel = Board::course().edit().deck([FortuneCard::new("T", Effect::TimeTravel(1))]);
    assert_eq!(only_travel.build().unwrap().landing_odds()[3], 0.0);
}

#[test]
fn rent_and_payback_follow_from_the_landing_odds() {
    let board = BoardBuilder::new([Block::start("S"), property()]).build().unwrap();
    let [start, property] = &Analysis::new(&board).blocks[..] else { panic!() };
    assert!(start.rent_per_roll.is_empty() && start.payback_rolls.is_empty());
    assert_eq!(property.rent_per_roll, [0.0, 0.5, 1.0, 1.5]);
    assert_eq!(property.payback_rolls, [None, Some(30.0), Some(20.0), Some(25.0 / 1.5)]);
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_landing_odds_agree_with_the_engines_own_play(board in course_board()) {
        const TURNS: u64 = 30_000;
        // So rich that no one goes bankrupt, and with waits that don't use up the turns.
        let blocks = board.blocks().map(|(_, block)| match block.wait_turns() {
            Some(_) => Block::punish("W", 1),
            None => block.clone(),
        });
        let board = BoardBuilder::new(blocks).deck(board.deck().to_vec()).turn_limit(Some(TURNS)).build().unwrap();
        let rich = |position: monopoly_core::game::PositionBuilder, seat| position.cash(monopoly_core::Seat(seat), 1 << 55);
        let mut game = (0..2).fold(Game::builder(&board, 2), rich).build().unwrap();

        let (mut counts, mut last_move) = (vec![0.0; board.blocks().len()], None);
        let mut count = |event: Event| match event {
            Event::Moved { to, .. } => last_move = Some(to),
            Event::TurnStarted { .. } => last_move.take().into_iter().for_each(|to| counts[to.index()] += 1.0),
            _ => {}
        };
        Driver::seeded(1).seat(Computer).seat(Computer).play(&mut game, &mut count).unwrap();
        let rolls: f64 = counts.iter().sum();
        for (count, &odds) in counts.iter().zip(board.landing_odds()) {
            // Rolls aren't independent, so this allows more than the usual few standard errors.
            assert_close(count / rolls, odds, 7.0 * (odds / rolls).sqrt());
        }
    }
}
