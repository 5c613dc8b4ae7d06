//! Following cash and owners through events, to say when someone can't afford what they reach.

use std::collections::BTreeSet;

use monopoly_core::{BlockId, Board, Event, Game, Grouped, Money, Reason, Seat};

use crate::monopoly::{panels, roster::Roster};

pub struct Purses<'a> {
    board: &'a Board,
    cash: Vec<Money>,
    unsold: BTreeSet<BlockId>,
    /// A move whose salary may be still to come.
    arrival: Option<(Seat, BlockId)>,
}

impl<'a> Purses<'a> {
    pub fn new(game: &'a Game) -> Self {
        let unsold =
            game.board().properties().filter(|&block| game.owner(block).is_none()).collect();
        Self {
            board: game.board(),
            cash: game.players().iter().map(|player| player.cash()).collect(),
            unsold,
            arrival: None,
        }
    }

    /// Takes an event, and gives any remark that is due after it.
    pub fn follow(
        &mut self,
        event: Event,
        next: Option<&Event>,
        roster: &Roster,
    ) -> Option<String> {
        use Event::*;
        match event {
            Moved { player, to, .. } => self.arrival = Some((player, to)),
            Paid { player, to, amount, .. } => {
                self.cash[player.index()] -= amount;
                to.into_iter().for_each(|to| self.cash[to.index()] += amount);
            }
            Received { player, amount, .. }
            | Sold { player, proceeds: amount, .. }
            | HousesSold { player, proceeds: amount, .. }
            | Mortgaged { player, proceeds: amount, .. } => self.cash[player.index()] += amount,
            Bought { player, price: cost, .. }
            | Built { player, cost, .. }
            | Redeemed { player, cost, .. } => self.cash[player.index()] -= cost,
            _ => {}
        }
        match event {
            Bought { block, .. } => _ = self.unsold.remove(&block),
            Sold { block, .. } | Transferred { block, to: None, .. } => {
                _ = self.unsold.insert(block)
            }
            _ => {}
        }
        let (player, block) = self
            .arrival
            .take_if(|_| !matches!(next, Some(Received { reason: Reason::Salary, .. })))?;
        let (price, cash) = (self.board.deed(block)?.price(), self.cash[player.index()]);
        (self.unsold.contains(&block) && cash < price).then(|| {
            format!(
                "{} couldn't afford {} at {}, with {} in cash.",
                roster.name(player),
                panels::name(self.board, block),
                Grouped(price),
                Grouped(cash)
            )
        })
    }
}
