//! Rows that have a column for each property.

use alloc::vec::Vec;
use core::{array, fmt};

use crate::board::{BlockId, BlockSet, Board, MAX_BLOCKS};

/// The bits of each byte, from the lowest.
static FLAGS: [[bool; 8]; 256] = bit_table(false, true);
/// The bits of each half byte. A larger table would keep falling out of the cache.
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

/// A board with up to so many properties, and fewer than `1 << SMALL_SHIFTS` other blocks, has code with shorter loops.
const SMALL_PROPERTIES: usize = 32;
const SMALL_SHIFTS: usize = 4;
const SHIFTS: usize = MAX_BLOCKS.ilog2() as usize;

/// The properties of a board, in order, with no gaps for its other blocks.
///
/// Rows are written from tables, because a loop over a set ends at a branch that can't be foreseen.
pub(super) struct Columns {
    properties: Vec<BlockId>,
    /// For each block, how many properties come before it.
    before: [u8; MAX_BLOCKS],
    /// A property's bit reaches its column by moving down 1, 2, 4 and so on. These are the bits that make each move.
    movers: [u64; SHIFTS],
    /// The methods that take `SMALL` may be given true only if this is.
    pub is_small: bool,
}

impl Columns {
    /// How far [`write_flags`](Self::write_flags) may write past its last row.
    pub const SPILL: usize = MAX_BLOCKS;

    pub fn new(board: &Board) -> Self {
        let properties: Vec<_> = board.properties().collect();
        let movers = array::from_fn(|shift| {
            let mover = |(column, block): (usize, &BlockId)| {
                let gap = block.index() - column;
                ((gap >> shift & 1) as u64) << (block.index() - gap % (1 << shift))
            };
            properties.iter().enumerate().map(mover).sum()
        });
        Self {
            before: array::from_fn(|block| {
                properties.partition_point(|property| property.index() < block) as u8
            }),
            movers,
            is_small: properties.len() <= SMALL_PROPERTIES
                && board.length() - properties.len() < 1 << SMALL_SHIFTS,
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
        // A narrow division is faster.
        let (place, len) = (place as u16, self.len() as u16);
        ((place / len).into(), self.properties[usize::from(place % len)])
    }

    /// Writes a set into this many rows, and gives the rows after them. It clears the start of those.
    #[inline(always)]
    pub fn write_flags<'a, const SMALL: bool>(
        &self,
        set: BlockSet,
        copies: usize,
        rows: &'a mut [bool],
    ) -> &'a mut [bool] {
        let (bits, width) =
            (self.bits_of::<SMALL>(set), if SMALL { SMALL_PROPERTIES } else { Self::SPILL });
        for row in 0..copies {
            let (eights, _) = rows[row * self.len()..][..width].as_chunks_mut();
            for (eight, byte) in eights.iter_mut().zip(bits.to_le_bytes()) {
                *eight = FLAGS[usize::from(byte)];
            }
        }
        &mut rows[copies * self.len()..]
    }

    /// Writes a set into the first row, as ones and zeros. It may clear some numbers after that row.
    #[inline(always)]
    pub fn write_numbers<const SMALL: bool>(&self, set: BlockSet, rows: &mut [f32]) {
        let (bits, width) =
            (self.bits_of::<SMALL>(set), if SMALL { SMALL_PROPERTIES } else { MAX_BLOCKS });
        let numbers = (0..width / 4).map(|four| &NUMBERS[(bits >> (4 * four)) as usize % 16]);
        match rows.get_mut(..width) {
            Some(row) => {
                row.as_chunks_mut().0.iter_mut().zip(numbers).for_each(|(four, it)| *four = *it)
            }
            None => rows.iter_mut().zip(numbers.flatten()).for_each(|(cell, it)| *cell = *it),
        }
    }

    /// A bit for the column of each of these properties.
    #[inline(always)]
    fn bits_of<const SMALL: bool>(&self, properties: BlockSet) -> u64 {
        let movers = self.movers[..if SMALL { SMALL_SHIFTS } else { SHIFTS }].iter().enumerate();
        movers.fold(u64::from_le_bytes(properties.bytes()), |bits, (shift, movers)| {
            bits & !movers | (bits & movers) >> (1 << shift)
        })
    }
}

impl fmt::Debug for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.properties.fmt(f)
    }
}
