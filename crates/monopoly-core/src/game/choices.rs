//! What the deciding player may do.

use super::{action::Action, phase::Phase, refusal::Refusal, state::Game};
use crate::{board::BlockSet, money::Money};

impl Game {
    /// Every action that [`act`](Self::act) accepts now: none, unless a decision is due.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let plain = [Action::Roll, Action::Buy, Action::Build, Action::EndTurn];
        let plain = plain.map(|action| self.check(action).is_ok().then_some(action));
        let allowed = |action: fn(_) -> Action| {
            let owned = self.mover().properties();
            owned
                .filter(|&block| self.check(action(block)).is_ok())
                .collect::<BlockSet>()
                .iter()
                .map(action)
        };
        plain.into_iter().flatten().chain(allowed(Action::PlaceHouse)).chain(allowed(Action::Sell))
    }

    /// Whether [`act`](Self::act) would accept this action now.
    ///
    /// # Errors
    ///
    /// The reason why it wouldn't.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_in(self.phase, action)
    }

    #[inline(always)]
    pub(super) fn check_in(&self, phase: Phase, action: Action) -> Result<(), Refusal> {
        use Action::{Build, Buy, EndTurn, PlaceHouse, Roll, Sell};
        use Phase::{JustBought, NewTurn, Offer, OwnProperty};

        let player = self.mover();
        let deed = self.board.deed_of(player.place);
        let affordable = |price: Money| match player.cash {
            cash if cash < price => Err(Refusal::NotEnoughCash { price, cash }),
            _ => Ok(()),
        };
        match (phase, action) {
            (Phase::Over(_), _) => Err(Refusal::GameOver),
            (Phase::MoveDie | Phase::TravelDie { .. }, _) => Err(Refusal::AwaitingDie),
            (Phase::Card, _) => Err(Refusal::AwaitingCard),

            (_, Sell(block) | PlaceHouse(block)) if !player.properties.contains(block) => {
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
            (_, Sell(block)) if block == player.place => Err(Refusal::JustReached),
            (_, Sell(_)) => Ok(()),
            (Offer, Buy) => affordable(deed.price()),
            (Offer, Build) => Err(Refusal::BuyFirst),
            (JustBought | OwnProperty, Buy) => Err(Refusal::AlreadyOwned),
            (JustBought | OwnProperty, Build) => affordable(deed.house_price()),
        }
    }

    /// Whether the current player, on a property in this phase, can do anything but end the turn.
    #[inline(always)]
    pub(super) fn has_choice(&self, phase: Phase) -> bool {
        let player = self.mover();
        let deed = self.board.deed_of(player.place);
        let price = if matches!(phase, Phase::Offer) { deed.price() } else { deed.house_price() };
        let can_sell = !player.properties.without(player.place).is_empty();
        self.has_room(player.place) && (can_sell || player.cash >= price)
    }
}
