//! The London edition, which has the classic figures and cards.

use crate::board::{BlockType, Board, BoardBuilder};

const STREETS: [&str; 22] = [
    "Old Kent Road",
    "Whitechapel Road",
    "The Angel Islington",
    "Euston Road",
    "Pentonville Road",
    "Pall Mall",
    "Whitehall",
    "Northumberland Avenue",
    "Bow Street",
    "Marlborough Street",
    "Vine Street",
    "Strand",
    "Fleet Street",
    "Trafalgar Square",
    "Leicester Square",
    "Coventry Street",
    "Piccadilly",
    "Regent Street",
    "Oxford Street",
    "Bond Street",
    "Park Lane",
    "Mayfair",
];
const STATIONS: [&str; 4] = [
    "King's Cross Station",
    "Marylebone Station",
    "Fenchurch Street Station",
    "Liverpool Street Station",
];
const TAXES: [&str; 2] = ["Income Tax", "Super Tax"];

impl Board {
    /// The [classic](Self::classic) board with London's names, from Old Kent Road to Mayfair, and in
    /// pounds.
    #[must_use]
    pub fn london() -> Self {
        let mut blocks = super::classic::blocks();
        let names = [
            (BlockType::Street, &STREETS[..]),
            (BlockType::Railroad, &STATIONS),
            (BlockType::Tax, &TAXES),
        ];
        for (kind, names) in names {
            let of_kind = blocks.iter_mut().filter(|block| block.block_type() == kind);
            of_kind.zip(names).for_each(|(block, name)| *block = block.renamed(name));
        }
        BoardBuilder::classic(blocks).title("London").currency("£").assemble()
    }
}
