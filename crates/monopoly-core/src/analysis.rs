//! Exact figures for a board, with no games played: how often each block is reached, and how soon
//! it earns its cost back.

pub use crate::board::landing::JailPlan;
use alloc::{string::String, vec::Vec};

use crate::{
    board::{BlockId, BlockType, Board, Deed, Group, ThrowOdds},
    money::Money,
    ruleset::Ruleset,
};

/// Exact figures for a board and its deck, from their Markov chain, with no sampling.
///
/// On a classic board a roll is a throw of both dice, with all that follows it. As in the published
/// tables, cards are drawn with replacement there, and no jail card is used. A player who may pay or
/// draw is taken to pay. Where a hotel comes after three houses, a street's lists still have six
/// entries, and the hotel's figures stand in the last two.
///
/// With the `serde` feature it serializes as `games monopoly analyze --json` prints it.
///
/// ```
/// use monopoly_core::{Analysis, Board};
///
/// let tuzla = &Analysis::new(&Board::course()).blocks[4];
/// assert!((tuzla.landing - 1.0 / 24.0).abs() < 1e-12);
/// assert_eq!(tuzla.payback_rolls[3].map(f64::round), Some(48.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// Every block, by id.
    pub blocks: Vec<BlockAnalysis>,
    /// Classic: the chance that a roll ends in jail, failed throws there included. With the blocks'
    /// chances it adds up to 1. `None` on a course board.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub in_jail: Option<f64>,
    /// Classic: the colour groups, from the one that pays back soonest at its best level. Empty on
    /// a course board.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub groups: Vec<GroupAnalysis>,
    /// Why there are no figures, if there are none. With the speed die, the odds depend on who owns
    /// what, so only a [`Simulation`](crate::Simulation) can tell them.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub refusal: Option<&'static str>,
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
    /// The long-run chance that a roll, with any card that follows it, ends here. The jail counts
    /// only its visitors.
    pub landing: f64,
    /// For each of the [deed's rents](Deed::rents), what to expect from one roll of an opponent.
    /// Empty unless the block is a property.
    ///
    /// A street's group is taken as complete. A railroad's and a utility's include the cards'
    /// higher rents.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub rent_per_roll: Vec<f64>,
    /// For each of those, how many such rolls earn back the cost: `None` if it earns nothing.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub payback_rolls: Vec<Option<f64>>,
}

/// Classic: the exact figures of a complete group. Each list is for 0 to 4 houses and a hotel on
/// every street.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GroupAnalysis {
    /// Its name.
    pub name: String,
    /// Its streets.
    pub streets: Vec<BlockId>,
    /// What the streets and their buildings cost.
    pub cost: Vec<Money>,
    /// The rent to expect from one roll of an opponent.
    pub rent_per_roll: Vec<f64>,
    /// How many such rolls earn back the cost: `None` if it earns nothing.
    pub payback_rolls: Vec<Option<f64>>,
    /// Which house, from 1 to the hotel's 5, earns back its own price soonest, and in how many
    /// rolls. `None` if none adds any rent.
    pub best_house: Option<(u8, f64)>,
}

impl Analysis {
    /// Analyzes a board. On a classic one, prisoners pay to leave at once. A board with the speed die
    /// gets only a [`refusal`](Self::refusal).
    #[must_use]
    pub fn new(board: &Board) -> Self {
        Self::with_jail_plan(board, JailPlan::Leave)
    }

    /// Analyzes a board for players who treat jail so. It makes no difference on a course board.
    ///
    /// ```
    /// use monopoly_core::{Analysis, Board, analysis::JailPlan};
    ///
    /// let patient = Analysis::with_jail_plan(&Board::classic(), JailPlan::Stay);
    /// assert_eq!(patient.in_jail.map(|chance| (1e4 * chance).round()), Some(939.0));
    /// ```
    #[must_use]
    pub fn with_jail_plan(board: &Board, plan: JailPlan) -> Self {
        if board.rules().speed_die() {
            let why = "with the speed die, the odds depend on who owns what, so they can't be worked out exactly: simulate the board instead";
            return Self {
                blocks: Vec::new(),
                in_jail: None,
                groups: Vec::new(),
                refusal: Some(why),
            };
        }
        let traffic =
            (board.rules().ruleset() == Ruleset::Classic).then(|| ThrowOdds::new(board, plan));
        let blocks = board.blocks().map(|(id, block)| {
            let at = id.index();
            let odds = board.landing_odds()[at];
            let (landing, rent_multiples, card_utility_rent) =
                traffic.as_ref().map_or((odds, odds, 0.0), |it| {
                    (it.landing[at], it.rent_multiples[at], it.card_utility_rent[at])
                });
            let levels = block.deed().into_iter().flat_map(|deed| {
                (0..deed.rents().len() as u8).map(move |level| {
                    let (paid, level) = if block.block_type() == BlockType::Street {
                        (paid_for(board, level), standing_for(board, level))
                    } else {
                        (level, level)
                    };
                    let rent = deed.rent(level);
                    let doubled = level == 0 && block.block_type() == BlockType::Street;
                    let income =
                        rent_multiples * (rent << u8::from(doubled)) as f64 + card_utility_rent;
                    (income, payback(deed.cost(paid), income))
                })
            });
            let (rent_per_roll, payback_rolls) = levels.unzip();
            BlockAnalysis { id, name: block.name().into(), landing, rent_per_roll, payback_rolls }
        });
        let blocks: Vec<_> = blocks.collect();
        let mut groups: Vec<_> =
            board.groups().iter().map(|group| GroupAnalysis::new(board, group, &blocks)).collect();
        let soonest = |group: &GroupAnalysis| {
            group.payback_rolls.iter().flatten().fold(f64::INFINITY, |a, &b| a.min(b))
        };
        groups.sort_by(|a, b| soonest(a).total_cmp(&soonest(b)));
        Self { blocks, in_jail: traffic.map(|it| it.in_jail), groups, refusal: None }
    }
}

impl GroupAnalysis {
    fn new(board: &Board, group: &Group, blocks: &[BlockAnalysis]) -> Self {
        let cost = |level| {
            group
                .streets()
                .map(|street| board.deed_of(street).cost(paid_for(board, level)))
                .sum::<Money>()
        };
        let rent = |level: u8| {
            group
                .streets()
                .map(|street| blocks[street.index()].rent_per_roll[usize::from(level)])
                .sum::<f64>()
        };
        let houses = (1..=Deed::HOTEL).filter_map(|level| {
            let rolls = payback(cost(level) - cost(level - 1), rent(level) - rent(level - 1))?;
            Some((standing_for(board, level), rolls))
        });
        Self {
            name: group.name().into(),
            streets: group.streets().collect(),
            cost: (0..=Deed::HOTEL).map(cost).collect(),
            rent_per_roll: (0..=Deed::HOTEL).map(rent).collect(),
            payback_rolls: (0..=Deed::HOTEL)
                .map(|level| payback(cost(level), rent(level)))
                .collect(),
            best_house: houses.min_by(|a, b| a.1.total_cmp(&b.1)),
        }
    }
}

/// The level that an entry of a street's lists is about.
fn standing_for(board: &Board, entry: u8) -> u8 {
    if entry > board.rules().full_level() { Deed::HOTEL } else { entry }
}

fn paid_for(board: &Board, entry: u8) -> u8 {
    board.rules().levels_paid(standing_for(board, entry))
}

fn payback(cost: Money, income: f64) -> Option<f64> {
    (income > 0.0).then(|| cost as f64 / income)
}
