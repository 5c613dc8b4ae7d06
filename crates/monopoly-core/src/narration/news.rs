//! Events, with what is needed to follow them.

use alloc::vec::Vec;

use crate::{
    board::{BlockId, BlockSet},
    game::{Decision, Event, Game},
    money::Money,
    seat::Seat,
};

/// A run of events, together with how the table stood before them.
///
/// [`Narrator::recap`](crate::Narrator::recap) tells it, and [`with_cash`](Self::with_cash) follows
/// everyone's cash through it. A session gives its own by
/// [`news_since`](crate::Session::news_since).
///
/// ```
/// use monopoly_core::{Board, Driver, Game, News, Script, bots::Computer};
///
/// let before = Game::new(&Board::classic(), 2)?;
/// let (mut after, mut events) = (before.clone(), Vec::new());
/// Driver::new(Script::new().dice([1, 3])).seat(Computer).seat(Computer).play_turn(&mut after, &mut events)?;
/// let (_, cash) = News::new(&before, events, &after).with_cash().last().expect("a turn was played");
/// assert_eq!(cash, [1_300, 1_500]); // Income Tax
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub(super) before: RunningTable,
    events: Vec<Event>,
    /// Whether the last event leaves a player deciding whether to buy.
    pub(super) ends_in_offer: bool,
}

/// The part of a position that is followed from event to event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RunningTable {
    pub cash: Vec<Money>,
    pub places: Vec<BlockId>,
    pub unsold: BlockSet,
}

impl News {
    /// The events that led from one position to another.
    #[must_use]
    pub fn new(before: &Game, events: Vec<Event>, after: &Game) -> Self {
        let before = RunningTable {
            cash: before.players().iter().map(|player| player.cash()).collect(),
            places: before.players().iter().map(|player| player.place()).collect(),
            unsold: before.table().unsold(),
        };
        Self {
            before,
            events,
            ends_in_offer: matches!(after.due(), Some((_, Decision::Offer { .. }))),
        }
    }

    /// The events, in order.
    #[must_use]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Each event, with every player's cash just after it, in seat order.
    pub fn with_cash(&self) -> impl Iterator<Item = (Event, Vec<Money>)> {
        self.events.iter().scan(self.before.clone(), |table, &event| {
            table.follow(event);
            Some((event, table.cash.clone()))
        })
    }

    /// This news, and then the news that follows it. A turn that is told whole reads better than its parts.
    #[must_use]
    pub fn followed_by(mut self, next: &Self) -> Self {
        self.events.extend(&next.events);
        Self { ends_in_offer: next.ends_in_offer, ..self }
    }

    /// Leaves out what came before the turn of this number began, or before the last turn if that is earlier.
    #[must_use]
    pub fn since_turn(self, number: u64) -> Self {
        let has_begun =
            |event: &Event| matches!(*event, Event::TurnStarted { turn, .. } if turn <= number);
        let older = self.events.iter().rposition(has_begun).unwrap_or(0);
        self.skip(older)
    }

    /// Leaves out the first events, of which there are at least this many.
    pub(crate) fn skip(mut self, count: usize) -> Self {
        for event in self.events.drain(..count) {
            self.before.follow(event);
        }
        self
    }
}

impl RunningTable {
    /// Events of another game give wrong figures, but never a panic.
    pub fn follow(&mut self, event: Event) {
        use Event::*;
        let mut add = |player: Seat, amount: Money| {
            if let Some(cash) = self.cash.get_mut(player.index()) {
                *cash = cash.saturating_add(amount);
            }
        };
        match event {
            Paid { player, to, amount, .. } => {
                add(player, amount.saturating_neg());
                if let Some(to) = to {
                    add(to, amount);
                }
            }
            Received { player, amount, .. }
            | HousesSold { player, proceeds: amount, .. }
            | Mortgaged { player, proceeds: amount, .. } => add(player, amount),
            Built { player, cost, .. } | Redeemed { player, cost, .. } => {
                add(player, cost.saturating_neg())
            }
            Bought { player, block, price } => {
                add(player, price.saturating_neg());
                self.unsold = self.unsold.without(block);
            }
            Sold { player, block, proceeds } => {
                add(player, proceeds);
                self.unsold = self.unsold.with(block);
            }
            Dealt { block, .. } => self.unsold = self.unsold.without(block),
            Transferred { block, to, .. } => self.unsold = self.unsold.with_if(block, to.is_none()),
            Moved { player, to, .. } => {
                if let Some(place) = self.places.get_mut(player.index()) {
                    *place = to;
                }
            }
            // Only a prisoner's place changes unseen, and nothing is for sale there.
            Jailed { .. } => {}
            TurnStarted { .. }
            | Waited { .. }
            | Rolled { .. }
            | CardDrawn { .. }
            | Punished { .. }
            | Bankrupt { .. }
            | GameOver { .. }
            | Thrown { .. }
            | Released { .. }
            | Passed { .. }
            | AuctionStarted { .. }
            | BuildingAuctionStarted { .. }
            | Bid { .. }
            | Proposed { .. }
            | Accepted { .. }
            | CardTransferred { .. }
            | Undone { .. }
            | Withdrawn { .. }
            | Posted { .. }
            | Answered { .. }
            | Lapsed { .. }
            | TimedOut { .. }
            | Voted { .. }
            | Resigned { .. } => {}
        }
    }
}
