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
        let price = |sale: &Trade| debt.amount - self.raisable_after(debtor, sale);
        let loose = player.owned().difference(self.complete);
        let mut blocks = loose.iter().chain(player.owned().difference(loose).iter());
        while self.face_value(&sale) < price(&sale) {
            sale = match blocks.next() {
                Some(block) => sale.give(block),
                None if sale.cards_given() < player.jail_cards().len() => sale.give_card(),
                None => break,
            };
        }
        let cost = price(&sale) + self.interest_on(sale.give);
        (price(&sale) > 0 && cost <= self.player(buyer).cash()).then(|| sale.pay(-price(&sale)))
    }
}
