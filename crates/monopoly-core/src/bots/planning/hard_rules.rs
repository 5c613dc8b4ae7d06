//! What the expert never does in a trade, and a hint never advises, whatever the network says.

use super::{Planner, partner::rounds_since_refusal, tuning::ROUNDS_AFTER_REFUSAL};
use crate::game::{Action, Decision, Trade};

impl Planner<'_> {
    pub(super) fn breaks_a_rule(&self, action: Action) -> bool {
        match (action, self.decision) {
            (Action::Accept, Decision::Trade { trade, proposer }) => {
                pays_to_be_rid(trade.reversed(proposer))
            }
            // Bankruptcy is worse than any offer.
            (_, Decision::Debt { .. }) => false,
            (Action::Trade(counter), Decision::Trade { .. }) => pays_to_be_rid(counter),
            (Action::Trade(offer), _) => self.is_waiting() || !self.may_propose(offer),
            _ => false,
        }
    }

    pub(super) fn may_propose(&self, offer: Trade) -> bool {
        !pays_to_be_rid(offer) && self.classic.short_of_refused(self.seat(), &offer) == 0
    }

    /// Whether it is too soon after a refusal for another offer. Each one in a row adds a round.
    pub(super) fn is_waiting(&self) -> bool {
        let refusals = u64::from(self.classic.trade_records[self.seat().slot()].refusals_met);
        refusals != 0
            && rounds_since_refusal(self.classic, self.seat()) < ROUNDS_AFTER_REFUSAL + refusals
    }
}

/// Whether the proposer of these terms gets nothing at all.
fn pays_to_be_rid(terms: Trade) -> bool {
    terms.take.is_empty() && terms.cards_taken() == 0 && terms.cash() >= 0
}
