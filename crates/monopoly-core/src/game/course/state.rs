use super::phase::Phase;
use crate::{
    board::{BlockId, BlockSet, MAX_HOUSES},
    game::{
        Decision, Draw, Observer, Outcome, Purpose, Status,
        table::{Debt, Table},
    },
    seat::Seat,
};

/// A course game. Every decision in it is the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Course {
    pub table: Table,
    pub phase: Phase,
    /// The properties with no room for another house.
    full: BlockSet,
}

impl Course {
    /// Begins a turn at a checked table, and plays up to the first decision.
    pub fn begin(table: Table, observer: &mut (impl Observer + ?Sized)) -> Self {
        let full = table.board.properties().filter(|&id| table.holdings.houses(id) == MAX_HOUSES);
        let mut game = Self { full: full.collect(), table, phase: Phase::NewTurn };
        match game.table.last_solvent() {
            Some(outcome) => game.finish(outcome, observer),
            None => game.skip_lost_turns(observer),
        }
        game
    }

    #[inline(always)]
    pub fn status_in(&self, phase: Phase) -> Status {
        let block = self.table.mover().place();
        let deed = self.table.board.deed_of(block);
        let decision = match phase {
            Phase::NewTurn | Phase::Roll => Decision::Roll,
            Phase::Offer => Decision::Offer { block, price: deed.price() },
            Phase::JustBought => Decision::JustBought { block, house_price: deed.house_price() },
            Phase::OwnProperty => Decision::OwnProperty { block, house_price: deed.house_price() },
            Phase::FreeHouse => Decision::FreeHouse,
            Phase::Debt(Debt { amount, creditor, reason }) => {
                Decision::Debt { amount, creditor, reason }
            }
            Phase::MoveDie => return Status::Chance(Draw::Die(Purpose::Move)),
            Phase::TravelDie { .. } => return Status::Chance(Draw::Die(Purpose::TimeTravel)),
            Phase::Card => return Status::Chance(Draw::Card),
            Phase::Over(outcome) => return Status::Over(outcome),
        };
        Status::Decision(self.table.turn_of, decision)
    }

    #[inline]
    pub const fn decider(&self) -> Seat {
        self.table.turn_of
    }

    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// The mover's properties that can take another house.
    #[inline]
    pub fn sites(&self) -> BlockSet {
        self.table.mover().owned().difference(self.full)
    }

    #[inline]
    pub(super) fn has_room(&self, block: BlockId) -> bool {
        !self.full.contains(block)
    }

    #[inline]
    pub(super) fn set_houses(&mut self, block: BlockId, houses: u8) {
        self.table.holdings.set_houses(block, houses);
        let others = self.full.without(block);
        self.full = if houses == MAX_HOUSES { others.with(block) } else { others };
    }
}
