//! A sentence for each event.

use alloc::{format, string::String};

use super::narrator::{Narrator, buildings};
use crate::{
    board::{BlockId, Deed},
    game::{Arrest, EndReason, Event, Outcome, Purpose, Reason, Release},
    money::{Grouped, Money},
    name::count,
    ruleset::Ruleset,
    seat::Seat,
};

/// A sentence in parts, so that several about one player can be joined.
pub(super) enum Sentence {
    /// A player and what they did, with no full stop.
    About(Seat, String),
    /// One that always stands as it is.
    Whole(String),
}

impl Narrator {
    /// One line for an event.
    #[must_use]
    pub fn tell(&self, event: Event) -> String {
        self.write_out(self.sentence(event))
    }

    pub(super) fn write_out(&self, sentence: Sentence) -> String {
        match sentence {
            Sentence::About(player, clause) => format!("{} {clause}.", self.name(player)),
            Sentence::Whole(text) => text,
        }
    }

    pub(super) fn sentence(&self, event: Event) -> Sentence {
        let block = |id: BlockId| self.board.name_of(id);
        // Everything is in the past tense, where "You" takes the same verb as any other name.
        let (player, clause) = match event {
            Event::TurnStarted { turn, player } => {
                return Sentence::Whole(format!("Turn {turn}: {}", self.name(player)));
            }
            Event::GameOver { outcome } => return Sentence::Whole(self.ending(outcome)),
            Event::Waited { player, remaining: 0 } => (player, "sat out this turn".into()),
            Event::Waited { player, remaining } => {
                (player, format!("sat out this turn, with {remaining} more to wait"))
            }
            Event::Rolled { player, value, .. } => {
                return Sentence::Whole(format!("{} rolled the dice: {value}", self.name(player)));
            }
            Event::Moved { player, to, .. } => (player, format!("moved to {}", block(to))),
            Event::Received { player, amount, reason: Reason::Salary } => {
                let start = match self.board.rules().ruleset() {
                    Ruleset::Course => "Start",
                    Ruleset::Classic => block(BlockId::START),
                };
                (player, format!("collected a salary of {} at {start}", Grouped(amount)))
            }
            Event::Received { player, amount, reason: Reason::Pot } => {
                (player, format!("took the pot of {}", Grouped(amount)))
            }
            Event::Received { player, amount, .. } => {
                (player, format!("took {} from the bank", Grouped(amount)))
            }
            Event::Paid { player, to, amount, reason, .. } => {
                (player, self.payment(amount, reason, to))
            }
            Event::Bought { player, block: id, price } => {
                (player, format!("bought {} for {}", block(id), Grouped(price)))
            }
            Event::Built { player, block: id, houses: Deed::HOTEL, cost } => {
                (player, format!("built a hotel on {} for {}", block(id), Grouped(cost)))
            }
            Event::Built { player, block: id, houses, cost } => {
                let price = if cost == 0 { "free".into() } else { format!("{}", Grouped(cost)) };
                (player, format!("built house {houses} on {} for {price}", block(id)))
            }
            Event::Sold { player, block: id, proceeds } => {
                (player, format!("sold {} to the bank for {}", block(id), Grouped(proceeds)))
            }
            Event::CardDrawn { player, card } => match self.board.deck().get(card.index()) {
                Some(card) => {
                    (player, format!("drew {}: {}", card.name(), self.effect(card.effect())))
                }
                None => (player, "drew a card".into()),
            },

            Event::Punished { player, turns } => {
                (player, format!("must wait {}", count(turns as usize, "turn")))
            }
            Event::Resigned { player } => (player, "resigned".into()),
            Event::Bankrupt { player, debt: 0, .. } => (player, "went bankrupt".into()),
            Event::Bankrupt { player, debt, creditor } => (
                player,
                format!(
                    "went bankrupt on a debt of {} to {}",
                    Grouped(debt),
                    self.object(creditor)
                ),
            ),
            Event::Thrown { player, dice: [a, b], purpose } => {
                let remark = match purpose {
                    Purpose::Rent => " for the rent",
                    _ if a == b => ", a double",
                    Purpose::Jail => " in jail, no double",
                    Purpose::Move | Purpose::TimeTravel | Purpose::Decision => "",
                };
                (player, format!("threw {a} and {b}{remark}"))
            }
            Event::Jailed { player, reason: Arrest::Doubles } => {
                (player, "went to jail for a third double".into())
            }
            Event::Jailed { player, .. } => (player, "went to jail".into()),
            Event::Released { player, how: Release::Card } => {
                (player, "used a card to leave jail".into())
            }
            Event::Released { player, .. } => (player, "left jail".into()),
            Event::Passed { player } => (player, "passed".into()),
            Event::AuctionStarted { block: id } => {
                return Sentence::Whole(format!("{} is up for auction.", block(id)));
            }
            Event::Bid { player, amount } => (player, format!("bid {}", Grouped(amount))),
            Event::HousesSold { player, block: id, houses, proceeds } => {
                let left = buildings(houses);
                (
                    player,
                    format!(
                        "sold buildings on {} for {}, leaving {left}",
                        block(id),
                        Grouped(proceeds)
                    ),
                )
            }
            Event::Mortgaged { player, block: id, proceeds } => {
                (player, format!("mortgaged {} for {}", block(id), Grouped(proceeds)))
            }
            Event::Redeemed { player, block: id, cost } => {
                (player, format!("redeemed {} for {}", block(id), Grouped(cost)))
            }
            Event::Proposed { player, trade } => {
                let (offered, asked) = self.terms(&trade);
                (
                    player,
                    format!("offered {} {offered} for {asked}", self.object(Some(trade.partner()))),
                )
            }
            Event::Accepted { player } => (player, "accepted".into()),
            Event::Transferred { from, to, block: id } => {
                (from, format!("handed {} to {}", block(id), self.object(to)))
            }
            Event::CardTransferred { from, to, .. } => {
                (from, format!("handed a jail card to {}", self.object(to)))
            }
        };
        Sentence::About(player, clause)
    }

    fn payment(&self, amount: Money, reason: Reason, to: Option<Seat>) -> String {
        let what = match reason {
            Reason::Rent => " in rent",
            Reason::Tax => " in tax",
            Reason::Fine => " as a fine",
            Reason::Interest => " in interest",
            Reason::Card | Reason::Salary | Reason::Trade | Reason::Pot | Reason::Resignation => "",
        };
        format!("paid {}{what} to {}", Grouped(amount), self.object(to))
    }

    fn ending(&self, outcome: Outcome) -> String {
        match (outcome.winner.map(|seat| self.name(seat)), outcome.reason) {
            (Some(name), EndReason::LastSolvent) => {
                format!("Game over. {name} won, as the last player left.")
            }
            (Some(name), EndReason::TurnLimit) => {
                format!("Game over at the turn limit. {name} won, with the highest net worth.")
            }
            (Some(name), EndReason::Unknown) => format!("Game over. {name} won."),
            (None, EndReason::LastSolvent | EndReason::Unknown) => {
                "Game over. It is a draw.".into()
            }
            (None, EndReason::TurnLimit) => {
                "Game over at the turn limit. It is a draw, on equal net worth.".into()
            }
        }
    }
}
