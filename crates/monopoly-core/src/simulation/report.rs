use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use super::{
    lengths::Lengths,
    rate::Rate,
    tally::{Completions, PropertyTotals, Tally},
};
use crate::{
    board::{BlockId, Group},
    game::Game,
};

/// What came of a [`Simulation`](crate::Simulation).
///
/// With the `serde` feature it serializes as `games monopoly simulate --json` prints it and
/// deserializes again, so that reports from several machines can be [merged](Self::merge).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) start: Game,
    pub(crate) names: Vec<String>,
    pub(crate) seed: u64,
    pub(crate) rotated: bool,
    /// The numbers of the games played: in order, and neither overlapping nor touching.
    pub(crate) ranges: Vec<RangeInclusive<u64>>,
    pub(crate) tally: Tally,
    pub(crate) groups: GroupCounts,
}

/// What a report's counts of groups mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroupCounts {
    InPlay,
    /// An older report also counted a group that was inherited from a bankrupt.
    WithInherited,
    /// One of each kind was merged.
    LeftOut,
}

/// How one property did, summed over all the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PropertyReport {
    /// The property.
    pub block: BlockId,
    /// How often it was bought. It can be sold and bought again within a game.
    pub bought: u64,
    /// What was paid for it and its houses.
    pub spent: i128,
    /// The rent that it earned.
    pub rent: i128,
}

/// Classic: how one colour group did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupReport<'a> {
    /// The group.
    pub group: &'a Group,
    /// The games in which it first became whole by a purchase, an auction, dealt deeds or a trade.
    /// That leaves out a group that is inherited from a bankrupt, or is whole from the start.
    pub completed: Rate,
    /// Of those, the games that the first such player won. `None` if there were none.
    pub first_owner_wins: Option<Rate>,
}

/// Why two reports can't be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// They differ in their board, starting position, players or seed.
    #[error("the reports differ in their board, starting position, players or seed")]
    DifferentRuns,
    /// A player's bot isn't the same [revision](crate::Policy::revision) in both.
    #[error("player {} of the list is another revision of its bot, which plays differently: run both parts with one release", .player + 1)]
    DifferentRevisions {
        /// Their place among the players, from 0.
        player: usize,
    },
    /// A game would be counted twice.
    #[error("both reports hold game {game}")]
    Overlap {
        /// The first such game.
        game: u64,
    },
    /// Their games or turns add up to more than can be counted.
    #[error("the reports hold too many games to add up")]
    TooLarge,
}

impl Report {
    /// How many games were played.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.tally.lengths.games()
    }

    /// The seed of the run.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The position that every game began from, with the board and the turn limit in force.
    #[must_use]
    pub const fn start(&self) -> &Game {
        &self.start
    }

    /// Each player's name and wins, in the order that they were added.
    #[must_use]
    pub fn players(&self) -> impl ExactSizeIterator<Item = (&str, Rate)> + Clone {
        self.names.iter().zip(self.tally.entry_wins).map(|(name, wins)| (&**name, self.rate(wins)))
    }

    /// Each seat's wins, in seat order.
    #[must_use]
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Rate> + Clone {
        self.tally.seat_wins[..self.names.len()].iter().map(|&wins| self.rate(wins))
    }

    /// The games that reached the turn limit, drawn or not. All others were won outright.
    #[must_use]
    pub fn at_turn_limit(&self) -> Rate {
        self.rate(self.tally.at_turn_limit)
    }

    /// The games that no one won.
    #[must_use]
    pub fn draws(&self) -> Rate {
        self.rate(self.games() - self.tally.seat_wins.iter().sum::<u64>())
    }

    /// How many turns the games took from the starting position.
    #[must_use]
    pub const fn lengths(&self) -> &Lengths {
        &self.tally.lengths
    }

    /// How each property did, by rising id.
    #[must_use]
    pub fn properties(&self) -> impl ExactSizeIterator<Item = PropertyReport> + Clone {
        self.start.board().properties().map(|block| {
            let PropertyTotals { bought, spent, rent } = self.tally.properties[block.slot()];
            PropertyReport { block, bought, spent, rent }
        })
    }

    /// Classic: how each group did, in the board's order. A course board has none, and nor has
    /// the sum of a report that [counts inherited groups](Self::counts_inherited_groups) and one that doesn't.
    #[must_use]
    pub fn groups(&self) -> impl ExactSizeIterator<Item = GroupReport<'_>> + Clone {
        let groups =
            if self.groups == GroupCounts::LeftOut { &[] } else { self.start.board().groups() };
        groups.iter().map(|group| {
            let Completions { games, wins } = self.tally.groups[group.first().slot()];
            GroupReport {
                group,
                completed: self.rate(games),
                first_owner_wins: (games != 0).then(|| Rate::new(wins, games)),
            }
        })
    }

    /// Whether this is a stored report of an older release, whose [`groups`](Self::groups) include those
    /// that were inherited from a bankrupt.
    #[must_use]
    pub fn counts_inherited_groups(&self) -> bool {
        self.groups == GroupCounts::WithInherited
    }

    /// Classic: the trades that were accepted, in all the games together. 0 in the course game.
    #[must_use]
    pub const fn trades(&self) -> u64 {
        self.tally.trades
    }

    /// Classic: the auctions, with or without a bid, in all the games together. 0 in the course
    /// game.
    #[must_use]
    pub const fn auctions(&self) -> u64 {
        self.tally.auctions
    }

    /// Classic: the hotels that were built, in all the games together. 0 in the course game.
    #[must_use]
    pub const fn hotels(&self) -> u64 {
        self.tally.hotels
    }

    /// Adds the report of other games of the same run. The result is what one run of all those
    /// games would have given.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Simulation};
    ///
    /// let run = || Simulation::new(&Board::classic()).bot(Bot::Investor).bot(Bot::Computer);
    /// let mut report = run().run(30)?;
    /// report.merge(&run().first_game(30).run(20)?)?;
    /// assert_eq!(report, run().run(50)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the runs differ in anything but their games, or share a game. Then nothing changes.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        let run = (&self.start, &self.names, self.seed, self.rotated);
        if run != (&other.start, &other.names, other.seed, other.rotated) {
            return Err(MergeError::DifferentRuns);
        }
        let mut revisions = self.tally.revisions.iter().zip(&other.tally.revisions);
        if let Some(player) = revisions.position(|(ours, theirs)| ours != theirs) {
            return Err(MergeError::DifferentRevisions { player });
        }
        let ranges = merge_ranges([&self.ranges[..], &other.ranges].concat())?;
        self.games().checked_add(other.games()).ok_or(MergeError::TooLarge)?;
        self.lengths().total().checked_add(other.lengths().total()).ok_or(MergeError::TooLarge)?;
        self.ranges = ranges;
        self.tally.merge(&other.tally);
        if self.groups != other.groups || self.groups == GroupCounts::LeftOut {
            (self.groups, self.tally.groups) = (GroupCounts::LeftOut, Tally::new().groups);
        }
        Ok(())
    }

    fn rate(&self, count: u64) -> Rate {
        Rate::new(count, self.games())
    }
}

/// The ranges in order, with those that touch made one.
pub(crate) fn merge_ranges(
    mut ranges: Vec<RangeInclusive<u64>>,
) -> Result<Vec<RangeInclusive<u64>>, MergeError> {
    ranges.sort_by_key(|range| *range.start());
    let mut merged: Vec<RangeInclusive<u64>> = Vec::new();
    for range in ranges {
        match merged.last_mut() {
            Some(last) if range.start() <= last.end() => {
                return Err(MergeError::Overlap { game: *range.start() });
            }
            Some(last) if range.start() - last.end() == 1 => *last = *last.start()..=*range.end(),
            Some(_) | None => merged.push(range),
        }
    }
    Ok(merged)
}
