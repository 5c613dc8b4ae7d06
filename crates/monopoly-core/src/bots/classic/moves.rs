//! Choosing a move, where the speed die allows that.

use super::{economy::Economy, market::Market};
use crate::{
    board::{BlockId, BlockType},
    game::{Action, Player},
    money::Money,
};

/// What any property that it can pay for is taken to gain, as a share of its price.
const LEAST_GAIN: f64 = 0.25;
/// What a coin of a bill weighs if it must be raised first.
const RAISED_COIN: f64 = 2.0;

impl Economy<'_> {
    /// Each move that may be chosen, with what it is worth in cash.
    pub fn weighed_moves(&self, me: &Player) -> impl Iterator<Item = (Action, f64)> {
        self.game
            .move_choices()
            .map(|(steps, to)| (Action::Move(steps), self.move_worth(me, steps, to)))
    }

    fn move_worth(&self, me: &Player, steps: u8, to: BlockId) -> f64 {
        let (board, rules) = (self.board, self.board.rules());
        let salary_for =
            |steps: usize| rules.salary() as f64 * steps as f64 / board.length() as f64;
        if let (BlockType::GoToJail, Some(jail)) = (board.type_of(to), board.jail()) {
            let lost_way = salary_for(me.place().index()) - salary_for(jail.index());
            return if self.prefers_jail(me) { 0.0 } else { -(rules.jail_fine() as f64) }
                - lost_way;
        }
        let bill =
            |block| if self.chargeable_blocks(me).contains(block) { self.bill(block) } else { 0.0 };
        let next_throw = (2..=12_u32)
            .map(|sum| f64::from(6 - sum.abs_diff(7)) / 36.0 * bill(board.forward(to, sum).to));
        let prize = if self.game.table.unsold().contains(to) {
            self.purchase_gain(me, to)
        } else {
            let pot = self.game.pot * Money::from(board.type_of(to) == BlockType::Parking);
            (pot + rules.salary() * Money::from(to == BlockId::START && rules.double_salary()))
                as f64
        };
        let raised = (bill(to) - me.cash() as f64).max(0.0);
        salary_for(steps.into()) + prize
            - bill(to)
            - (RAISED_COIN - 1.0) * raised
            - next_throw.sum::<f64>()
    }

    /// A property that it can't pay for would go to a rival at auction, so that gains nothing.
    fn purchase_gain(&self, me: &Player, block: BlockId) -> f64 {
        let price = self.board.deed_of(block).price();
        if price > me.cash() + self.loans(self.spare_properties(me.owned())) {
            return 0.0;
        }
        let market = Market::of(self, me.seat()).without(block);
        self.gain_by(me, block, market, price as f64).max(LEAST_GAIN * price as f64)
    }
}
