//! Why a choice is good, from the facts of the position.

use alloc::{format, string::String, vec::Vec};

use super::{Choice, Plan};
use crate::{
    board::{BlockId, BlockSet},
    game::{Action, Decision, Game, Player, Trade},
    money::Money,
    narration::{Narrator, buildings, list},
    ruleset::{MEAN_THROW, Ruleset},
    seat::Seat,
};

impl Narrator {
    /// The fact of the position that speaks most for a choice of its hint, as a sentence to the
    /// deciding player. It is empty if no decision is due.
    #[must_use]
    pub fn reason(&self, game: &Game, choice: &Choice) -> String {
        self.reason_for(game, choice.action, choice.plan)
    }

    /// Why a move was worse than another, which begins this plan.
    pub(super) fn reason_against(
        &self,
        game: &Game,
        played: Action,
        (better, plan): (Action, Plan),
    ) -> String {
        if let Action::Trade(_) = played {
            self.reason_for(game, played, Plan::Single)
        } else if let Action::Mortgage(block) | Action::Sell(block) | Action::SellHouse(block) =
            played
        {
            format!(
                "{} earns a rent of {}, and you have {} in cash.",
                self.board.name_of(block),
                self.board.money(rent(game, block)),
                self.board.money(game.player(game.decider()).cash())
            )
        } else {
            self.reason_for(game, better, plan)
        }
    }

    fn reason_for(&self, game: &Game, action: Action, plan: Plan) -> String {
        let Some((seat, decision)) = game.due() else { return String::new() };
        let me = game.player(seat);
        match (plan, action, decision) {
            (Plan::Offer { trade }, ..) | (_, Action::Trade(trade), _) => {
                self.for_trade(game, seat, trade)
            }
            (Plan::Build { street, .. }, ..)
            | (_, Action::BuildOn(street) | Action::PlaceHouse(street), _) => {
                self.for_building(game, me, street)
            }
            (
                _,
                Action::Build,
                Decision::JustBought { block, .. } | Decision::OwnProperty { block, .. },
            ) => self.for_building(game, me, block),
            (_, Action::Move(steps), _) if let Some(block) = game.destination(steps) => {
                format!("It takes you to {}.", self.destination(game, block))
            }
            (_, _, Decision::Trade { trade, proposer }) => {
                self.for_trade(game, seat, trade.reversed(proposer))
            }
            (Plan::BidUpTo { .. }, Action::Pass, Decision::Offer { price, .. }) => {
                let richest = rivals(game, seat).map(Player::cash).max().unwrap_or(0);
                format!(
                    "It may go for less than {} at auction, where no rival has more than {} in cash.",
                    self.board.money(price),
                    self.board.money(richest)
                )
            }
            (
                _,
                Action::Pass | Action::EndTurn,
                Decision::Offer { price: cost, .. }
                | Decision::Auction { high_bid: cost, .. }
                | Decision::JustBought { house_price: cost, .. }
                | Decision::OwnProperty { house_price: cost, .. },
            ) => {
                format!(
                    "It would take {} or more of your {}, and {}.",
                    self.board.money(cost),
                    self.board.money(me.cash()),
                    self.danger(game, me)
                )
            }
            (_, _, Decision::Offer { block, .. } | Decision::Auction { block, .. }) => {
                self.for_buying(game, me, block)
            }
            (_, Action::Roll, Decision::Jail) => {
                format!("You pay no rent while you stay, and {}.", self.danger(game, me))
            }
            (_, Action::PayFine | Action::UseCard, Decision::Jail) => {
                match game.table().unsold().len() {
                    0 => format!(
                        "A lap pays {}, and {}.",
                        self.board.money(self.board.rules().salary()),
                        self.danger(game, me)
                    ),
                    unsold => format!(
                        "The bank still has {unsold} of the properties, and you can't reach them from {}.",
                        self.board.jail_name()
                    ),
                }
            }
            (_, Action::Mortgage(block) | Action::Sell(block) | Action::SellHouse(block), _) => {
                format!(
                    "It raises cash from {}, whose rent is {}.",
                    self.board.name_of(block),
                    self.board.money(rent(game, block))
                )
            }
            (_, Action::Redeem(block), _) => format!(
                "{} earns nothing while it is mortgaged, and you have {} in cash.",
                self.board.name_of(block),
                self.board.money(me.cash())
            ),
            _ => format!(
                "You have {} in cash, and {}.",
                self.board.money(me.cash()),
                self.danger(game, me)
            ),
        }
    }

    fn within_a_throw(&self, player: &Player) -> BlockSet {
        let steps = if self.board.rules().ruleset() == Ruleset::Course { 1..=6 } else { 2..=12 };
        steps.map(|steps| self.board.forward(player.place(), steps).to).collect()
    }

    /// The worst that the next throw can bring, as a clause.
    fn danger(&self, game: &Game, me: &Player) -> String {
        let theirs = self
            .within_a_throw(me)
            .iter()
            .filter(|&block| game.owner(block).is_some_and(|owner| owner != me.seat()));
        match theirs.max_by_key(|&block| rent(game, block)).filter(|&block| rent(game, block) != 0)
        {
            Some(block) => format!(
                "the dearest rent within one throw is {} on {}",
                self.board.money(rent(game, block)),
                self.board.name_of(block)
            ),
            None => "no rent waits within one throw".into(),
        }
    }

    fn for_buying(&self, game: &Game, me: &Player, block: BlockId) -> String {
        let (name, kind) = (self.board.name_of(block), self.board.same_group(block));
        let others = kind.without(block);
        let held = |player: &Player| others.intersection(player.owned()).len();
        let label = self
            .board
            .group_of(block)
            .map_or("of its kind".into(), |group| format!("{} streets", group.name()));
        let is_street = self.board.group_of(block).is_some();
        if is_street && held(me) == others.len() {
            format!("{name} completes your {label}, so you could build.")
        } else if let Some(rival) =
            rivals(game, me.seat()).find(|rival| is_street && held(rival) == others.len())
        {
            format!(
                "{name} is all that keeps {} from building on the {label}.",
                self.object(Some(rival.seat()))
            )
        } else if is_street || held(me) != 0 {
            let unsold = others.intersection(game.table().unsold()).len();
            format!(
                "You would hold {} of the {} {label}, with {unsold} still unsold.",
                held(me) + 1,
                kind.len()
            )
        } else {
            let landings = 1.0 / self.board.landing_odds()[block.index()];
            format!(
                "{name} earns rent on one throw in {landings:.0}, and {}.",
                self.danger(game, me)
            )
        }
    }

    fn for_building(&self, game: &Game, me: &Player, street: BlockId) -> String {
        let streets = self.board.same_group(street).with(street);
        let is_near = |rival: &&Player| self.within_a_throw(rival).overlaps(streets);
        let near: Vec<_> = rivals(game, me.seat())
            .filter(is_near)
            .map(|rival| self.object(Some(rival.seat())))
            .collect();
        let (deed, level) = (self.board.deed_of(street), game.houses(street));
        let target = (level + 1).max(3).min(deed.rents().len() as u8 - 1);
        let gain = format!(
            "{} earns {} now, and {} with {}",
            self.board.name_of(street),
            self.board.money(rent(game, street)),
            self.board.money(deed.rent(target)),
            buildings(target)
        );
        if near.is_empty() {
            format!("{gain}.")
        } else {
            format!("{gain}, and one throw could bring {} there.", list(&near))
        }
    }

    /// For or against a trade, whose terms are those of this player as its proposer.
    fn for_trade(&self, game: &Game, me: Seat, trade: Trade) -> String {
        let (partner, (given, taken)) = (self.object(Some(trade.partner())), self.terms(&trade));
        let [mine, theirs] =
            [(me, trade.take, trade.give), (trade.partner(), trade.give, trade.take)].map(
                |(seat, gets, loses)| {
                    let owned = game.player(seat).owned();
                    game.groups_only_in(owned.union(gets).difference(loses), owned)
                },
            );
        let means = |seat: Seat, gets: Money, blocks| {
            let interest = game.classic().map_or(0, |state| state.interest_on(blocks));
            self.board.money((game.player(seat).cash() + gets - interest).max(0))
        };
        let (my_cash, their_cash) = (
            means(me, -trade.cash(), trade.take),
            means(trade.partner(), trade.cash(), trade.give),
        );
        let effect = match (&mine[..], &theirs[..]) {
            ([], []) => {
                let prices =
                    |blocks| game.classic().map_or(0, |state| state.face_value_of_all(blocks));
                let (gives, gets) = (
                    prices(trade.give) + trade.cash().max(0),
                    prices(trade.take) - trade.cash().min(0),
                );
                format!(
                    "completes no group, and at face value it is {} for {}",
                    self.board.money(gives),
                    self.board.money(gets)
                )
            }
            (_, []) => format!("completes {} for you, with {my_cash} left to build", list(&mine)),
            ([], _) => {
                format!("completes {} for {partner}, with {their_cash} to build", list(&theirs))
            }
            _ => format!(
                "gets you {} with {my_cash} to build, and {partner} {} with {their_cash}",
                list(&mine),
                list(&theirs)
            ),
        };
        format!("Giving {given} for {taken} {effect}.")
    }
}

fn rivals(game: &Game, me: Seat) -> impl Iterator<Item = &Player> {
    game.table().holdings.contenders().filter(move |player| player.seat() != me)
}

fn rent(game: &Game, block: BlockId) -> Money {
    game.rent(block, MEAN_THROW)
}
