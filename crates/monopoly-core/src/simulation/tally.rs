use super::lengths::Lengths;
use crate::{
    board::MAX_BLOCKS,
    game::{EndReason, Outcome},
    seat::MAX_PLAYERS,
};

/// The counts of a run. All are integers, so the order of adding them up can't matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub entry_wins: [u64; MAX_PLAYERS],
    /// Of the policy that played each entry.
    pub revisions: [Option<u32>; MAX_PLAYERS],
    pub seat_wins: [u64; MAX_PLAYERS],
    pub at_turn_limit: u64,
    pub lengths: Lengths,
    pub properties: [PropertyTotals; MAX_BLOCKS],
    /// By each group's first street.
    pub groups: [Completions; MAX_BLOCKS],
    pub trades: u64,
    pub auctions: u64,
    pub hotels: u64,
}

/// The games in which a group was completed, and those of them that its first owner won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Completions {
    pub games: u64,
    pub wins: u64,
}

/// The counts of one property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PropertyTotals {
    pub bought: u64,
    pub spent: i128,
    pub rent: i128,
}

impl Tally {
    pub fn new() -> Self {
        Self {
            entry_wins: [0; MAX_PLAYERS],
            revisions: [None; MAX_PLAYERS],
            seat_wins: [0; MAX_PLAYERS],
            at_turn_limit: 0,
            lengths: Lengths::default(),
            properties: [PropertyTotals::default(); MAX_BLOCKS],
            groups: [Completions::default(); MAX_BLOCKS],
            trades: 0,
            auctions: 0,
            hotels: 0,
        }
    }

    /// Counts a finished game, in which `entries[s]` sat in seat `s`.
    pub fn add_game(&mut self, outcome: Outcome, turns: u64, entries: &[usize]) {
        if let Some(seat) = outcome.winner {
            self.seat_wins[seat.index()] += 1;
            self.entry_wins[entries[seat.index()]] += 1;
        }
        self.at_turn_limit += u64::from(outcome.reason == EndReason::TurnLimit);
        self.lengths.count(turns, 1);
        self.lengths.turns += turns;
    }

    pub fn merge(&mut self, other: &Self) {
        for index in 0..MAX_PLAYERS {
            self.entry_wins[index] += other.entry_wins[index];
            self.revisions[index] = self.revisions[index].or(other.revisions[index]);
            self.seat_wins[index] += other.seat_wins[index];
        }
        self.at_turn_limit += other.at_turn_limit;
        self.lengths.merge(&other.lengths);
        for (group, other) in self.groups.iter_mut().zip(other.groups) {
            *group =
                Completions { games: group.games + other.games, wins: group.wins + other.wins };
        }
        self.trades = self.trades.saturating_add(other.trades);
        self.auctions = self.auctions.saturating_add(other.auctions);
        self.hotels = self.hotels.saturating_add(other.hotels);
        for (totals, other) in self.properties.iter_mut().zip(other.properties) {
            // No run comes near these limits, but a report that was read from a file might.
            totals.bought = totals.bought.saturating_add(other.bought);
            totals.spent = totals.spent.saturating_add(other.spent);
            totals.rent = totals.rent.saturating_add(other.rent);
        }
    }
}
