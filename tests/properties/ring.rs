use monopoly_core::{Block, BlockId, board::BoardBuilder};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::generate::config;

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn the_linked_list_agrees_with_a_vec_under_random_edits(edits in vec((any::<bool>(), any::<Index>()), 0..60)) {
        let (mut builder, mut model) = (BoardBuilder::new([]), Vec::new());
        for (number, (insert, at)) in edits.into_iter().enumerate() {
            if insert || model.is_empty() {
                let (at, block) = (at.index(model.len() + 1), Block::tax("T", number as i64));
                model.insert(at, block.clone());
                builder = builder.insert(at, block);
            } else {
                let at = at.index(model.len());
                model.remove(at);
                builder = builder.remove(at);
            }
            prop_assert!(builder.blocks().eq(&model));
        }

        model.splice(..0, [Block::start("S"), Block::fortune("F")]);
        let board = builder.insert(0, model[1].clone()).insert(0, model[0].clone()).build().unwrap();
        prop_assert!(board.blocks().eq((0..).map(BlockId).zip(&model)));
        let len = model.len() as u8;
        for id in 0..len {
            prop_assert_eq!(board.next(BlockId(id)), Some(BlockId((id + 1) % len)));
            prop_assert_eq!(board.prev(BlockId(id)), Some(BlockId((id + len - 1) % len)));
        }
    }
}
