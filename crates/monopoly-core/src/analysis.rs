use alloc::{string::String, vec::Vec};

use crate::board::{BlockId, Board};

/// Exact figures for a board and its deck, from their Markov chain, with no sampling.
///
/// With the `serde` feature it serializes as `games monopoly analyze --json` prints it.
///
/// ```
/// use monopoly_core::{Analysis, Board};
///
/// let tuzla = &Analysis::new(&Board::standard()).blocks[4];
/// assert!((tuzla.landing - 1.0 / 24.0).abs() < 1e-12);
/// assert_eq!(tuzla.payback_rolls[3].map(f64::round), Some(48.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// Every block, by id.
    pub blocks: Vec<BlockAnalysis>,
}

/// The exact figures of one block.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BlockAnalysis {
    /// The block.
    pub id: BlockId,
    /// Its name.
    pub name: String,
    /// The long-run chance that a roll, with any card that follows it, ends here.
    pub landing: f64,
    /// For each number of houses, the rent to expect from one roll of an opponent. Empty unless
    /// the block is a property.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub rent_per_roll: Vec<f64>,
    /// For each number of houses, how many such rolls earn back the cost: `None` if it earns
    /// nothing. Empty unless the block is a property.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub payback_rolls: Vec<Option<f64>>,
}

impl Analysis {
    /// Analyzes a board.
    #[must_use]
    pub fn new(board: &Board) -> Self {
        let blocks = board.blocks().zip(board.landing_odds()).map(|((id, block), &landing)| {
            let levels = block.deed().into_iter().flat_map(|deed| {
                (0..).zip(deed.rents()).map(move |(houses, &rent)| {
                    let income = landing * rent as f64;
                    (income, (income > 0.0).then(|| deed.cost(houses) as f64 / income))
                })
            });
            let (rent_per_roll, payback_rolls) = levels.unzip();
            BlockAnalysis { id, name: block.name().into(), landing, rent_per_roll, payback_rolls }
        });
        Self { blocks: blocks.collect() }
    }
}
