//! What any player may do now, or why not.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{
    action::Action,
    listing::{BlockVerb, PlainAction},
    refusal::Refusal,
    state::{Game, with_ruleset},
};
use crate::{board::BlockId, money::Money, seat::Seat};

/// One button of a [menu](Game::menu).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MenuItem {
    /// What it does.
    pub action: Action,
    /// What it takes from the player's cash, as [`Game::cost_of`] gives it. It is 0 if the action
    /// is refused.
    pub cost: Money,
    /// Why the player can't do it now, if they can't.
    pub refusal: Option<Refusal>,
}

impl Game {
    /// Every action that a front end could show to a player, each with its cost or its refusal.
    ///
    /// These are the rule set's plain actions, the listed bids and moves, and each action on each property
    /// of the player's. Those with no refusal are just the [legal ones](Self::legal_actions_for).
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, Game, Seat, game::Refusal};
    ///
    /// let walk = BlockId(39);
    /// let game = Game::builder(&Board::classic(), 2).property(Seat(0), walk, 0).build()?;
    /// let item = |action| game.menu(Seat(0)).into_iter().find(|item| item.action == action).unwrap();
    /// assert_eq!(item(Action::Mortgage(walk)).cost, -200);
    /// assert!(matches!(item(Action::BuildOn(walk)).refusal, Some(Refusal::GroupIncomplete { .. })));
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    #[must_use]
    pub fn menu(&self, player: Seat) -> Vec<MenuItem> {
        let owned = self.players().get(player.index()).map(|it| it.owned()).unwrap_or_default();
        let plain = PlainAction::ALL.iter().map(|plain| plain.action());
        let bids = self
            .legal_actions()
            .filter(|action| matches!(action, Action::Bid(_) | Action::Move(_)));
        let on_blocks =
            BlockVerb::ALL.iter().flat_map(|verb| owned.iter().map(|block| verb.on(block)));
        let item = |action| {
            let cost = self
                .check_for(player, action)
                .map(|()| with_ruleset!(&self.state, state => state.cost_of(action)));
            MenuItem { action, cost: cost.unwrap_or(0), refusal: cost.err() }
        };
        let ruleset = self.board().rules().ruleset();
        plain
            .chain(bids)
            .chain(on_blocks)
            .filter(|action| action.is_of(ruleset))
            .map(item)
            .collect()
    }

    /// Classic: the block that the mover would reach by this choice of the speed die, if it is one.
    #[must_use]
    pub fn destination(&self, steps: u8) -> Option<BlockId> {
        self.classic()?.move_choices().find(|choice| choice.0 == steps).map(|choice| choice.1)
    }

    /// Classic: the amounts that the deciding player may bid. It is `None` outside an auction, and
    /// for a player whose cash doesn't cover the lowest bid.
    #[must_use]
    pub fn legal_bids(&self) -> Option<RangeInclusive<Money>> {
        self.classic()
            .and_then(|classic| classic.bids_in(classic.phase))
            .filter(|bids| !bids.is_empty())
    }

    /// Whether the deciding player couldn't beat the high bid even by raising all that they can.
    pub(crate) fn is_decider_outbid(&self) -> bool {
        self.classic().is_some_and(|classic| {
            let is_outbid = |bids: RangeInclusive<Money>| match classic.phase.allows_raising_cash()
            {
                true => classic.raisable(self.decider()) < *bids.start(),
                false => bids.is_empty(),
            };
            classic.bids_in(classic.phase).is_some_and(is_outbid)
        })
    }
}
