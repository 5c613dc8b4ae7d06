//! Choosing between paying and drawing another card.

use super::economy::Economy;
use crate::{
    board::{BlockId, Effect},
    game::{Player, classic::Phase},
    money::Money,
};

impl Economy<'_> {
    /// Whether the other pile's next card is expected to cost more than this.
    pub fn prefers_paying(&self, me: &Player, amount: Money) -> bool {
        let Phase::PayOrDraw(_, pile) = self.game.phase else { return false };
        let cards = self.game.piles[pile as usize].next();
        let costs =
            cards.iter().map(|card| self.card_cost(me, self.board.deck()[card.index()].effect()));
        amount <= me.cash()
            && self.game.may_draw(pile)
            && costs.sum::<f64>() > amount as f64 * cards.len() as f64
    }

    fn card_cost(&self, me: &Player, effect: Effect) -> f64 {
        use Effect::*;
        let (board, rules, from) = (self.board, self.board.rules(), me.place());
        let others = self.game.table.holdings.seats_left() as Money - 1;
        let bill = |block: BlockId| {
            if self.chargeable_blocks(me).contains(block) { self.bill(block) as Money } else { 0 }
        };
        let cost = match effect {
            Advance(_) | NearestRailroad(_) | NearestUtility(_) => {
                let hop = board.forward(from, board.steps_ahead(from, effect).unwrap_or(0));
                bill(hop.to) - rules.salary() * Money::from(hop.laps)
            }
            Back(steps) => bill(board.backward(from, steps).to),
            BackTo(block) => bill(block),
            GoToJail => rules.jail_fine(),
            JailFree => -rules.jail_fine() / 2,
            PayBank(amount) => amount,
            Collect(amount) => -amount,
            PayEach(amount) => amount * others,
            CollectEach(amount) => -amount * others,
            Repairs { house, hotel } => self.game.repairs(house, hotel),
            // Its pile is spent for this throw, so drawing again costs nothing.
            PayOrDraw(_) => 0,
            FreeHouse | TimeTravel(_) | PayOpponent(_) => 0,
        };
        cost as f64
    }
}
