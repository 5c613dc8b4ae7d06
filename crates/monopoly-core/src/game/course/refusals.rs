//! Why an action isn't allowed. Whether it is, `choices` alone decides.

use super::{phase::Phase, state::Course};
use crate::game::{Action, Refusal, action::classic_action};

impl Course {
    /// The reason for refusing an action that isn't allowed now.
    #[cold]
    pub(super) fn refusal(&self, action: Action) -> Refusal {
        use Action::{Build, Buy, EndTurn, PlaceHouse, Roll, Sell};
        let (phase, player) = (self.phase, self.table.mover());
        let open_question = match phase {
            Phase::Over(_) => return Refusal::GameOver,
            Phase::MoveDie | Phase::TravelDie { .. } => return Refusal::AwaitingDie,
            Phase::Card => return Refusal::AwaitingCard,
            Phase::FreeHouse => Some(Refusal::FreeHouseFirst),
            Phase::Debt(debt) => Some(Refusal::DebtFirst { amount: debt.amount }),
            Phase::NewTurn
            | Phase::Roll
            | Phase::Offer
            | Phase::JustBought
            | Phase::OwnProperty => None,
        };
        match (action, open_question) {
            (Sell(block) | PlaceHouse(block), _) if !player.owned().contains(block) => {
                Refusal::NotOwner { block }
            }
            (PlaceHouse(block), _) if phase == Phase::FreeHouse => Refusal::NoRoom { block },
            (PlaceHouse(_), _) => Refusal::NoFreeHouse,
            (_, Some(question)) => question,

            (classic_action!(), None) => Refusal::OtherRuleset,
            (Roll, None) => Refusal::AlreadyRolled,
            (EndTurn, None) => Refusal::RollFirst,
            (Buy | Build, None) if phase.is_before_roll() => Refusal::RollFirst,
            (Sell(_) | Buy | Build, None) if !self.has_room(player.place) => {
                Refusal::NoRoom { block: player.place }
            }
            (Sell(_), None) => Refusal::JustReached,
            (Build, None) if phase == Phase::Offer => Refusal::BuyFirst,
            (Buy, None) if phase != Phase::Offer => Refusal::AlreadyOwned,
            (Buy | Build, None) => {
                Refusal::NotEnoughCash { price: self.cost_of(action), cash: player.cash() }
            }
        }
    }
}
