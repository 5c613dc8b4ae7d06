//! Finding a sale that would save a debtor. It is advice, and no rule depends on it.

use super::state::Classic;
use crate::{game::Trade, seat::Seat};

impl Classic {
    /// The sale to this buyer that would just let a hopeless debtor pay, if the buyer has the cash.
    ///
    /// It holds as few properties as fetch that price at their face value, or else all that the
    /// debtor has. Any buildings on their groups must be sold before it can be offered.
    pub fn rescuing_sale(&self, buyer: Seat) -> Option<Trade> {
        let (debtor, debt) = self.open_debt().filter(|&(debtor, _)| debtor != buyer)?;
        let (player, mut sale) = (self.player(debtor), Trade::with(buyer));
        let loose = player.owned().difference(self.complete);
        let mut blocks = loose.iter().chain(player.owned().difference(loose).iter());
        // Each property that is sold can no longer be mortgaged, so the price must make up for that.
        let (mut price, mut face_value) = (debt.amount - self.raisable(debtor), 0);
        while face_value < price {
            if let Some(block) = blocks.next() {
                let loan = self.table.board.deed_of(block).mortgage();
                price += if self.mortgaged.contains(block) { 0 } else { loan };
                face_value += self.face_value_of(block);
                sale = sale.give(block);
            } else if sale.cards_given() < player.jail_cards().len() {
                face_value += self.table.board.rules().jail_fine();
                sale = sale.give_card();
            } else {
                break;
            }
        }
        let cost = price + self.interest_on(sale.give);
        (price > 0 && cost <= self.player(buyer).cash()).then(|| sale.pay(-price))
    }
}
