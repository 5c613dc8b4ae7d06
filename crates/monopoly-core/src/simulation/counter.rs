//! Counting what happens in one game.

use super::tally::Tally;
use crate::{
    board::{BlockId, BlockSet, Board, Deed, MAX_BLOCKS},
    game::{Event, Game, Observer, Outcome, Reason, Trade},
    seat::{MAX_PLAYERS, Seat},
};

pub(super) struct EventCounter<'a> {
    tally: &'a mut Tally,
    board: &'a Board,
    streets: [BlockSet; MAX_PLAYERS],
    /// The first street of each group that has been complete, and by that, who completed it. No one
    /// did if it was inherited, or whole from the start.
    completed: BlockSet,
    first_owners: [Option<Seat>; MAX_BLOCKS],
    offer: (Seat, Trade),
}

impl<'a> EventCounter<'a> {
    pub fn new(start: &'a Game, tally: &'a mut Tally) -> Self {
        let (streets, completed, first_owners) =
            ([BlockSet::EMPTY; MAX_PLAYERS], BlockSet::EMPTY, [None; MAX_BLOCKS]);
        let mut counter = Self {
            tally,
            board: start.board(),
            streets,
            completed,
            first_owners,
            offer: (Seat(0), Trade::with(Seat(0))),
        };
        start
            .players()
            .iter()
            .for_each(|player| counter.receive(player.seat(), player.owned(), None));
        // A saved game may wait for the answer to an offer.
        if let Some(offer) = start.open_offer() {
            counter.offer = offer;
        }
        counter
    }

    pub fn finish(self, outcome: Outcome) {
        for group in self.completed.iter().map(BlockId::slot) {
            if let Some(owner) = self.first_owners[group] {
                self.tally.groups[group].games += 1;
                self.tally.groups[group].wins += u64::from(outcome.winner == Some(owner));
            }
        }
    }

    #[inline]
    fn gain(&mut self, player: Seat, blocks: BlockSet) {
        self.receive(player, blocks, Some(player));
    }

    #[inline]
    fn receive(&mut self, player: Seat, blocks: BlockSet, credited: Option<Seat>) {
        let (gained, held) =
            (blocks.intersection(self.board.streets()), &mut self.streets[player.slot()]);
        *held = held.union(gained);
        for group in gained
            .iter()
            .map(|street| self.board.same_group(street))
            .filter(|group| group.is_subset(*held))
        {
            if let Some(first) = group.first().filter(|_| !group.overlaps(self.completed)) {
                (self.completed, self.first_owners[first.slot()]) =
                    (self.completed.with(first), credited);
            }
        }
    }

    #[inline]
    fn lose(&mut self, player: Seat, blocks: BlockSet) {
        self.streets[player.slot()] = self.streets[player.slot()].difference(blocks);
    }
}

impl Observer for EventCounter<'_> {
    #[inline(always)]
    #[expect(clippy::wildcard_enum_match_arm, reason = "a report counts nothing else")]
    fn observe(&mut self, event: Event) {
        let properties = &mut self.tally.properties;
        match event {
            Event::Bought { player, block, price } => {
                properties[block.slot()].bought += 1;
                properties[block.slot()].spent += i128::from(price);
                if !self.board.groups().is_empty() {
                    self.gain(player, BlockSet::EMPTY.with(block));
                }
            }
            Event::Built { block, houses, cost, .. } => {
                properties[block.slot()].spent += i128::from(cost);
                self.tally.hotels += u64::from(houses == Deed::HOTEL);
            }
            Event::Paid { block, amount, reason: Reason::Rent, .. } => {
                properties[block.slot()].rent += i128::from(amount)
            }
            Event::AuctionStarted { .. } => self.tally.auctions += 1,
            Event::Dealt { player, block } => self.gain(player, BlockSet::EMPTY.with(block)),
            Event::Proposed { player, trade, .. } => self.offer = (player, trade),
            // Both sides at once, since a group can be whole for a moment between two transfers.
            Event::Accepted { player } => {
                let (proposer, trade) = self.offer;
                self.tally.trades += 1;
                self.lose(proposer, trade.give);
                self.lose(player, trade.take);
                self.gain(proposer, trade.take);
                self.gain(player, trade.give);
            }
            Event::Transferred { from, to, block } => {
                self.lose(from, BlockSet::EMPTY.with(block));
                if let Some(to) = to {
                    self.receive(to, BlockSet::EMPTY.with(block), None);
                }
            }
            _ => {}
        }
    }
}
