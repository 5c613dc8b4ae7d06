//! What the deciding player may do.

use super::{phase::Phase, state::Course};
use crate::{
    game::{Action, Decision, Refusal, listing::Listing, table::Table},
    money::Money,
};

impl Course {
    pub(in crate::game) fn listing(&self) -> Listing {
        Listing::new(
            &[Action::Roll, Action::Buy, Action::Build, Action::EndTurn],
            &[Action::PlaceHouse, Action::Sell],
            self.table.mover().owned(),
            |action| self.check_in(self.phase, action).is_ok(),
        )
    }

    /// Roll, spend nothing, and where a property must be picked, pick the dearest.
    #[inline(always)]
    pub fn default_for(&self, decision: Decision) -> Action {
        let dearest = |among| self.table.board.dearest(among);
        match decision {
            Decision::Roll => Some(Action::Roll),
            Decision::FreeHouse => dearest(self.sites()).map(Action::PlaceHouse),
            Decision::Debt { .. } => dearest(self.table.mover().owned()).map(Action::Sell),
            _ => None,
        }
        .unwrap_or(Action::EndTurn)
    }

    /// The one place that says what is legal.
    #[inline(always)]
    pub fn check_in(&self, phase: Phase, action: Action) -> Result<(), Refusal> {
        use Action::{Build, Buy, EndTurn, PlaceHouse, Roll, Sell};
        use Phase::{JustBought, NewTurn, Offer, OwnProperty};

        let player = self.table.mover();
        let deed = self.table.board.deed_of(player.place);
        match (phase, action) {
            (Phase::Over(_), _) => Err(Refusal::GameOver),
            (Phase::MoveDie | Phase::TravelDie { .. }, _) => Err(Refusal::AwaitingDie),
            (Phase::Card, _) => Err(Refusal::AwaitingCard),

            (_, Sell(block) | PlaceHouse(block)) if !player.owned().contains(block) => {
                Err(Refusal::NotOwner { block })
            }

            (Phase::FreeHouse, PlaceHouse(block)) if self.has_room(block) => Ok(()),
            (Phase::FreeHouse, PlaceHouse(block)) => Err(Refusal::NoRoom { block }),
            (Phase::FreeHouse, _) => Err(Refusal::FreeHouseFirst),
            (_, PlaceHouse(_)) => Err(Refusal::NoFreeHouse),

            (Phase::Debt(_), Sell(_)) => Ok(()),
            (Phase::Debt(debt), _) => Err(Refusal::DebtFirst { amount: debt.amount }),

            (NewTurn | Phase::Roll, Roll | Sell(_)) => Ok(()),
            (NewTurn | Phase::Roll, Buy | Build | EndTurn) => Err(Refusal::RollFirst),

            (Offer | JustBought | OwnProperty, Roll) => Err(Refusal::AlreadyRolled),
            (Offer | JustBought | OwnProperty, EndTurn) => Ok(()),
            (_, Sell(_) | Buy | Build) if !self.has_room(player.place) => {
                Err(Refusal::NoRoom { block: player.place })
            }
            (_, Sell(block)) if block == player.place => Err(Refusal::JustReached),
            (_, Sell(_)) => Ok(()),
            (Offer, Buy) => player.check_cash(deed.price()),
            (Offer, Build) => Err(Refusal::BuyFirst),
            (JustBought | OwnProperty, Buy) => Err(Refusal::AlreadyOwned),
            (JustBought | OwnProperty, Build) => player.check_cash(deed.house_price()),
            _ => Err(Refusal::OtherRuleset),
        }
    }

    /// What a legal action takes from the mover's cash: negative if it brings some.
    pub fn cost_of(&self, action: Action) -> Money {
        let Table { board, holdings, .. } = &self.table;
        match action {
            Action::Buy => board.deed_of(self.table.mover().place).price(),
            Action::Build => board.deed_of(self.table.mover().place).house_price(),
            Action::Sell(block) => -board.deed_of(block).proceeds(holdings.houses(block)),
            _ => 0,
        }
    }

    /// Whether the mover, on a property in this phase, can do anything but end the turn.
    #[inline(always)]
    pub(super) fn has_choice(&self, phase: Phase) -> bool {
        let allows = |action| self.check_in(phase, action).is_ok();
        let player = self.table.mover();
        // If one other property can be sold, all can.
        let other = player.owned().without(player.place).first();
        allows(Action::Buy)
            || allows(Action::Build)
            || other.is_some_and(|block| allows(Action::Sell(block)))
    }
}
