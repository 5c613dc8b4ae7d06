//! The classic game's chain. Its step is a whole turn, which keeps it as small as the board, and
//! the throws within a turn are counted on the way.

use alloc::{vec, vec::Vec};
use core::mem::take;

use super::{Matrix, long_run};
use crate::{
    board::{BlockId, BlockType, Board, Effect, Pile, card::Movement},
    ruleset::{MEAN_THROW, TOO_MANY_DOUBLES},
};

/// Classic: what a player does in jail, for an [`Analysis`](crate::Analysis).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum JailPlan {
    /// Pays to leave at once.
    #[default]
    Leave,
    /// Throws for doubles to the end.
    Stay,
}

/// What one throw brings in the long run, with cards drawn with replacement and no jail card used.
pub(crate) struct ThrowOdds {
    /// For each block, the chance of ending there as a free player.
    pub landing: Vec<f64>,
    pub in_jail: f64,
    /// For each property, how many times its listed rent or multiplier is owed.
    pub rent_multiples: Vec<f64>,
    /// For each utility, what is owed by cards, which ignore its multipliers.
    pub card_utility_rent: Vec<f64>,
}

/// One way that reaching a block can end.
struct Stop {
    /// `None` is in jail.
    at: Option<BlockId>,
    chance: f64,
    /// The card that led there.
    by: Option<Effect>,
}

/// States are the blocks where a turn begins, and then being in jail after each number of failures.
struct Chain<'a> {
    board: &'a Board,
    plan: JailPlan,
    stops: Vec<Vec<Stop>>,
    counts: ThrowOdds,
}

impl ThrowOdds {
    pub fn new(board: &Board, plan: JailPlan) -> Self {
        let stops = board.blocks().map(|(id, _)| stops(board, id, &[], None)).collect();
        let mut chain = Chain { board, plan, stops, counts: Self::none(board) };
        let states = board.length() + board.rules().jail_throws() as usize;
        let only = |state| (0..states).map(|other| f64::from(other == state)).collect();
        let turns: Matrix = (0..states).map(|state| chain.turn(only(state))).collect();

        chain.counts = Self::none(board);
        chain.turn(long_run(&turns));
        let Self { mut landing, in_jail, mut rent_multiples, mut card_utility_rent } = chain.counts;
        let throws = landing.iter().sum::<f64>() + in_jail;
        landing
            .iter_mut()
            .chain(&mut rent_multiples)
            .chain(&mut card_utility_rent)
            .for_each(|sum| *sum /= throws);
        Self { landing, in_jail: in_jail / throws, rent_multiples, card_utility_rent }
    }

    fn none(board: &Board) -> Self {
        let zeros = vec![0.0; board.length()];
        Self {
            landing: zeros.clone(),
            in_jail: 0.0,
            rent_multiples: zeros.clone(),
            card_utility_rent: zeros,
        }
    }
}

impl Chain<'_> {
    /// Plays one turn from these chances of each state, and gives the chances after it.
    fn turn(&mut self, mut throwing: Vec<f64>) -> Vec<f64> {
        let cell = self.board.length();
        let mut after = vec![0.0; throwing.len()];
        let prisoners = throwing.split_off(cell);
        match (self.board.jail(), self.plan) {
            (None, _) => {}
            (Some(jail), JailPlan::Leave) => throwing[jail.index()] += prisoners[0],
            (Some(jail), JailPlan::Stay) => self.throw_in_jail(jail, &prisoners, &mut after),
        }
        for doubles in 1..=TOO_MANY_DOUBLES {
            let mut again = vec![0.0; cell + 1];
            let froms = (0..).map(BlockId).zip(throwing).filter(|&(_, chance)| chance > 0.0);
            for (from, chance) in froms {
                for (sum, double, share) in throws() {
                    let chance = chance * share;
                    if !double {
                        self.go(from, sum, chance, &mut after);
                    } else if doubles < TOO_MANY_DOUBLES {
                        self.go(from, sum, chance, &mut again);
                    } else {
                        self.end_on(
                            Some(from).filter(|_| self.board.jail().is_none()),
                            chance,
                            &mut after,
                        );
                    }
                }
            }
            after[cell] += take(&mut again[cell]);
            throwing = again;
        }
        after
    }

    fn throw_in_jail(&mut self, jail: BlockId, prisoners: &[f64], after: &mut [f64]) {
        for (failures, chance) in (1..).zip(prisoners) {
            for (sum, double, share) in throws() {
                if double || failures == prisoners.len() {
                    self.go(jail, sum, chance * share, after);
                } else {
                    self.counts.in_jail += chance * share;
                    after[self.board.length() + failures] += chance * share;
                }
            }
        }
    }

    /// Counts a move by a throw, with all that follows it.
    fn go(&mut self, from: BlockId, sum: u32, chance: f64, states: &mut [f64]) {
        let reached = self.board.forward(from, sum).to.index();
        for index in 0..self.stops[reached].len() {
            let Stop { at, by, chance: share } = self.stops[reached][index];
            self.end_on(at, chance * share, states);
            let Some(block) = at else { continue };
            let (sums, times) = if let Some(Effect::NearestUtility(times)) = by {
                (&mut self.counts.card_utility_rent, f64::from(times) * f64::from(MEAN_THROW))
            } else if let Some(Effect::NearestRailroad(times)) = by {
                (&mut self.counts.rent_multiples, times.into())
            } else if self.board.type_of(block) == BlockType::Utility {
                (&mut self.counts.rent_multiples, sum.into())
            } else {
                (&mut self.counts.rent_multiples, 1.0)
            };
            sums[block.index()] += chance * share * times;
        }
    }

    fn end_on(&mut self, at: Option<BlockId>, chance: f64, states: &mut [f64]) {
        states[at.map_or(self.board.length(), BlockId::index)] += chance;
        *at.map_or(&mut self.counts.in_jail, |at| &mut self.counts.landing[at.index()]) += chance;
    }
}

/// Each sum, as a double and not, with its chance.
fn throws() -> impl Iterator<Item = (u32, bool, f64)> {
    let doubles = (1..=6).map(|face| (2 * face, true, 1.0 / 36.0));
    let pairs = |sum: u32| (6 - sum.abs_diff(7)) / 2;
    doubles.chain((3..=11).map(move |sum| (sum, false, f64::from(pairs(sum)) / 18.0)))
}

/// All that reaching a block can lead to, when these piles have been drawn from already.
fn stops(board: &Board, block: BlockId, drawn: &[Pile], by: Option<Effect>) -> Vec<Stop> {
    let sure = |at, by| vec![Stop { at, chance: 1.0, by }];
    let Some(pile) = board.pile_at(block).filter(|pile| !drawn.contains(pile)) else {
        return sure(Some(block).filter(|_| board.type_of(block) != BlockType::GoToJail), by);
    };
    let cards = board.deck().iter().filter(|card| card.pile() == Some(pile));
    let (size, drawn) = (cards.clone().count() as f64, [drawn, &[pile]].concat());
    let mut all: Vec<Stop> = Vec::new();
    for effect in cards.map(|card| card.effect()) {
        let ahead = || board.forward(block, board.steps_ahead(block, effect).unwrap_or(0)).to;
        let ends = match effect.movement() {
            Movement::None => sure(Some(block), None),
            Movement::ForwardTo(to) | Movement::BackTo(to) => stops(board, to, &drawn, None),
            Movement::ForwardToNext(_) => stops(board, ahead(), &drawn, Some(effect)),
            Movement::Back(steps) => stops(board, board.backward(block, steps).to, &drawn, None),
            Movement::ToJail => sure(None, None),
        };
        for Stop { at, chance, by } in ends {
            match all.iter_mut().find(|stop| (stop.at, stop.by) == (at, by)) {
                Some(same) => same.chance += chance / size,
                None => all.push(Stop { at, chance: chance / size, by }),
            }
        }
    }
    all
}
