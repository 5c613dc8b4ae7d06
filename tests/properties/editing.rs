//! A position back into its builder, and the strategies that give positions.

use monopoly_core::{
    BlockId, Board, Decision, Status,
    strategies::{board, position},
};
use proptest::{
    prelude::*,
    test_runner::{TestError, TestRunner},
};

use crate::support::{assert_has, classic::*, generate::config, scene::*};

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_position_builds_again_as_it_was(game in position(board())) {
        prop_assert_eq!(game.edit().build(), Ok(game));
    }

    #[test]
    fn a_change_is_refused_or_gives_a_position_that_a_save_could_hold(
        game in position(board()), block in 0..24_u8, cash in 0..500_i64, changes: [bool; 5],
    ) {
        let mut builder = game.edit().cash(B, cash);
        for (index, _) in changes.iter().enumerate().filter(|(_, is_made)| **is_made) {
            builder = match index {
                0 => builder.property(A, BlockId(block), 0),
                1 => builder.unowned(BlockId(block / 2)),
                2 => builder.released(A),
                3 => builder.turns_played(3),
                _ => builder.turn_of(B),
            };
        }
        if let Ok(changed) = builder.build() {
            let stored = serde_json::to_string(&changed).unwrap();
            prop_assert_eq!(serde_json::from_str::<monopoly_core::Game>(&stored).unwrap(), changed);
        }
    }
}

#[test]
fn a_change_keeps_the_turn_that_is_under_way_unless_it_cannot() {
    let game = table(2).pawned(B, &[5]).play("1+2").game;
    let changed =
        game.edit().cash(A, 60).property(A, BlockId(5), 0).redeemed(BlockId(5)).build().unwrap();
    assert!(matches!(
        changed.status(),
        Status::Decision(A, Decision::Offer { block: BlockId(3), .. })
    ));
    assert_eq!((changed.net_worth(A), changed.net_worth(B)), (60 + 200, 1_500));

    let sold = || game.edit().property(B, BlockId(3), 0);
    assert_has(sold().build().unwrap_err(), &["under way", "turn_of"]);
    assert_eq!(sold().turn_of(B).build().unwrap().status(), Status::Decision(B, Decision::Roll));
}

#[test]
fn a_position_shrinks_to_few_turns() {
    let result = TestRunner::new(config(64)).run(&position(Just(Board::classic())), |game| {
        prop_assert!(game.turns_played() < 3);
        Ok(())
    });
    let Err(TestError::Fail(_, game)) = result else { panic!("no game had three turns") };
    assert!(game.turns_played() < 9, "{game:?}");
}
