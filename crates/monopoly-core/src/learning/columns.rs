//! Rows that have a column for each property.

use alloc::vec::Vec;
use core::{array, fmt};

use crate::board::{BlockId, BlockSet, Board, MAX_BLOCKS};

/// The properties of a board, in order, with no gaps for its other blocks.
pub(super) struct Columns {
    properties: Vec<BlockId>,
    /// For each block, how many properties come before it.
    before: [u8; MAX_BLOCKS],
    /// For each eight blocks, and each set of them, the flags of the properties among them.
    flags: Vec<[[bool; 8]; 256]>,
}

impl Columns {
    /// How far [`write_rows`](Self::write_rows) may write past its last row.
    pub const SPILL: usize = 8;

    pub fn new(board: &Board) -> Self {
        let properties: Vec<_> = board.properties().collect();
        let flags_from = |first: usize| {
            let among: Vec<_> =
                properties.iter().filter(|block| block.index() / 8 == first / 8).collect();
            array::from_fn(|bits| {
                array::from_fn(|at| {
                    among.get(at).is_some_and(|block| bits >> (block.0 % 8) & 1 == 1)
                })
            })
        };
        Self {
            before: array::from_fn(|block| {
                properties.partition_point(|property| property.index() < block) as u8
            }),
            flags: (0..board.length()).step_by(8).map(flags_from).collect(),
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

    /// Writes a row of flags for each set. Eight are written at a time, with no branch on the sets,
    /// and each eight cover what the ones before wrote in excess.
    #[inline(always)]
    pub fn write_rows<const ROWS: usize>(&self, sets: [BlockSet; ROWS], rows: &mut [bool]) {
        for (row, set) in sets.into_iter().enumerate() {
            let row = &mut rows[row * self.len()..];
            for ((flags, bits), first) in
                self.flags.iter().zip(set.bytes()).zip(self.before.iter().step_by(8))
            {
                row[usize::from(*first)..][..8].copy_from_slice(&flags[usize::from(bits)]);
            }
        }
    }
}

impl fmt::Debug for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.properties.fmt(f)
    }
}
