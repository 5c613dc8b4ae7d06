//! The plans of the course game: what to buy and build, and what to sell for it.

use alloc::{vec, vec::Vec};

use super::{Candidate, Plan, Planner, after, building::Steps};
use crate::{
    board::{BlockId, income::course::BoardFigures},
    game::{Action, Decision, Game, not_course},
    money::Money,
};

impl Planner<'_> {
    /// There is at least one. A sale before the roll is never among them, since it can wait for the need.
    pub(super) fn course_plans(&self) -> Vec<Candidate> {
        match self.decision {
            Decision::Roll => Vec::from_iter(self.single(Action::Roll)),
            Decision::Offer { .. } | Decision::JustBought { .. } | Decision::OwnProperty { .. } => {
                self.investments()
            }
            Decision::FreeHouse | Decision::Debt { .. } | not_course!() => {
                self.game.legal_actions().filter_map(|action| self.single(action)).collect()
            }
        }
    }

    /// Doing nothing more, and each amount that the cash allows, alone or after sales.
    fn investments(&self) -> Vec<Candidate> {
        let mut plans = Vec::from_iter(self.single(Action::EndTurn));
        let mut others: Vec<_> = self.me.owned().without(self.me.place()).iter().collect();
        others.sort_by(|&a, &b| self.rent_per_coin(a).total_cmp(&self.rent_per_coin(b)));
        // One property of any, or several of the poorest.
        let sales = others.chunks(1).chain((2..=others.len()).map(|count| &others[..count]));
        for sold in [&[][..]].into_iter().chain(sales) {
            plans.extend(self.investments_after(sold).unwrap_or_default());
        }
        plans
    }

    /// Those that need all of these sales.
    fn investments_after(&self, sold: &[BlockId]) -> Option<Vec<Candidate>> {
        let (mut steps, mut plans) = (Steps::from(self.game), vec![]);
        sold.iter().try_for_each(|&block| steps.take(Action::Sell(block)))?;
        let last_sale = sold.last().map_or(Money::MAX, |&block| self.proceeds(block));
        let is_mine = |game: &Game| game.turns_played() == self.game.turns_played();
        while is_mine(&steps.game)
            && steps.take(Action::Buy).or_else(|| steps.take(Action::Build)).is_some()
        {
            if steps.game.player(self.seat()).cash() < last_sale {
                let ended = is_mine(&steps.game).then(|| after(&steps.game, Action::EndTurn));
                let ended = ended.flatten().unwrap_or_else(|| steps.game.clone());
                plans.push(self.candidate(steps.first?, Plan::Single, ended));
            }
        }
        Some(plans)
    }

    fn proceeds(&self, block: BlockId) -> Money {
        self.game.board().deed_of(block).proceeds(self.game.houses(block))
    }

    fn rent_per_coin(&self, block: BlockId) -> f64 {
        let incomes = BoardFigures::of(self.game.board()).property_income(block).incomes;
        incomes[usize::from(self.game.houses(block))] / self.proceeds(block).max(1) as f64
    }
}
