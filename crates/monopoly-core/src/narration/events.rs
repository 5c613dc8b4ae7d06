//! A sentence for each event.

use alloc::{format, string::String};

use super::narrator::{Narrator, buildings};
use crate::{
    board::{BlockId, Deed},
    game::{Arrest, EndReason, Event, Outcome, Purpose, Reason, Release, SpeedFace},
    money::Money,
    name::count,
    seat::Seat,
    table_rule::{TableRule, Undo},
};

const RICHEST: &str = ", with the highest net worth";
const EQUAL: &str = ", on equal net worth";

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
        let (block, jail) = (|id: BlockId| self.board.name_of(id), self.board.jail_name());
        let money = |amount| self.board.money(amount);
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
                let start = block(BlockId::START);
                (player, format!("collected a salary of {} at {start}", money(amount)))
            }
            Event::Received { player, amount, reason: Reason::Pot } => {
                (player, format!("took the pot of {}", money(amount)))
            }
            Event::Received { player, amount, reason: Reason::SnakeEyes } => {
                (player, format!("took {} for two ones", money(amount)))
            }
            Event::Received { player, amount, .. } => {
                (player, format!("took {} from the bank", money(amount)))
            }
            Event::Paid { player, to, amount, reason, .. } => {
                (player, self.payment(amount, reason, to))
            }
            Event::Bought { player, block: id, price } => {
                (player, format!("bought {} for {}", block(id), money(price)))
            }
            Event::Built { player, block: id, houses: Deed::HOTEL, cost } => {
                (player, format!("built a hotel on {} for {}", block(id), money(cost)))
            }
            Event::Built { player, block: id, houses, cost } => {
                let price = if cost == 0 { "free".into() } else { money(cost) };
                (player, format!("built house {houses} on {} for {price}", block(id)))
            }
            Event::Sold { player, block: id, proceeds } => {
                (player, format!("sold {} to the bank for {}", block(id), money(proceeds)))
            }
            Event::CardDrawn { player, card } => match self.board.deck().get(card.index()) {
                Some(card) if let Some(text) = card.text() => {
                    (player, format!("drew {} (\"{text}\")", card.name()))
                }
                Some(card) => {
                    (player, format!("drew {}: {}", card.name(), self.effect(card.effect())))
                }
                None => (player, "drew a card".into()),
            },

            Event::Punished { player, turns } => {
                (player, format!("must wait {}", count(turns as usize, "turn")))
            }
            Event::Undone { player } => (player, "took back a move".into()),
            Event::Withdrawn { player, to } => {
                (player, format!("withdrew the offer to {}", self.object(Some(to))))
            }
            Event::Posted { player, number, trade } => {
                let ((offered, asked), partner) =
                    (self.terms(&trade), self.object(Some(trade.partner())));
                (player, format!("posted offer {number} to {partner}: {offered} for {asked}"))
            }
            Event::Answered { player, to, accepts } => {
                let verb = if accepts { "agreed to" } else { "declined" };
                (player, format!("{verb} the offer from {}", self.object(Some(to))))
            }
            Event::Lapsed { player, to } => {
                let [from, to] = [player, to].map(|seat| self.object(Some(seat)));
                return Sentence::Whole(format!("The offer from {from} to {to} has lapsed."));
            }
            Event::TimedOut { player, stand_in: false } => (player, "ran out of time".into()),
            Event::TimedOut { player, .. } => {
                (player, "ran out of time again, so a bot stands in".into())
            }
            Event::Voted { player, rule, carried } => {
                let state = if carried { "which now holds" } else { "which needs everyone's vote" };
                let wish = match rule {
                    TableRule::Undo(Undo::Any) => "to allow any undo".into(),
                    TableRule::Undo(Undo::Fair) => "to allow only a fair undo".into(),
                    TableRule::Undo(Undo::Off) => "to allow no undo".into(),
                    TableRule::Coach(true) => "to play with the coach".into(),
                    TableRule::Coach(false) => "to play without the coach".into(),
                    TableRule::Clock(None) => "to play without a clock".into(),
                    TableRule::Clock(Some(seconds)) => {
                        format!("for a clock of {}", count(seconds.get() as usize, "second"))
                    }
                };
                (player, format!("voted {wish}, {state}"))
            }
            Event::Resigned { player } => (player, "resigned".into()),
            Event::Bankrupt { player, debt: 0, .. } => (player, "went bankrupt".into()),
            Event::Bankrupt { player, debt, creditor } => {
                let (debt, creditor) = (money(debt), self.object(creditor));
                (player, format!("went bankrupt on a debt of {debt} to {creditor}"))
            }
            Event::Thrown { player, dice: [a, b], speed: Some(face), .. } => {
                let remark = match (a == b, face == SpeedFace::Number(a)) {
                    (true, true) => ", three alike",
                    (true, false) => ", a double",
                    (false, _) => "",
                };
                (player, format!("threw {a} and {b} with {face}{remark}"))
            }
            Event::Thrown { player, dice: [a, b], purpose, .. } => {
                let remark = match purpose {
                    Purpose::Rent => " for the rent",
                    Purpose::Order => " for the first move",
                    _ if a == b => ", a double",
                    Purpose::Jail => &format!(" in {jail}, no double"),
                    Purpose::Move | Purpose::TimeTravel | Purpose::Decision | Purpose::Speed => "",
                };
                (player, format!("threw {a} and {b}{remark}"))
            }
            Event::Jailed { player, reason: Arrest::Doubles } => {
                (player, format!("went to {jail} for a third double"))
            }
            Event::Jailed { player, .. } => (player, format!("went to {jail}")),
            Event::Released { player, how: Release::Card } => {
                (player, format!("used a card to leave {jail}"))
            }
            Event::Released { player, .. } => (player, format!("left {jail}")),
            Event::Passed { player } => (player, "declined".into()),
            Event::AuctionStarted { block: id } => {
                return Sentence::Whole(format!("{} is up for auction.", block(id)));
            }
            Event::Bid { player, amount } => (player, format!("bid {}", money(amount))),
            Event::HousesSold { player, block: id, houses, proceeds } => {
                let (street, sum, left) = (block(id), money(proceeds), buildings(houses));
                (player, format!("sold buildings on {street} for {sum}, leaving {left}"))
            }
            Event::Mortgaged { player, block: id, proceeds } => {
                (player, format!("mortgaged {} for {}", block(id), money(proceeds)))
            }
            Event::Redeemed { player, block: id, cost } => {
                (player, format!("redeemed {} for {}", block(id), money(cost)))
            }
            Event::Proposed { player, trade, counter } => {
                let ((offered, asked), partner) =
                    (self.terms(&trade), self.object(Some(trade.partner())));
                let verb = if counter { "countered, offering" } else { "offered" };
                (player, format!("{verb} {partner} {offered} for {asked}"))
            }
            Event::Dealt { player, block: id } => {
                let (deed, player) = (block(id), self.object(Some(player)));
                return Sentence::Whole(format!("The bank dealt {deed} to {player}."));
            }
            Event::BuildingAuctionStarted { player, block: id } => {
                let result = "which put the bank's last such building up for auction";
                (player, format!("asked to build on {}, {result}", block(id)))
            }
            Event::Accepted { player } => (player, "accepted".into()),
            Event::Transferred { from, to, block: id } => {
                (from, format!("handed {} to {}", block(id), self.object(to)))
            }
            Event::CardTransferred { from, to, .. } => {
                (from, format!("handed a {jail} card to {}", self.object(to)))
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
            Reason::Bid => " for the winning bid",
            Reason::Card
            | Reason::SnakeEyes
            | Reason::Salary
            | Reason::Trade
            | Reason::Pot
            | Reason::Resignation => "",
        };
        format!("paid {}{what} to {}", self.board.money(amount), self.object(to))
    }

    /// How a game ended, and who won it.
    #[must_use]
    pub fn ending(&self, outcome: Outcome) -> String {
        let (when, won, drawn) = match outcome.reason {
            EndReason::LastSolvent => ("", ", as the last player left", ""),
            EndReason::TurnLimit => (" at the turn limit", RICHEST, EQUAL),
            EndReason::Bankruptcies => (" at this bankruptcy", RICHEST, EQUAL),
            EndReason::Unknown => ("", "", ""),
        };
        match outcome.winner {
            Some(seat) => format!("Game over{when}. {} won{won}.", self.name(seat)),
            None => format!("Game over{when}. It is a draw{drawn}."),
        }
    }
}
