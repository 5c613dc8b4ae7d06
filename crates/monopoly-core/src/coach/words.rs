//! The words for a hint's plans and a review's mistakes.

use alloc::{format, string::String};

use super::{Choice, Mistake, Plan};
use crate::{
    board::{BlockId, Group},
    game::{Action, Decision},
    name::count,
    narration::Narrator,
};

impl Narrator {
    /// A choice of a hint in a player's words, such as `bid up to 215, then let it go`. None is a
    /// command: what to send for it is in [`Hint::lines`](super::Hint::lines).
    #[must_use]
    pub fn plan(&self, choice: &Choice) -> String {
        self.plan_words(choice.action, choice.plan)
    }

    /// A mistake of a review, with the loss, the better move and the reason.
    #[must_use]
    pub fn mistake(&self, mistake: &Mistake) -> String {
        let played = match (mistake.played, mistake.decision) {
            (Action::Trade(trade), _) => {
                let (given, taken) = self.terms(&trade);
                format!("gave {} {given} for {taken}", self.object(Some(trade.partner())))
            }
            (Action::Accept | Action::Pass, Decision::Trade { trade, .. }) => {
                let (gets, gives) = self.terms(&trade);
                format!(
                    "{} {gets} for {gives}",
                    if mistake.played == Action::Accept { "accepted" } else { "refused" }
                )
            }
            _ => self.past_words(mistake.played, mistake.decision),
        };
        let better = match (mistake.better, mistake.decision) {
            (Action::Pass, Decision::Trade { .. }) => "refuse".into(),
            (Action::Roll, Decision::Jail) => "throw for doubles".into(),
            _ => self.plan_words(mistake.better, mistake.plan),
        };
        format!(
            "Turn {}: {played}, which cost {:.0} points. Better: {better}. {}",
            mistake.turn,
            100.0 * mistake.loss,
            mistake.reason
        )
    }

    fn group_name(&self, street: BlockId) -> &str {
        self.board.group_of(street).map_or("", Group::name)
    }

    fn plan_words(&self, first: Action, plan: Plan) -> String {
        match (plan, first) {
            (Plan::Offer { trade }, _) => self.label(trade.into()),
            (Plan::Single, _) => self.label(first),
            (Plan::Buy, Action::Buy) => "buy".into(),
            (Plan::Buy, _) => "mortgage, and buy".into(),
            (Plan::BidUpTo { limit }, Action::Pass) => {
                format!("auction it, and bid up to {}", self.board.money(limit))
            }
            (Plan::BidUpTo { limit }, _) => {
                format!("bid up to {}, then let it go", self.board.money(limit))
            }
            (Plan::Build { street, buildings: 0 }, _) => {
                format!("redeem {}", self.group_name(street))
            }
            (Plan::Build { street, buildings }, _) => format!(
                "add {} to {}",
                count(buildings.into(), "building"),
                self.group_name(street)
            ),
        }
    }

    /// What an action did, in the past tense.
    fn past_words(&self, action: Action, decision: Decision) -> String {
        let name = |block| self.board.name_of(block);
        match (action, decision) {
            (Action::Buy, Decision::Offer { block, .. }) => format!("bought {}", name(block)),
            (Action::Pass | Action::EndTurn, Decision::Offer { block, .. }) => {
                format!("didn't buy {}", name(block))
            }
            (Action::Bid(bid), Decision::Auction { block, .. }) => {
                format!("bid {} for {}", self.board.money(bid), name(block))
            }
            (Action::Pass, Decision::Auction { block, high_bid, .. }) => {
                format!("let {} go at a bid of {}", name(block), self.board.money(high_bid))
            }
            (Action::EndTurn, _) => "ended the turn".into(),
            (Action::Roll, Decision::Jail) => {
                format!("threw for doubles in {}", self.board.jail_name())
            }
            (Action::PayFine | Action::UseCard, Decision::Jail) => {
                format!("left {}", self.board.jail_name())
            }
            (
                Action::Build,
                Decision::JustBought { block, .. } | Decision::OwnProperty { block, .. },
            )
            | (Action::BuildOn(block) | Action::PlaceHouse(block), _) => {
                format!("built on {}", name(block))
            }
            (Action::Sell(block), _) => format!("sold {}", name(block)),
            (Action::SellHouse(block), _) => format!("sold a building on {}", name(block)),
            (Action::Mortgage(block), _) => format!("mortgaged {}", name(block)),
            (Action::Redeem(block), _) => format!("redeemed {}", name(block)),
            _ => format!("chose {action}"),
        }
    }
}
