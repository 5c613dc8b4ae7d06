//! What the expert never does, and a hint never advises, whatever the network says.

use super::{Planner, partner::rounds_since_refusal, tuning::ROUNDS_AFTER_REFUSAL};
use crate::{
    board::BlockId,
    game::{Action, Decision, Trade},
    money::Money,
};

impl Planner<'_> {
    pub(super) fn breaks_a_rule(&self, action: Action) -> bool {
        match (action, self.decision) {
            (Action::Accept, Decision::Trade { trade, proposer }) => {
                !self.may_agree_to(trade.reversed(proposer))
            }
            // Bankruptcy is worse than any offer.
            (_, Decision::Debt { .. }) => false,
            (Action::Trade(counter), Decision::Trade { .. }) => !self.may_agree_to(counter),
            (Action::Trade(offer), _) => self.is_waiting() || !self.may_propose(offer),
            _ => false,
        }
    }

    pub(super) fn may_propose(&self, offer: Trade) -> bool {
        self.may_agree_to(offer) && self.classic().short_of_refused(self.seat(), &offer) == 0
    }

    /// Whether it is too soon after a refusal for another offer. Each one in a row adds a round.
    pub(super) fn is_waiting(&self) -> bool {
        let refusals = u64::from(self.classic().trade_records[self.seat().slot()].refusals_met);
        refusals != 0
            && rounds_since_refusal(self.classic(), self.seat()) < ROUNDS_AFTER_REFUSAL + refusals
    }

    /// Whether this street would complete the player's group, and no auction would offer it again.
    pub(super) fn is_last_chance(&self, block: BlockId) -> bool {
        let board = self.game.board();
        !board.rules().auctions()
            && board.streets().contains(block)
            && board.same_group(block).without(block).is_subset(self.me.owned())
    }

    /// For terms that have the player as their proposer.
    fn may_agree_to(&self, terms: Trade) -> bool {
        !self.gives_away(terms) && !self.goes_back(terms)
    }

    /// Whether it gets no property, and less than the bank would lend on those that it gives. A jail
    /// card counts as the fine that it saves.
    fn gives_away(&self, terms: Trade) -> bool {
        let (game, cards) =
            (self.classic(), terms.cards_taken() as Money - terms.cards_given() as Money);
        let gets = cards * game.table.board.rules().jail_fine() - terms.cash();
        let least = (game.face_value_of_all(terms.give) / 2).max((!terms.give.is_empty()).into());
        terms.take.is_empty() && gets < least
    }

    /// Whether a property would change hands twice in a turn, other than as a gift. Every series of
    /// trades that leads back to its start has such a step.
    fn goes_back(&self, terms: Trade) -> bool {
        let again = self.classic().just_traded(self.seat()).overlaps(terms.give.union(terms.take));
        again && !self.is_gift(terms.reversed(self.seat()))
    }
}
