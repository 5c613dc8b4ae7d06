//! Standing orders, which spare a person questions.

use alloc::vec::Vec;

use super::{controller::Controller, history::Step, live::Session};
use crate::{
    board::BlockId,
    game::{Action, Decision, Event, Game, Refusal},
    money::Money,
    seat::Seat,
};

/// One person's standing orders: see [`Move`](super::Move). Show them to no one else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Orders {
    /// Classic: their limit for the auction that is under way.
    pub bid_up_to: Option<Money>,
    /// Whether their turns end by themselves.
    pub auto_end: bool,
}

impl Session {
    /// A seat's standing orders, for that seat's eyes alone.
    #[must_use]
    pub fn orders(&self, player: Seat) -> Orders {
        self.orders.get(player.index()).copied().unwrap_or_default()
    }

    /// What the orders of the deciding person answer, if they answer.
    pub(super) fn ordered_action(&self) -> Option<Action> {
        let (seat, decision) = self.game.due()?;
        let Orders { bid_up_to, auto_end } = self.orders[seat.index()];
        let could_improve = || {
            let mut legal = self.game.legal_actions();
            legal.any(|it| matches!(it, Action::Build | Action::BuildOn(_) | Action::Redeem(_)))
        };
        if self.seats[seat.index()].controller != Controller::Human {
            None
        } else if let (Some(limit), Some(_)) = (bid_up_to, auctioned(&self.game)) {
            let least = self.game.legal_bids().map(|bids| *bids.start());
            Some(least.filter(|&bid| bid <= limit).map_or(Action::Pass, Action::Bid))
        } else {
            let is_last = matches!(
                decision,
                Decision::End | Decision::JustBought { .. } | Decision::OwnProperty { .. }
            );
            let may_end = || self.game.board().rules().any_time() || !could_improve();
            (auto_end && is_last && may_end()).then_some(Action::EndTurn)
        }
    }

    pub(super) fn check_limit(&self, player: Seat, first: &[Action]) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        if !first.is_empty() {
            self.check_moment_for(player)?;
        }
        first.iter().try_for_each(|&action| game.act_for(player, action, &mut ()))?;
        auctioned(&game).map(drop).ok_or(Refusal::NoAuction)
    }

    /// If they are asked now, the order's first answer is their own move, which undo can take back.
    pub(super) fn bid_up_to(
        &mut self,
        player: Seat,
        first: &[Action],
        limit: Money,
        events: &mut Vec<Event>,
    ) {
        self.carry_out(player, first, events);
        self.orders[player.index()].bid_up_to = Some(limit);
        if let Some(action) = self.ordered_action().filter(|_| self.game.decider() == player) {
            self.record(
                if first.is_empty() { Step::Act(action) } else { Step::ActInSameMove(action) },
                events,
            );
        }
    }

    /// A limit is for one auction alone.
    pub(super) fn end_limits(&mut self, before: &Game) {
        if auctioned(before) != auctioned(&self.game) {
            self.orders.iter_mut().for_each(|orders| orders.bid_up_to = None);
        }
    }
}

pub(super) fn auctioned(game: &Game) -> Option<BlockId> {
    Some(game.classic()?.auction()?.block)
}
