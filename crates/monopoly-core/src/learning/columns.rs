//! Rows that have a column for each property.

use alloc::{boxed::Box, vec::Vec};
use core::{array, fmt};

use crate::board::{BlockId, BlockSet, Board, MAX_BLOCKS};

/// The bits of each byte, from the lowest.
static FLAGS: [[bool; 8]; 256] = bit_table(false, true);
/// The bits of each half byte.
static NUMBERS: [[f32; 4]; 16] = bit_table(0.0, 1.0);

const fn bit_table<T: Copy, const BITS: usize, const ROWS: usize>(
    no: T,
    yes: T,
) -> [[T; BITS]; ROWS] {
    let (mut table, mut at) = ([[no; BITS]; ROWS], 0);
    while at < ROWS * BITS {
        let (row, bit) = (at / BITS, at % BITS);
        table[row][bit] = if row >> bit & 1 == 1 { yes } else { no };
        at += 1;
    }
    table
}

/// The properties of a board, in order, with no gaps for its other blocks.
///
/// Rows are written from tables, because a loop over a set ends at a branch that can't be foreseen.
pub(super) struct Columns {
    properties: Vec<BlockId>,
    /// For each block, how many properties come before it.
    before: [u8; MAX_BLOCKS],
    /// For each eight blocks, and each set of them, a bit for the column of each property among them.
    bits: Box<[[u64; 256]; 8]>,
}

impl Columns {
    /// How far [`write_flags`](Self::write_flags) may write past its last row.
    pub const SPILL: usize = MAX_BLOCKS;

    pub fn new(board: &Board) -> Self {
        let properties: Vec<_> = board.properties().collect();
        let bits_of = |byte: usize, set: usize| {
            let is_in = |block: BlockId| block.index() / 8 == byte && set >> (block.0 % 8) & 1 == 1;
            properties.iter().rfold(0, |bits, &block| bits << 1 | u64::from(is_in(block)))
        };
        Self {
            before: array::from_fn(|block| {
                properties.partition_point(|property| property.index() < block) as u8
            }),
            bits: Box::new(array::from_fn(|byte| array::from_fn(|set| bits_of(byte, set)))),
            properties,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.properties.len()
    }

    /// The column of a property.
    #[inline]
    pub fn of(&self, property: BlockId) -> usize {
        self.before[property.slot()].into()
    }

    /// The row and the property at this place of some rows.
    #[inline]
    pub fn cell(&self, place: usize) -> (usize, BlockId) {
        (place / self.len(), self.properties[place % self.len()])
    }

    /// Writes a set into this many rows, and gives the rows after them. It clears the start of those.
    #[inline(always)]
    pub fn write_flags<'a>(
        &self,
        set: BlockSet,
        copies: usize,
        rows: &'a mut [bool],
    ) -> &'a mut [bool] {
        let flags = self.bits_of(set).to_le_bytes().map(|byte| FLAGS[usize::from(byte)]);
        for row in 0..copies {
            rows[row * self.len()..][..Self::SPILL].copy_from_slice(flags.as_flattened());
        }
        &mut rows[copies * self.len()..]
    }

    /// Writes a set into the first row, as ones and zeros.
    #[inline(always)]
    pub fn write_numbers(&self, set: BlockSet, rows: &mut [f32]) {
        let (mut bits, (fours, rest)) = (self.bits_of(set), rows[..self.len()].as_chunks_mut());
        for four in fours {
            (*four, bits) = (NUMBERS[bits as usize % 16], bits >> 4);
        }
        rest.iter_mut().zip(NUMBERS[bits as usize % 16]).for_each(|(cell, number)| *cell = number);
    }

    #[inline(always)]
    fn bits_of(&self, set: BlockSet) -> u64 {
        self.bits.iter().zip(set.bytes()).fold(0, |all, (bits, byte)| all | bits[usize::from(byte)])
    }
}

impl fmt::Debug for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.properties.fmt(f)
    }
}
