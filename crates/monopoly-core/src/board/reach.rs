use dice_core::Die;

use super::{
    block_id::BlockId,
    ring::{Hop, Ring},
};

/// Where each face of the die leads from one block, found by following the ring's links.
///
/// A player carries the one of their own block. That takes a lookup out of the wait between a roll
/// and its landing, which is what bounds the speed of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reach(u64);

/// A byte for each face holds the block's id, with the laps (at most 3) in its top two bits.
const ID_BITS: u32 = 6;

impl Reach {
    pub(super) fn new<T>(ring: &Ring<T>, from: BlockId) -> Self {
        let mut bytes = [0; 8];
        for face in Die::FACES.map(Die::value) {
            let Hop { to, laps } = ring.forward(from, face.into());
            bytes[usize::from(face)] = (laps << ID_BITS) + to.0;
        }
        Self(u64::from_le_bytes(bytes))
    }

    #[inline]
    pub fn hop(self, die: Die) -> Hop {
        let byte = (self.0 >> (8 * die.value())) as u8;
        Hop { to: BlockId(byte % (1 << ID_BITS)), laps: byte >> ID_BITS }
    }
}
