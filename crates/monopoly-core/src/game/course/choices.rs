//! What the deciding player may do. `allows` is the one place that says so: both the check of an
//! action and the list of them come from it.

use super::{phase::Phase, state::Course};
use crate::{
    board::BlockSet,
    game::{
        Action, Decision, Refusal,
        action::classic_action,
        listing::{BlockVerb, Listing},
        not_course,
        table::Table,
    },
    money::Money,
};

impl Course {
    #[inline(always)]
    pub fn check_in(&self, phase: Phase, action: Action) -> Result<(), Refusal> {
        if self.allows(phase, action) { Ok(()) } else { Err(self.refusal(action)) }
    }

    #[inline]
    pub(in crate::game) fn listing(&self) -> Listing {
        Listing::new(
            #[inline(always)]
            |action| self.allows(self.phase, action),
            [0; _],
            Default::default(),
            #[inline(always)]
            |verb| self.allowed_blocks(self.phase, verb),
        )
    }

    #[inline(always)]
    fn allows(&self, phase: Phase, action: Action) -> bool {
        use Action::*;
        let player = self.table.mover();
        let deed = self.table.board.deed_of(player.place);
        match action {
            Roll => phase.is_before_roll(),
            EndTurn => phase.is_on_property(),
            Buy => matches!(phase, Phase::Offer) && player.cash() >= deed.price(),
            Build => {
                matches!(phase, Phase::JustBought | Phase::OwnProperty)
                    && self.has_room(player.place)
                    && player.cash() >= deed.house_price()
            }
            Sell(block) => self.allowed_blocks(phase, BlockVerb::Sell).contains(block),
            PlaceHouse(block) => self.allowed_blocks(phase, BlockVerb::PlaceHouse).contains(block),
            classic_action!() => false,
        }
    }

    /// The blocks to which the mover may do this.
    #[inline(always)]
    fn allowed_blocks(&self, phase: Phase, verb: BlockVerb) -> BlockSet {
        let (owned, here) = (self.table.mover().owned(), self.table.mover().place);
        match verb {
            BlockVerb::Sell if phase.is_on_property() => {
                owned.without(here).only_if(self.has_room(here))
            }
            BlockVerb::Sell => {
                owned.only_if(phase.is_before_roll() || matches!(phase, Phase::Debt(_)))
            }
            BlockVerb::PlaceHouse => self.sites().only_if(matches!(phase, Phase::FreeHouse)),
            BlockVerb::BuildOn | BlockVerb::SellHouse | BlockVerb::Mortgage | BlockVerb::Redeem => {
                BlockSet::EMPTY
            }
        }
    }

    /// Whether the mover, on a property in this phase, can do anything but end the turn.
    #[inline(always)]
    pub(super) fn has_choice(&self, phase: Phase) -> bool {
        self.allows(phase, Action::Buy)
            || self.allows(phase, Action::Build)
            || !self.allowed_blocks(phase, BlockVerb::Sell).is_empty()
    }

    /// Roll, spend nothing, and where a property must be picked, pick the dearest.
    #[inline(always)]
    pub fn default_for(&self, decision: Decision) -> Action {
        let dearest = |among| self.table.board.dearest(among);
        match decision {
            Decision::Roll => Action::Roll,
            Decision::FreeHouse => {
                dearest(self.sites()).map_or(Action::EndTurn, Action::PlaceHouse)
            }
            Decision::Debt { .. } => {
                dearest(self.table.mover().owned()).map_or(Action::EndTurn, Action::Sell)
            }
            Decision::Offer { .. } | Decision::JustBought { .. } | Decision::OwnProperty { .. } => {
                Action::EndTurn
            }
            not_course!() => unreachable!("a course game has no such decision"),
        }
    }

    /// What a legal action takes from the mover's cash: negative if it brings some.
    pub fn cost_of(&self, action: Action) -> Money {
        use Action::*;
        let Table { board, holdings, .. } = &self.table;
        match action {
            Buy => board.deed_of(self.table.mover().place).price(),
            Build => board.deed_of(self.table.mover().place).house_price(),
            Sell(block) => -board.deed_of(block).proceeds(holdings.houses(block)),
            Roll | EndTurn | PlaceHouse(_) => 0,
            classic_action!() => 0,
        }
    }
}
